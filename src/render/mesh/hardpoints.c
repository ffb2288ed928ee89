#include "render/mesh/hardpoints.h"

#include "core/memory.h"
#include "render/mesh/polygon.h"
#include "render/rgb.h"

enum {
    MOST_NOZZLES_PER_PART = 4
};

static const double NOZZLE_FILL = 0.9;      // of the room on the rear face
static const double SMALLEST_BEACONED = 25; // metres of radius; lesser ships get only wing lights
static const double BEACON_SPACING = 0.22;  // radii of the ship

static PartBox measure(const ViewPart *part)
{
    DVec3 low = dvec3(HUGE_VAL, HUGE_VAL, HUGE_VAL);
    DVec3 high = dvec3_negate(low);
    for (uint32_t i = 0; i < part->solid.vertex_count; i++) {
        DVec3 local = quat_unrotate(part->orientation, dvec3_from_float(part->solid.vertices[i]));
        low = dvec3_min(low, local);
        high = dvec3_max(high, local);
    }
    return (PartBox){quat_rotate(part->orientation, dvec3_lerp(low, high, 0.5)),
                     dvec3_scale(dvec3_sub(high, low), 0.5)};
}

static const Face *face_towards(const Solid *solid, DVec3 direction)
{
    const Face *best = solid->faces;
    for (const Face *face = best; face < solid->faces + solid->face_count; face++) {
        if (dvec3_dot(dvec3_from_float(face->normal), direction) >
            dvec3_dot(dvec3_from_float(best->normal), direction)) {
            best = face;
        }
    }
    return best;
}

// A round face gets one nozzle, and a long one a row.
static void add_nozzles(Hardpoints *hardpoints, const ViewPart *part, uint32_t index)
{
    DVec3 astern = quat_rotate(part->orientation, dvec3(0, 0, 1));
    Polygon face = polygon_of_face(&part->solid, face_towards(&part->solid, astern));
    DVec3 middle = polygon_middle(&face);
    double room = polygon_clearance(&face, middle);
    DVec3 right = quat_rotate(part->orientation, DVEC3_RIGHT);
    DVec3 up = quat_rotate(part->orientation, DVEC3_UP);
    DVec3 along = polygon_width(&face, right) >= polygon_width(&face, up) ? right : up;
    along = dvec3_direction(dvec3_reject(along, face.normal), along);
    double length = polygon_width(&face, along);
    int count = scalar_round(length / (2 * room) - 0.25, 1, MOST_NOZZLES_PER_PART);
    for (int i = 0; i < count; i++) {
        DVec3 position = dvec3_add_scaled(middle, along, length * ((i + 0.5) / count - 0.5));
        double radius = scalar_min(polygon_clearance(&face, position), length / count / 2);
        hardpoints->nozzles[hardpoints->nozzle_count++] =
            (Nozzle){index, position, astern, NOZZLE_FILL * scalar_max(radius, room / 4)};
    }
}

static void choose_trails(Hardpoints *hardpoints)
{
    uint32_t *ends = hardpoints->trail_nozzles;
    const Nozzle *nozzles = hardpoints->nozzles;
    for (uint32_t i = 0; i < hardpoints->nozzle_count; i++) {
        ends[0] = nozzles[i].position.x < nozzles[ends[0]].position.x ? i : ends[0];
        ends[1] = nozzles[i].position.x > nozzles[ends[1]].position.x ? i : ends[1];
    }
    hardpoints->trail_count = u32_min(hardpoints->nozzle_count, ends[0] == ends[1] ? 1 : 2);
}

// Puts a light on the corner that reaches furthest in a direction, unless one is near there.
static void add_nav_light(Hardpoints *hardpoints, const ViewModel *model, DVec3 direction,
                          vec3s colour)
{
    NavLight nav_light = {.colour = colour};
    double furthest = -HUGE_VAL;
    for (uint32_t part = 0; part < model->part_count; part++) {
        const Solid *solid = &model->parts[part].solid;
        for (uint32_t i = 0; model->parts[part].turret == NO_TURRET && i < solid->vertex_count;
             i++) {
            DVec3 corner = dvec3_from_float(solid->vertices[i]);
            if (dvec3_dot(corner, direction) > furthest) {
                furthest = dvec3_dot(corner, direction);
                nav_light.part = part;
                nav_light.position = corner;
            }
        }
    }
    for (uint32_t i = 0; i < hardpoints->nav_light_count; i++) {
        double gap = dvec3_distance(hardpoints->nav_lights[i].position, nav_light.position);
        if (gap < BEACON_SPACING * (double)model->radius) {
            return;
        }
    }
    if (hardpoints->nav_light_count < HARDPOINTS_MAX_BEACONS) {
        hardpoints->nav_lights[hardpoints->nav_light_count++] = nav_light;
    }
}

static void add_nav_lights(Hardpoints *hardpoints, const ViewModel *model)
{
    add_nav_light(hardpoints, model, dvec3(-1, 0.01, 0.02), rgb(1, 0.05, 0.03));
    add_nav_light(hardpoints, model, dvec3(1, 0.01, 0.02), rgb(0.05, 1, 0.25));
    if ((double)model->radius < SMALLEST_BEACONED) {
        return;
    }
    add_nav_light(hardpoints, model, DVEC3_UP, rgb(1, 0.05, 0.03));
    DVec3 size =
        dvec3(aabb_size(&model->box, 0), aabb_size(&model->box, 1), aabb_size(&model->box, 2));
    for (int i = 0; i < 27; i++) {
        int x = i % 3 - 1;
        int y = i / 3 % 3 - 1;
        int z = i / 9 - 1;
        add_nav_light(hardpoints, model, dvec3(x / size.x, y / size.y, z / size.z),
                      y == 0 ? rgb(1, 0.55, 0.15) : rgb(0.7, 0.85, 1));
    }
}

void hardpoints_make(Hardpoints *hardpoints, const ViewModel *model)
{
    *hardpoints = (Hardpoints){
        .boxes = MEMORY_NEW(MEMORY_RENDER, PartBox, model->part_count),
        .nozzles = MEMORY_NEW(MEMORY_RENDER, Nozzle,
                              model->system_parts[SYSTEM_ENGINE] * MOST_NOZZLES_PER_PART),
    };
    for (uint32_t i = 0; i < model->part_count; i++) {
        hardpoints->boxes[i] = measure(&model->parts[i]);
        if (model->parts[i].system == SYSTEM_ENGINE) {
            add_nozzles(hardpoints, &model->parts[i], i);
        }
    }
    choose_trails(hardpoints);
    if (model->role != ROLE_SCENERY && model->parts[0].material != MATERIAL_ROCK) {
        add_nav_lights(hardpoints, model);
    }
}

void hardpoints_free(Hardpoints *hardpoints)
{
    memory_free(hardpoints->boxes);
    memory_free(hardpoints->nozzles);
    *hardpoints = (Hardpoints){0};
}

double hardpoints_barrel_length(const PartBox *box)
{
    return box->half_size.z + 1.5 * scalar_min(box->half_size.x, box->half_size.z);
}

DVec3 hardpoints_muzzle(const Hardpoints *hardpoints, const ViewModel *model, uint32_t part,
                        DVec3 aim)
{
    const PartBox *box = &hardpoints->boxes[part];
    if (model->parts[part].turret != NO_TURRET) {
        return dvec3_add_scaled(box->centre, aim, hardpoints_barrel_length(box));
    }
    DVec3 forward = quat_rotate(model->parts[part].orientation, DVEC3_FORWARD);
    return dvec3_add_scaled(box->centre, forward, box->half_size.z);
}
