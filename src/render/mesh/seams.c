#include "render/mesh/seams.h"

#include "core/memory.h"
#include "render/mesh/polygon.h"

enum {
    MOST_SEAMS = 8 * COMPOUND_MAX_PARTS, // only a heap of parts that all overlap has more
    NEAREST_POINT_ROUNDS = 6
};

static const double MARGIN = 0.03; // in radii of the smaller part, within which two parts touch

// A box in the axes of one part.
typedef struct Patch {
    Quat axes;
    DVec3 low;
    DVec3 high;
} Patch;

static void include(Patch *patch, DVec3 point)
{
    DVec3 local = quat_unrotate(patch->axes, point);
    patch->low = dvec3_min(patch->low, local);
    patch->high = dvec3_max(patch->high, local);
}

// As much of the skin of `small` as is inside `large`, or within `margin` of it.
static void include_skin(Patch *patch, const Solid *small, const Solid *large, double margin)
{
    for (const Face *face = small->faces; face < small->faces + small->face_count; face++) {
        Polygon inside = polygon_of_face(small, face);
        for (uint32_t i = 0; i < large->face_count && inside.count > 0; i++) {
            inside = polygon_cut(&inside, dvec3_from_float(large->faces[i].normal),
                                 (double)large->faces[i].distance + margin);
        }
        for (uint32_t i = 0; i < inside.count; i++) {
            include(patch, inside.corners[i]);
        }
    }
}

static Patch patch_between(const ViewPart *small, const ViewPart *large)
{
    DVec3 on_small = dvec3_from_float(small->solid.centre);
    DVec3 on_large = on_small;
    for (int round = 0; round < NEAREST_POINT_ROUNDS; round++) {
        on_large = solid_nearest_point(&large->solid, on_small);
        on_small = solid_nearest_point(&small->solid, on_large);
    }
    DVec3 start = quat_unrotate(small->orientation, on_large);
    Patch patch = {small->orientation, start, start};
    include(&patch, on_small);
    include_skin(&patch, &small->solid, &large->solid,
                 dvec3_distance(on_small, on_large) + MARGIN * (double)small->solid.radius);
    return patch;
}

static Seam seam_between(const ViewModel *model, uint32_t first, uint32_t second)
{
    const ViewPart *a = &model->parts[first];
    const ViewPart *b = &model->parts[second];
    Patch patch = a->solid.radius < b->solid.radius ? patch_between(a, b) : patch_between(b, a);
    DVec3 half = dvec3_scale(dvec3_sub(patch.high, patch.low), 0.5);
    DVec3 thinnest = half.x < scalar_min(half.y, half.z) ? DVEC3_RIGHT
                     : half.y < half.z                   ? DVEC3_UP
                                                         : DVEC3_FORWARD;
    DVec3 up = quat_rotate(patch.axes, thinnest.y > 0 ? DVEC3_RIGHT : DVEC3_UP);
    DVec3 normal = quat_rotate(patch.axes, thinnest);
    DVec3 across = dvec3_sub(dvec3_from_float(b->solid.centre), dvec3_from_float(a->solid.centre));
    Seam seam = {
        .parts = {first, second},
        .centre = quat_rotate(patch.axes, dvec3_lerp(patch.low, patch.high, 0.5)),
        .orientation =
            quat_facing(dvec3_dot(normal, across) > 0 ? dvec3_negate(normal) : normal, up),
    };
    half = quat_unrotate(seam.orientation, quat_rotate(patch.axes, half));
    seam.half_size = dvec3_max(half, dvec3_negate(half));
    seam.size = scalar_max(sqrt(seam.half_size.x * seam.half_size.y),
                           MARGIN * (double)float_min(a->solid.radius, b->solid.radius));
    return seam;
}

Seams seams_find(const ViewModel *model)
{
    Seams found = {0};
    for (uint32_t first = 0; first < model->part_count; first++) {
        FOR_EACH_PART (second, &model->parts[first].neighbours) {
            if (second > first && found.count < MOST_SEAMS) {
                *MEMORY_APPEND(MEMORY_RENDER, found.seams, found.count) =
                    seam_between(model, first, second);
            }
        }
    }
    return found;
}

void seams_free(Seams *seams)
{
    memory_free(seams->seams);
    *seams = (Seams){0};
}
