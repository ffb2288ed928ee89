// Box, sphere and ray queries: the layers name the suspects, and an exact test decides.
#include "collision/broadphase/broadphase_state.h"

#include <float.h>
#include <string.h>

#include "core/assert.h"

enum {
    MOST_FOR_INSERTION_SORT = 12,
    MOST_RAY_PIECES = 16,
    QUERY_MISS_COST = 2 // as against a cached pair that does not overlap
};

// A long slanting ray has a huge box, so it is looked up in pieces of about this length.
static const double RAY_PIECE_METRES = 400;

// Covers the rounding of a shape's box to float, and of the exact tests.
static const float ROUNDING_SHARE = 2e-6f;

// Appends those of the suspects in `found` that overlap the box and whose tier is in a range.
static inline uint32_t keep_overlapping(Broadphase *broadphase, uint32_t suspects, Box4 box,
                                        TierName first, TierName last, uint32_t *ids)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < suspects; i++) {
        uint32_t id = broadphase->found[i];
        const Record *record = &broadphase->records[id];
        ids[count] = id;
        count += (record->tier >= first) & (record->tier <= last) &
                 box4_overlaps(box, box4_load(&record->box));
    }
    broadphase->near_misses += QUERY_MISS_COST * (suspects - count);
    return count;
}

static uint32_t collect_from_layers(Broadphase *broadphase, Float4 min, Float4 max, uint32_t *ids)
{
    Box4 box = {min, max};
    uint32_t count = 0;
    for (TierName name = 0; name < TIER_COUNT; name++) {
        const Tier *tier = &broadphase->tiers[name];
        if (tier->count > 0) {
            uint32_t suspects =
                layer_query(&tier->layer, broadphase->kernels, box, broadphase->found);
            count += keep_overlapping(broadphase, suspects, box, name, name, ids + count);
        }
    }
    return count;
}

// Lists the objects that overlap a box, in no order.
static inline uint32_t collect(Broadphase *broadphase, Box4 box, uint32_t *ids)
{
    ASSERT(!broadphase->strays_changed);
    bool is_small = bolt_masks_suit(box);
    broadphase->small_queries += is_small;
    if (!is_small || !broadphase->bolt_masks.ready) {
        return collect_from_layers(broadphase, box.min, box.max, ids);
    }
    uint32_t suspects =
        bolt_masks_query(&broadphase->bolt_masks, broadphase->kernels, box.min, broadphase->found);
    return suspects == 0 ? 0
                         : keep_overlapping(broadphase, suspects, box, TIER_STILL, TIER_STRAY, ids);
}

static uint32_t empty_id_set(Broadphase *broadphase, uint32_t *ids)
{
    uint32_t count = id_set_list(broadphase->id_set, broadphase->id_words, ids);
    memset(broadphase->id_set, 0, broadphase->id_words * sizeof *broadphase->id_set);
    return count;
}

static inline IdList sort_ids(Broadphase *broadphase, uint32_t *ids, uint32_t count)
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

IdList broadphase_gather(Broadphase *broadphase, Box4 box)
{
    return sort_ids(broadphase, broadphase->ids, collect(broadphase, box, broadphase->ids));
}

IdList broadphase_query_box(Broadphase *broadphase, const Aabb *box)
{
    uint32_t count = collect(broadphase, box4_load(box), broadphase->answer);
    return sort_ids(broadphase, broadphase->answer, count);
}

// A box around two points, with `reach` to spare.
static inline Box4 box_around(DVec3 from, DVec3 to, double reach)
{
    Float4 first = float4_clamp(float4_of(from), -FLT_MAX, FLT_MAX);
    Float4 second = float4_clamp(float4_of(to), -FLT_MAX, FLT_MAX);
    Box4 box = {float4_min(first, second), float4_max(first, second)};
    Float4 farthest = float4_max(-box.min, box.max);
    Float4 margin = (float)reach + ROUNDING_SHARE * (farthest + (float)reach + 1);
    return (Box4){box.min - margin, box.max + margin};
}

static double gap_squared(const Aabb *box, uint32_t axis, double coordinate)
{
    double nearest = scalar_clamp(coordinate, (double)box->min[axis], (double)box->max[axis]);
    return scalar_square(coordinate - nearest);
}

IdList broadphase_query_sphere(Broadphase *broadphase, DVec3 centre, double radius)
{
    Box4 bounds = box_around(centre, centre, radius);
    uint32_t *ids = broadphase->answer;
    uint32_t suspects = collect(broadphase, bounds, ids);
    uint32_t count = 0;
    for (uint32_t i = 0; i < suspects; i++) {
        const Aabb *box = &broadphase->records[ids[i]].box;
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
        Box4 bounds = box_around(start, dvec3_add(start, travel), radius);
        return broadphase_gather(broadphase, bounds);
    }
    int32_t pieces = scalar_round(dvec3_length(travel) / piece_length, 1, MOST_RAY_PIECES);
    DVec3 from = start;
    for (int32_t piece = 1; piece <= pieces; piece++) {
        DVec3 to = dvec3_add_scaled(start, travel, (double)piece / pieces);
        Box4 bounds = box_around(from, to, radius);
        uint32_t count = collect(broadphase, bounds, broadphase->ids);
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
        if (ray_meets_box(start, travel, radius, &broadphase->records[near.ids[i]].box)) {
            broadphase->answer[count++] = near.ids[i];
        }
    }
    return (IdList){broadphase->answer, count};
}
