// What a Broadphase holds. Private to the broadphase and its tests.
//
// Every object has a fat box, large enough for its next ticks, and belongs to one of three tiers.
// A tier is a layer of fat boxes and the pairs of them that overlap, within the tier or with an
// earlier one. An object that leaves its fat box becomes a stray, and what earlier tiers still say
// of it is ignored. The later the tier, the more often it is built.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "collision/broadphase/bolt_masks.h"
#include "collision/broadphase/broadphase.h"
#include "collision/broadphase/id_set.h"
#include "core/memory.h"

typedef enum TierName {
    TIER_STILL,
    TIER_MOVING,
    TIER_STRAY,
    TIER_COUNT,
    TIER_ABSENT = TIER_COUNT
} TierName;

// All that a tick touches of an object, in one cache line.
typedef struct Record {
    Aabb box;
    TierName tier;
    vec3s motion;
    Aabb fat;
} Record;

_Static_assert(sizeof(Record) == CACHE_LINE_BYTES, "a record fills one cache line");

typedef struct Tier {
    uint64_t *members; // a bit for each id
    uint32_t count;    // of members now; the layer may still list some that have left
    Layer layer;
    Candidates candidates; // sorted
} Tier;

struct Broadphase {
    MemoryPool pool; // owns all the arrays
    uint32_t capacity;
    uint32_t id_words; // in a set with a bit for each id
    const Kernels *kernels;

    Record *records; // by id

    Tier tiers[TIER_COUNT];
    uint64_t *new_strays; // a bit for each id that has strayed, or strayed again, since the update
    bool strays_changed;
    float ticks_ahead;        // of motion in the fat boxes of the moving and stray tiers
    uint64_t near_misses;     // examined since the moving tier was built
    uint32_t needless_sweeps; // of still objects in the moving tier, since the still tier was built

    BoltMasks bolt_masks;
    uint64_t small_queries; // since the moving tier was built

    Pair *pairs;
    uint32_t pair_count;
    uint32_t pair_capacity;
    uint32_t *answer; // to the last query

    // Work space.
    uint32_t *ids;     // of a tier being built, or from broadphase_gather
    Box4 *fat_boxes;   // of the ids of a tier being built
    uint32_t *found;   // by a layer
    uint64_t *id_set;  // empty between calls
    uint64_t *scratch; // for sorting and merging
    uint64_t *filtered;
};

// The range of `ticks_ahead`.
static const float FEWEST_TICKS_AHEAD = 8;
static const float MOST_TICKS_AHEAD = 32;

// Fills `ids` with every object in ascending order, and returns their number.
uint32_t broadphase_list_objects(Broadphase *broadphase);

// broadphase_query_box for the broadphase's own use: it leaves the caller's last answer alone.
IdList broadphase_gather(Broadphase *broadphase, Box4 box);

static inline void broadphase_move_to_tier(Broadphase *broadphase, uint32_t id, TierName to)
{
    TierName from = broadphase->records[id].tier;
    if (from != TIER_ABSENT) {
        id_set_remove(broadphase->tiers[from].members, id);
        broadphase->tiers[from].count--;
    }
    if (to != TIER_ABSENT) {
        id_set_add(broadphase->tiers[to].members, id);
        broadphase->tiers[to].count++;
    }
    broadphase->records[id].tier = to;
}
