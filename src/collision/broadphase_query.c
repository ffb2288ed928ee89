// Box, sphere and ray queries: the layers name the suspects, and an exact test decides.
#include "collision/broadphase_state.h"

#include <float.h>
#include <string.h>

#include "core/assert.h"

enum {
    MOST_FOR_INSERTION_SORT = 12,
    MOST_RAY_PIECES = 16
};

// A long slanting ray has a huge box, so it is looked up in pieces of about this length.
static const double RAY_PIECE_METRES = 400;

// Covers the rounding of a shape's box to float, and of the exact tests.
static const double ROUNDING_SHARE = 1e-6;

// Lists the objects that overlap a box, in no order.
static uint32_t collect(Broadphase *broadphase, const Aabb *box, uint32_t *ids)
{
    ASSERT(!broadphase->strays_changed);
    uint32_t count = 0;
    for (TierName name = 0; name < TIER_COUNT; name++) {
        const Tier *tier = &broadphase->tiers[name];
        if (tier->count == 0) {
            continue;
        }
        uint32_t found = layer_query(&tier->layer, broadphase->kernels, box, broadphase->found);
        for (uint32_t i = 0; i < found; i++) {
            uint32_t id = broadphase->found[i];
            ids[count] = id;
            count += (broadphase->tier_of[id] == name) & boxes_overlap(box, &broadphase->boxes[id]);
        }
    }
    return count;
}

static uint32_t empty_id_set(Broadphase *broadphase, uint32_t *ids)
{
    uint32_t count = id_set_list(broadphase->id_set, broadphase->id_words, ids);
    memset(broadphase->id_set, 0, broadphase->id_words * sizeof *broadphase->id_set);
    return count;
}

static IdList sort_ids(Broadphase *broadphase, uint32_t *ids, uint32_t count)
{
    if (count > MOST_FOR_INSERTION_SORT) {
        for (uint32_t i = 0; i < count; i++) {
            id_set_add(broadphase->id_set, ids[i]);
        }
        return (IdList){ids, empty_id_set(broadphase, ids)};
    }
    for (uint32_t next = 1; next < count; next++) {
        uint32_t id = ids[next];
        uint32_t place = next;
        for (; place > 0 && ids[place - 1] > id; place--) {
            ids[place] = ids[place - 1];
        }
        ids[place] = id;
    }
    return (IdList){ids, count};
}

IdList broadphase_gather(Broadphase *broadphase, const Aabb *box)
{
    return sort_ids(broadphase, broadphase->ids, collect(broadphase, box, broadphase->ids));
}

IdList broadphase_query_box(Broadphase *broadphase, const Aabb *box)
{
    return sort_ids(broadphase, broadphase->answer, collect(broadphase, box, broadphase->answer));
}

static float to_float(double coordinate)
{
    return (float)scalar_clamp(coordinate, -(double)FLT_MAX, (double)FLT_MAX);
}

// A box around two points, with `reach` to spare.
static Aabb box_around(DVec3 from, DVec3 to, double reach)
{
    const double a[3] = {from.x, from.y, from.z};
    const double b[3] = {to.x, to.y, to.z};
    Aabb box;
    for (uint32_t axis = 0; axis < 3; axis++) {
        double margin = reach + ROUNDING_SHARE * (fabs(a[axis]) + fabs(b[axis]) + reach + 1);
        box.min[axis] = to_float(scalar_min(a[axis], b[axis]) - margin);
        box.max[axis] = to_float(scalar_max(a[axis], b[axis]) + margin);
    }
    return box;
}

static double gap_squared(const Aabb *box, uint32_t axis, double coordinate)
{
    double nearest = scalar_clamp(coordinate, (double)box->min[axis], (double)box->max[axis]);
    return scalar_square(coordinate - nearest);
}

IdList broadphase_query_sphere(Broadphase *broadphase, DVec3 centre, double radius)
{
    Aabb bounds = box_around(centre, centre, radius);
    uint32_t *ids = broadphase->answer;
    uint32_t suspects = collect(broadphase, &bounds, ids);
    uint32_t count = 0;
    for (uint32_t i = 0; i < suspects; i++) {
        const Aabb *box = &broadphase->boxes[ids[i]];
        double squared = gap_squared(box, 0, centre.x) + gap_squared(box, 1, centre.y) +
                         gap_squared(box, 2, centre.z);
        ids[count] = ids[i];
        count += squared <= radius * radius;
    }
    return sort_ids(broadphase, ids, count);
}

static bool ray_meets_box(DVec3 start, DVec3 travel, double radius, const Aabb *box)
{
    const double from[3] = {start.x, start.y, start.z};
    const double along[3] = {travel.x, travel.y, travel.z};
    double enter = 0;
    double leave = 1;
    for (uint32_t axis = 0; axis < 3; axis++) {
        double low = (double)box->min[axis] - radius - from[axis];
        double high = (double)box->max[axis] + radius - from[axis];
        if (along[axis] != 0) {
            double at_low = low / along[axis];
            double at_high = high / along[axis];
            enter = scalar_max(enter, scalar_min(at_low, at_high));
            leave = scalar_min(leave, scalar_max(at_low, at_high));
        } else if (low > 0 || high < 0) {
            return false;
        }
    }
    return enter <= leave;
}

// Lists the objects near a ray, in ascending order.
static IdList gather_along(Broadphase *broadphase, DVec3 start, DVec3 travel, double radius)
{
    double piece_length = RAY_PIECE_METRES + 2 * radius;
    if (!(dvec3_length_squared(travel) > scalar_square(piece_length))) {
        Aabb bounds = box_around(start, dvec3_add(start, travel), radius);
        return broadphase_gather(broadphase, &bounds);
    }
    int32_t pieces = scalar_round(dvec3_length(travel) / piece_length, 1, MOST_RAY_PIECES);
    DVec3 from = start;
    for (int32_t piece = 1; piece <= pieces; piece++) {
        DVec3 to = dvec3_add_scaled(start, travel, (double)piece / pieces);
        Aabb bounds = box_around(from, to, radius);
        uint32_t count = collect(broadphase, &bounds, broadphase->ids);
        for (uint32_t i = 0; i < count; i++) {
            id_set_add(broadphase->id_set, broadphase->ids[i]);
        }
        from = to;
    }
    return (IdList){broadphase->ids, empty_id_set(broadphase, broadphase->ids)};
}

IdList broadphase_query_ray(Broadphase *broadphase, DVec3 start, DVec3 travel, double radius)
{
    IdList near = gather_along(broadphase, start, travel, radius);
    uint32_t count = 0;
    for (uint32_t i = 0; i < near.count; i++) {
        if (ray_meets_box(start, travel, radius, &broadphase->boxes[near.ids[i]])) {
            broadphase->answer[count++] = near.ids[i];
        }
    }
    return (IdList){broadphase->answer, count};
}
