#include "collision/broadphase/broadphase.h"

#include <string.h>

#include "collision/broadphase/broadphase_state.h"
#include "core/assert.h"
#include "core/memory.h"

enum {
    // Room in each tier's cache. Past it, pairs are found by a query for each object.
    CANDIDATES_PER_OBJECT = 8,
    SPARE_CANDIDATES = 256,
    CAPACITY_LIMIT = 1 << 24
};

bool broadphase_use(Broadphase *broadphase, BroadphaseInstructions instructions)
{
    const Kernels *versions[] = {[BROADPHASE_PORTABLE] = kernels_portable(),
                                 [BROADPHASE_SSE2] = kernels_sse2(),
                                 [BROADPHASE_AVX2] = kernels_avx2()};
    const Kernels *kernels = versions[instructions];
    if (kernels != NULL) {
        broadphase->kernels = kernels;
    }
    return kernels != NULL;
}

Broadphase *broadphase_create(uint32_t capacity, uint32_t pair_capacity)
{
    ASSERT(capacity <= CAPACITY_LIMIT);
    uint32_t id_words = (capacity + 63) / 64;
    uint32_t candidate_capacity = CANDIDATES_PER_OBJECT * capacity + SPARE_CANDIDATES;
    Broadphase *broadphase = MEMORY_NEW(MEMORY_BROADPHASE, Broadphase, 1);
    MemoryPool memory = {0};
    MemoryPool *pool = &memory;
    *broadphase = (Broadphase){
        .capacity = capacity,
        .id_words = id_words,
        .kernels = kernels_portable(),
        .ticks_ahead = FEWEST_TICKS_AHEAD,
        .records = POOL_NEW(pool, MEMORY_BROADPHASE, Record, capacity),
        .bolt_masks = bolt_masks_create(pool, capacity),
        .pairs = POOL_NEW(pool, MEMORY_BROADPHASE, Pair, pair_capacity),
        .pair_capacity = pair_capacity,
        .answer = POOL_NEW(pool, MEMORY_BROADPHASE, uint32_t, capacity + 1),
        .ids = POOL_NEW(pool, MEMORY_BROADPHASE, uint32_t, capacity + 1),
        .fat_boxes = POOL_NEW(pool, MEMORY_BROADPHASE, Box4, capacity),
        .found = POOL_NEW(pool, MEMORY_BROADPHASE, uint32_t, capacity),
        .new_strays = POOL_NEW(pool, MEMORY_BROADPHASE, uint64_t, id_words),
        .id_set = POOL_NEW(pool, MEMORY_BROADPHASE, uint64_t, id_words),
        .scratch = POOL_NEW(pool, MEMORY_BROADPHASE, uint64_t, candidate_capacity),
        .filtered =
            POOL_NEW(pool, MEMORY_BROADPHASE, uint64_t, TIER_COUNT * (candidate_capacity + 1)),
    };
    for (uint32_t id = 0; id < capacity; id++) {
        broadphase->records[id].tier = TIER_ABSENT;
    }
    for (uint32_t name = 0; name < TIER_COUNT; name++) {
        Tier *tier = &broadphase->tiers[name];
        tier->members = POOL_NEW(pool, MEMORY_BROADPHASE, uint64_t, id_words);
        layer_create(&tier->layer, pool, capacity);
        tier->candidates.keys = POOL_NEW(pool, MEMORY_BROADPHASE, uint64_t, candidate_capacity);
        tier->candidates.capacity = candidate_capacity;
    }
    broadphase->pool = memory;
    if (!broadphase_use(broadphase, BROADPHASE_AVX2)) {
        broadphase_use(broadphase, BROADPHASE_SSE2);
    }
    return broadphase;
}

void broadphase_destroy(Broadphase *broadphase)
{
    if (broadphase) {
        memory_pool_free(&broadphase->pool);
        memory_free(broadphase);
    }
}

void broadphase_set(Broadphase *broadphase, uint32_t id, const Aabb *box, vec3s motion)
{
    ASSERT(id < broadphase->capacity);
    Record *record = &broadphase->records[id];
    bool stays =
        record->tier != TIER_ABSENT && box4_contains(box4_load(&record->fat), box4_load(box));
    record->box = *box;
    record->motion = motion;
    if (!stays) {
        broadphase_move_to_tier(broadphase, id, TIER_STRAY);
        id_set_add(broadphase->new_strays, id);
        broadphase->strays_changed = true;
    }
}

void broadphase_remove(Broadphase *broadphase, uint32_t id)
{
    if (id < broadphase->capacity) {
        broadphase_move_to_tier(broadphase, id, TIER_ABSENT);
    }
}

BroadphaseCounts broadphase_counts(const Broadphase *broadphase)
{
    BroadphaseCounts counts = {.pairs = broadphase->pair_count};
    const Tier *largest = &broadphase->tiers[TIER_MOVING];
    for (uint32_t name = 0; name < TIER_COUNT; name++) {
        const Tier *tier = &broadphase->tiers[name];
        counts.objects += tier->count;
        counts.cached_pairs += tier->candidates.count;
        largest = tier->count > largest->count ? tier : largest;
    }
    memcpy(counts.axis_overlaps, largest->layer.axes.overlaps, sizeof counts.axis_overlaps);
    counts.sweep_axis = largest->layer.columns.sweep_axis;
    counts.columns = largest->layer.columns.count;
    return counts;
}
