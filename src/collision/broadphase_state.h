// What a Broadphase holds. Private to the broadphase and its tests.
//
// Every object has a fat box, large enough for its next ticks, and belongs to one of three tiers.
// A tier is a layer of fat boxes and the pairs of them that overlap, within the tier or with an
// earlier one. An object that leaves its fat box becomes a stray, and what earlier tiers still say
// of it is ignored. The later the tier, the more often it is built.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "collision/broadphase.h"
#include "collision/broadphase_layer.h"

typedef enum TierName {
    TIER_STILL,
    TIER_MOVING,
    TIER_STRAY,
    TIER_COUNT,
    TIER_ABSENT = TIER_COUNT
} TierName;

typedef struct Tier {
    uint64_t *members; // a bit for each id
    uint32_t count;    // of members now; the layer may still list some that have left
    Layer layer;
    Candidates candidates; // sorted
} Tier;

struct Broadphase {
    uint32_t capacity;
    uint32_t id_words; // in a set with a bit for each id
    const Kernels *kernels;

    // By id.
    Aabb *boxes;
    Aabb *fat_boxes;
    vec3s *motions;
    uint8_t *tier_of;

    Tier tiers[TIER_COUNT];
    bool strays_changed;
    uint32_t needless_sweeps; // of still objects in the moving tier, since the still tier was built

    Pair *pairs;
    uint32_t pair_count;
    uint32_t pair_capacity;
    uint32_t *answer; // to the last query

    // Work space.
    uint32_t *ids;     // of a tier being built, or from broadphase_gather
    uint32_t *found;   // by a layer
    uint64_t *id_set;  // empty between calls
    uint64_t *scratch; // for sorting and merging
    uint64_t *filtered;
};

// Builds whichever tiers the changes since the last call have made stale.
void broadphase_rebuild_tiers(Broadphase *broadphase);

// broadphase_query_box for the broadphase's own use: it leaves the caller's last answer alone.
IdList broadphase_gather(Broadphase *broadphase, const Aabb *box);

static inline void id_set_add(uint64_t *set, uint32_t id)
{
    set[id / 64] |= UINT64_C(1) << (id % 64);
}

static inline void id_set_remove(uint64_t *set, uint32_t id)
{
    set[id / 64] &= ~(UINT64_C(1) << (id % 64));
}

// Writes the set's ids in ascending order, and returns their number.
static inline uint32_t id_set_list(const uint64_t *set, uint32_t words, uint32_t *ids)
{
    uint32_t count = 0;
    for (uint32_t word = 0; word < words; word++) {
        for (uint64_t bits = set[word]; bits != 0; bits &= bits - 1) {
            ids[count++] = word * 64 + (uint32_t)__builtin_ctzll(bits);
        }
    }
    return count;
}

static inline void broadphase_move_to_tier(Broadphase *broadphase, uint32_t id, TierName to)
{
    TierName from = broadphase->tier_of[id];
    if (from != TIER_ABSENT) {
        id_set_remove(broadphase->tiers[from].members, id);
        broadphase->tiers[from].count--;
    }
    if (to != TIER_ABSENT) {
        id_set_add(broadphase->tiers[to].members, id);
        broadphase->tiers[to].count++;
    }
    broadphase->tier_of[id] = (uint8_t)to;
}

// aabb_overlaps with no branches, for where the answer is hard to predict.
static inline uint32_t boxes_overlap(const Aabb *a, const Aabb *b)
{
    return (uint32_t)((a->min[0] <= b->max[0]) & (b->min[0] <= a->max[0]) &
                      (a->min[1] <= b->max[1]) & (b->min[1] <= a->max[1]) &
                      (a->min[2] <= b->max[2]) & (b->min[2] <= a->max[2]));
}
