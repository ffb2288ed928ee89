#include "collision/broadphase/axes.h"

#include "collision/broadphase/sort.h"

enum {
    OVERLAP_SAMPLES = 32
};

// Between sorts, an id is OUTSIDE or a MEMBER.
typedef enum Membership {
    OUTSIDE,
    MEMBER,
    STAYING,
    JOINING
} Membership;

Axes axes_create(MemoryPool *pool, uint32_t capacity)
{
    Axes axes = {
        .boxes = POOL_NEW(pool, MEMORY_BROADPHASE, CellBox, capacity),
        .membership = POOL_NEW(pool, MEMORY_BROADPHASE, uint8_t, capacity),
    };
    for (uint32_t axis = 0; axis < 3; axis++) {
        axes.keys[axis] = POOL_NEW(pool, MEMORY_BROADPHASE, uint64_t, capacity);
    }
    return axes;
}

static uint64_t key_of(const Axes *axes, uint32_t axis, uint32_t id)
{
    return sort_key((uint32_t)axes->boxes[id].min[axis], id);
}

// Gives the members that stay their new starts, in their old order, and returns their number.
static uint32_t refresh_keys(Axes *axes, uint32_t axis)
{
    uint64_t *keys = axes->keys[axis];
    uint32_t kept = 0;
    for (uint32_t i = 0, count = axes->count; i < count; i++) {
        uint32_t id = sort_key_low(keys[i]);
        if (axes->membership[id] == STAYING) {
            keys[kept++] = key_of(axes, axis, id);
        } else {
            axes->membership[id] = OUTSIDE;
        }
    }
    return kept;
}

static void replace_members(Axes *axes, const Box4 *boxes, const uint32_t *ids, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        uint32_t id = ids[i];
        axes->boxes[id] = cell_grid_box(&axes->grid, boxes[i]);
        axes->membership[id] = axes->membership[id] == MEMBER ? STAYING : JOINING;
    }
    uint32_t placed = 0;
    for (uint32_t axis = 0; axis < 3; axis++) {
        placed = refresh_keys(axes, axis);
    }
    for (uint32_t i = 0; i < count; i++) {
        uint32_t id = ids[i];
        if (axes->membership[id] == JOINING) {
            for (uint32_t axis = 0; axis < 3; axis++) {
                axes->keys[axis][placed] = key_of(axes, axis, id);
            }
            placed++;
        }
        axes->membership[id] = MEMBER;
    }
    axes->count = count;
}

// How many of the boxes that follow the one at `place` start before it ends.
static uint32_t overlaps_ahead(const Axes *axes, uint32_t axis, uint32_t place)
{
    const uint64_t *keys = axes->keys[axis];
    uint32_t end = (uint32_t)axes->boxes[sort_key_low(keys[place])].max[axis];
    uint32_t last = place;
    for (uint32_t span = axes->count - place; span > 1;) {
        uint32_t half = span / 2;
        last += sort_key_high(keys[last + half]) <= end ? half : 0;
        span -= half;
    }
    return last - place;
}

static uint32_t estimate_overlaps(const Axes *axes, uint32_t axis)
{
    uint32_t stride = axes->count / OVERLAP_SAMPLES + 1;
    uint64_t total = 0;
    for (uint32_t place = stride / 2; place < axes->count; place += stride) {
        total += (uint64_t)overlaps_ahead(axes, axis, place) * stride;
    }
    return total < UINT32_MAX ? (uint32_t)total : UINT32_MAX;
}

void axes_sort(Axes *axes, const Box4 *boxes, const uint32_t *ids, uint32_t count,
               uint64_t *scratch)
{
    if (count > 0) {
        axes->grid = cell_grid_fit(boxes, count);
    }
    replace_members(axes, boxes, ids, count);
    for (uint32_t axis = 0; axis < 3; axis++) {
        sort_keys(axes->keys[axis], scratch, count, sort_key(CELL_BEYOND, 0));
        axes->overlaps[axis] = estimate_overlaps(axes, axis);
    }
}

uint32_t axes_least_crowded(const Axes *axes)
{
    uint32_t best = axes->overlaps[1] < axes->overlaps[0] ? 1 : 0;
    return axes->overlaps[2] < axes->overlaps[best] ? 2 : best;
}

bool axes_validate(const Axes *axes, uint32_t capacity, Error *error)
{
    uint32_t members = 0;
    uint64_t id_sum = 0;
    for (uint32_t id = 0; id < capacity; id++) {
        if (axes->membership[id] != OUTSIDE) {
            members++;
            id_sum += id;
        }
    }
    for (uint32_t axis = 0; axis < 3; axis++) {
        const uint64_t *keys = axes->keys[axis];
        uint64_t listed_sum = 0;
        for (uint32_t i = 0; i < axes->count; i++) {
            uint32_t id = sort_key_low(keys[i]);
            if (id >= capacity || axes->membership[id] != MEMBER ||
                keys[i] != key_of(axes, axis, id)) {
                return FAIL(error, "axis %u has a stale key for object %u", axis, id);
            }
            if (i > 0 && sort_key_high(keys[i - 1]) > sort_key_high(keys[i])) {
                return FAIL(error, "axis %u is out of order at object %u", axis, id);
            }
            listed_sum += id;
        }
        if (members != axes->count || listed_sum != id_sum) {
            return FAIL(error, "axis %u does not list each member once", axis);
        }
    }
    return true;
}
