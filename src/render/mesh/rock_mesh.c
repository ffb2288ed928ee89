#include "render/mesh/rock_mesh.h"

#include "core/random.h"
#include "render/noise.h"

enum {
    CRATER_COUNT = 26
};

// Heights are shares of the distance from the centre.
static const double LUMP_HEIGHT = 0.1;
static const double RIDGE_HEIGHT = 0.04;
static const double DEEPEST = 0.14;
static const double HIGHEST = 0.06;
static const double CRATER_DEPTH = 0.3; // of its radius

typedef struct Crater {
    DVec3 direction;
    double radius; // radians
} Crater;

typedef struct Rock {
    const Solid *solid;
    uint32_t seed;
    Crater craters[CRATER_COUNT];
} Rock;

static const DVec3 CUBE_AXES[3] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};

static double distance_to_faces(const Solid *solid, DVec3 direction)
{
    double nearest = HUGE_VAL;
    for (const Face *face = solid->faces; face < solid->faces + solid->face_count; face++) {
        DVec3 normal = dvec3_from_float(face->normal);
        double closing = dvec3_dot(normal, direction);
        double gap = (double)face->distance - dvec3_dot(normal, dvec3_from_float(solid->centre));
        if (closing * nearest > gap) {
            nearest = gap / closing;
        }
    }
    return nearest;
}

static double relief(const Rock *rock, DVec3 direction)
{
    double height = LUMP_HEIGHT * noise_layered(rock->seed, dvec3_scale(direction, 2.2), 4);
    double crease = fabs(noise_layered(rock->seed + 9, dvec3_scale(direction, 3.7), 2));
    height += RIDGE_HEIGHT * (0.4 - 2 * crease);
    for (const Crater *crater = rock->craters; crater < rock->craters + CRATER_COUNT; crater++) {
        double across = dvec3_distance(direction, crater->direction) / crater->radius;
        double bowl = ease(1, 0.35, across);
        double rim = 0.25 * ease(1.5, 1, across) * (1 - bowl);
        height += CRATER_DEPTH * crater->radius * (rim - bowl);
    }
    // Squashed towards the limits, which a clamp would leave as plateaus.
    double limit = height < 0 ? DEEPEST : HIGHEST;
    return limit * tanh(height / limit);
}

static DVec3 surface_at(const Rock *rock, DVec3 towards)
{
    DVec3 direction = dvec3_direction(towards, DVEC3_UP);
    double distance = distance_to_faces(rock->solid, direction) * (1 + relief(rock, direction));
    return dvec3_add_scaled(dvec3_from_float(rock->solid->centre), direction, distance);
}

// Normals come from the surface itself, so they agree along the cube's seams.
static void add_vertex(const Brush *brush, const Rock *rock, DVec3 towards, double step)
{
    DVec3 direction = dvec3_direction(towards, DVEC3_UP);
    DVec3 east = dvec3_perpendicular(direction);
    DVec3 north = dvec3_cross(direction, east);
    DVec3 point = surface_at(rock, direction);
    DVec3 eastwards = dvec3_sub(surface_at(rock, dvec3_add_scaled(direction, east, step)), point);
    DVec3 northwards = dvec3_sub(surface_at(rock, dvec3_add_scaled(direction, north, step)), point);
    Brush shaded = *brush;
    double patch = noise_layered(rock->seed + 20, dvec3_scale(direction, 2), 3);
    shaded.shade = scalar_clamp(1 + 4 * relief(rock, direction) + 0.6 * patch, 0.35, 1.6);
    brush_vertex(&shaded, point, dvec3_direction(dvec3_cross(eastwards, northwards), direction));
}

static void add_side(Brush brush, const Rock *rock, int side, uint32_t divisions)
{
    DVec3 out = dvec3_scale(CUBE_AXES[side % 3], side < 3 ? 1 : -1);
    brush.across = CUBE_AXES[(side + 1) % 3];
    brush.up = dvec3_cross(out, brush.across);
    uint32_t row_length = divisions + 1;
    for (uint32_t row = 0; row <= divisions; row++) {
        for (uint32_t column = 0; column <= divisions; column++) {
            DVec3 towards = dvec3_add_scaled(out, brush.across,
                                             tan((column / (double)divisions - 0.5) * PI / 2));
            towards =
                dvec3_add_scaled(towards, brush.up, tan((row / (double)divisions - 0.5) * PI / 2));
            uint32_t index = brush.mesh->vertex_count;
            add_vertex(&brush, rock, towards, 0.6 / divisions);
            if (row > 0 && column > 0) {
                brush_quad(&brush, index - row_length - 1, index - row_length, index, index - 1);
            }
        }
    }
}

void rock_mesh_add(const Brush *brush, const Solid *solid, uint32_t divisions)
{
    Rock rock = {.solid = solid, .seed = (uint32_t)(solid->radius * 977) + solid->face_count};
    Random random = random_seeded(rock.seed, 0);
    for (int i = 0; i < CRATER_COUNT; i++) {
        rock.craters[i].direction = random_direction(&random);
        rock.craters[i].radius = 0.09 + 0.3 * pow(random_unit(&random), 3);
    }
    Brush rock_brush = *brush;
    rock_brush.tile = 3 * pow((double)solid->radius, 0.8);
    for (int side = 0; side < 6; side++) {
        add_side(rock_brush, &rock, side, divisions);
    }
}
