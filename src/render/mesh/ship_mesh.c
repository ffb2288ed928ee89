#include "render/mesh/ship_mesh.h"

#include "core/assert.h"
#include "core/memory.h"
#include "render/mesh/bevel.h"
#include "render/mesh/plating.h"
#include "render/mesh/rock_mesh.h"
#include "render/noise.h"

// The radius in pixels from which a ship of 20 parts gets each detail. More parts need more.
static const double DETAIL_PIXELS[DETAIL_COUNT] = {0, 9, 32, 60};
static const uint32_t ROCK_DIVISIONS[DETAIL_COUNT] = {3, 7, 16, 36};
static const uint32_t ROUND_SIDES[DETAIL_COUNT] = {0, 6, 12, 16};

static const double SMALLEST_FAR_PART = 0.07; // as a share of the ship's radius
static const double BEVEL_OF_PART = 0.14;     // of half its thickness
static const double BEVEL_OF_TILE = 0.011;
static const double BULGE = 0.22; // radians that a normal leans at the end of its part
static const double GLASS_BULGE = 0.9;
static const float LARGEST_CANOPY = 12;      // metres of radius
static const float SMALLEST_STRIPED = 0.24F; // as a share of the ship's radius

typedef struct Build {
    Mesh *mesh;
    const ViewModel *model;
    const Hardpoints *hardpoints;
    Detail detail;
    double tile;
    uint16_t *layers; // for each part
} Build;

// Panels grow more slowly than ships do, which is what makes a big ship look big.
static double tile_size(const ViewModel *model)
{
    return 2.5 * pow((double)model->radius, 0.62);
}

// Mirrored parts get the same number.
static uint32_t part_seed(const Solid *solid)
{
    DVec3 centre = dvec3_scale(dvec3_from_float(solid->centre), 7.3 / (double)solid->radius);
    double key = round(fabs(centre.x)) + 131 * round(centre.y) + 1717 * round(centre.z);
    return (uint32_t)(int64_t)key;
}

static bool share_a_plane(const Solid *a, const Solid *b, float tolerance)
{
    if (!aabb_overlaps(&a->box, &b->box)) {
        return false;
    }
    for (const Face *mine = a->faces; mine < a->faces + a->face_count; mine++) {
        for (const Face *other = b->faces; other < b->faces + b->face_count; other++) {
            if (fabsf(mine->distance - other->distance) < tolerance &&
                dvec3_dot(dvec3_from_float(mine->normal), dvec3_from_float(other->normal)) >
                    0.9999) {
                return true;
            }
        }
    }
    return false;
}

// Designers often leave two parts flush. The later part gets the higher layer, and so always shows.
static void assign_layers(const Build *build)
{
    const ViewPart *parts = build->model->parts;
    for (uint32_t i = 0; i < build->model->part_count; i++) {
        for (uint32_t earlier = 0; earlier < i; earlier++) {
            if (build->layers[earlier] >= build->layers[i] &&
                share_a_plane(&parts[i].solid, &parts[earlier].solid,
                              1e-4F * build->model->radius)) {
                build->layers[i] = (uint16_t)(build->layers[earlier] + 1);
            }
        }
    }
}

// A ship's decks are level. A station's follow its parts, round a ring or along a spoke.
static bool has_level_decks(const ViewModel *model, const ViewPart *part)
{
    return part->material == MATERIAL_WINDOWS && model->role != ROLE_STATION;
}

// The part's longest axis. Mirrored parts get mirrored ones.
static DVec3 grain_of(const ViewModel *model, const ViewPart *part, const PartBox *box)
{
    if (has_level_decks(model, part)) {
        return DVEC3_FORWARD;
    }
    DVec3 half = box->half_size;
    DVec3 axis = half.x > 1.2 * half.z ? DVEC3_RIGHT : DVEC3_FORWARD;
    axis = half.y > 2 * scalar_max(half.x, half.z) ? DVEC3_UP : axis;
    DVec3 grain = quat_rotate(part->orientation, axis);
    DVec3 preferred = dvec3(box->centre.x < 0 ? -0.5 : 0.5, 0.3, -1);
    return dvec3_dot(grain, preferred) < 0 ? dvec3_negate(grain) : grain;
}

static Brush brush_for(const Build *build, uint32_t index)
{
    const ViewPart *part = &build->model->parts[index];
    return (Brush){
        .mesh = build->mesh,
        .part = index,
        .bone = index,
        .surface = part->material == MATERIAL_GLASS && part->solid.radius > LARGEST_CANOPY
                       ? SURFACE_CELLS
                       : part->material,
        .layer = PLATING_LAYERS * build->layers[index],
        .shade = (0.88 + 0.24 * noise_hash(part_seed(&part->solid), 0)) *
                 (part->material == MATERIAL_TRIM ? 1 - 0.5 * ease(10, 150, build->tile) : 1),
        .tile = build->tile,
        .grain = grain_of(build->model, part, &build->hardpoints->boxes[index]),
        .origin = dvec3_from_float(part->solid.centre),
        .across = DVEC3_RIGHT,
        .up = DVEC3_UP,
    };
}

// A large painted part wears a stripe across its grain.
static Plating plating_for(const Build *build, uint32_t index, DVec3 grain)
{
    const ViewPart *part = &build->model->parts[index];
    Plating plating = {.seed = part_seed(&part->solid), .relief = build->detail == DETAIL_CLOSE};
    if (part->material == MATERIAL_PAINT && build->detail > DETAIL_FAR &&
        build->model->role != ROLE_SCENERY &&
        part->solid.radius > SMALLEST_STRIPED * build->model->radius) {
        const PartBox *box = &build->hardpoints->boxes[index];
        double half_length =
            fabs(dvec3_dot(quat_unrotate(part->orientation, grain), box->half_size));
        plating.stripe_start =
            dvec3_dot(box->centre, grain) + half_length * (0.1 + 0.3 * noise_hash(plating.seed, 1));
        plating.stripe_width = scalar_min(0.3 * half_length, 0.1 * build->tile);
    }
    return plating;
}

static void add_solid(const Build *build, uint32_t index)
{
    const ViewPart *part = &build->model->parts[index];
    Brush brush = brush_for(build, index);
    if (part->material == MATERIAL_ROCK) {
        double share = sqrt((double)(part->solid.radius / build->model->radius) /
                            pow(build->model->part_count, 0.3));
        rock_mesh_add(&brush, &part->solid,
                      (uint32_t)scalar_round(ROCK_DIVISIONS[build->detail] * share, 2, INT8_MAX));
        return;
    }
    DVec3 half = build->hardpoints->boxes[index].half_size;
    double thinnest = scalar_min(half.x, scalar_min(half.y, half.z));
    double bevel = scalar_min(BEVEL_OF_PART * thinnest, BEVEL_OF_TILE * build->tile);
    bevel = build->detail >= DETAIL_NEAR ? bevel : 0;
    brush.centre = brush.origin;
    brush.bulge =
        (brush.surface == MATERIAL_GLASS ? GLASS_BULGE : BULGE) / (double)part->solid.radius;
    Plating finish = plating_for(build, index, brush.grain);
    for (uint32_t i = 0; i < part->solid.face_count; i++) {
        Polygon face = polygon_of_face(&part->solid, &part->solid.faces[i]);
        face = polygon_inset(&face, bevel);
        Brush face_brush = brush;
        brush_face(&face_brush, face.normal);
        if (has_level_decks(build->model, part) && fabs(face.normal.y) > 0.75) {
            face_brush.surface = MATERIAL_PAINT;
        }
        plating_add(&face_brush, &face, &finish);
    }
    if (bevel > 0) {
        // A pane or a lamp is set in a frame.
        bool is_framed = part->material == MATERIAL_GLASS || part->material == MATERIAL_GLOW;
        brush.surface = is_framed ? MATERIAL_DARK : brush.surface;
        brush.wear = 1;
        bevel_add(&brush, &part->solid, bevel);
    }
}

static void add_nozzle(const Build *build, const Nozzle *nozzle)
{
    double r = nozzle->radius;
    const Ring bell[] = {
        {0, r, 0.5}, {0.22 * r, 1.02 * r, 1}, {0.6 * r, 0.9 * r, 1.3}, {0.6 * r, 0.8 * r, 2}};
    // From the lip inwards: a glowing wall, a bright ring, a dark step and the white-hot core.
    const Ring throat[] = {{0.6 * r, 0.8 * r, 0.01},  {0.2 * r, 0.7 * r, 0.2},
                           {0.18 * r, 0.6 * r, 1},    {0.24 * r, 0.54 * r, 0.03},
                           {0.2 * r, 0.42 * r, 0.08}, {0.1 * r, 0.34 * r, 1.4},
                           {0.1 * r, 0, 3.2}};
    Brush brush = brush_for(build, nozzle->part);
    uint32_t sides = ROUND_SIDES[build->detail];
    brush.surface = SURFACE_METAL;
    brush_lathe(&brush, nozzle->position, nozzle->direction, bell, COUNT_OF(bell), sides);
    brush.surface = SURFACE_EXHAUST;
    const Ring plain_throat[] = {throat[0], throat[COUNT_OF(throat) - 1]};
    bool is_plain = build->detail < DETAIL_NEAR;
    brush_lathe(&brush, nozzle->position, nozzle->direction, is_plain ? plain_throat : throat,
                is_plain ? COUNT_OF(plain_throat) : COUNT_OF(throat), sides);
}

static void add_barrels(const Build *build, uint32_t index)
{
    const ViewPart *part = &build->model->parts[index];
    const PartBox *box = &build->hardpoints->boxes[index];
    double length = hardpoints_barrel_length(box);
    double r = scalar_min(0.15 * box->half_size.x, 0.4 * box->half_size.y);
    const Ring barrel[] = {{0, 1.6 * r, 1},
                           {0.55 * length, 1.5 * r, 1},
                           {0.58 * length, r, 2},
                           {0.9 * length, 0.85 * r, 2},
                           {0.9 * length, 1.2 * r, 1},
                           {length, 1.2 * r, 1},
                           {length, 0, 0}};
    Brush brush = brush_for(build, index);
    brush.bone = ship_mesh_barrel_bone(build->model, index);
    brush.surface = SURFACE_METAL;
    for (int side = -1; side <= 1; side += 2) {
        DVec3 offset = quat_rotate(part->orientation, dvec3(side * 0.33 * box->half_size.x, 0, 0));
        brush_lathe(&brush, dvec3_add(box->centre, offset),
                    quat_rotate(part->orientation, DVEC3_FORWARD), barrel, COUNT_OF(barrel),
                    ROUND_SIDES[build->detail] / 2);
    }
}

void ship_mesh_build(Mesh *mesh, const ViewModel *model, const Hardpoints *hardpoints,
                     Detail detail)
{
    Build build = {mesh,
                   model,
                   hardpoints,
                   detail,
                   tile_size(model),
                   MEMORY_NEW(MEMORY_RENDER, uint16_t, model->part_count)};
    assign_layers(&build);
    for (uint32_t i = 0; i < model->part_count; i++) {
        const ViewPart *part = &model->parts[i];
        if (detail > DETAIL_FAR ||
            (double)part->solid.radius > SMALLEST_FAR_PART * (double)model->radius) {
            add_solid(&build, i);
        }
        if (detail > DETAIL_FAR && part->turret != NO_TURRET) {
            add_barrels(&build, i);
        }
        for (uint32_t n = 0; detail > DETAIL_FAR && n < hardpoints->nozzle_count; n++) {
            if (hardpoints->nozzles[n].part == i) {
                add_nozzle(&build, &hardpoints->nozzles[n]);
            }
        }
    }
    memory_free(build.layers);
}

Detail ship_mesh_detail(const ViewModel *model, double pixels)
{
    double intricacy = sqrt(scalar_max(model->part_count / 20.0, 1));
    Detail detail = DETAIL_CLOSE;
    while (detail > DETAIL_FAR && pixels < DETAIL_PIXELS[detail] * intricacy) {
        detail--;
    }
    return detail;
}
