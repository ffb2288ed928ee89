#include "collision/broadphase.h"

#include <string.h>

#include "collision/broadphase_state.h"
#include "core/assert.h"
#include "core/memory.h"

enum {
    // Room in each tier's cache. Past it, pairs are found by a query for each object.
    CANDIDATES_AN_OBJECT = 8,
    SPARE_CANDIDATES = 256,
    CAPACITY_LIMIT = 1 << 24
};

static const Kernels *kernels_for(BroadphaseInstructions instructions)
{
    switch (instructions) {
    case BROADPHASE_AVX2:
        return kernels_avx2();
    case BROADPHASE_SSE2:
        return kernels_sse2();
    default:
        return kernels_portable();
    }
}

bool broadphase_use(Broadphase *broadphase, BroadphaseInstructions instructions)
{
    const Kernels *kernels = kernels_for(instructions);
    if (kernels != NULL) {
        broadphase->kernels = kernels;
    }
    return kernels != NULL;
}

Broadphase *broadphase_create(uint32_t capacity, uint32_t pair_capacity)
{
    ASSERT(capacity <= CAPACITY_LIMIT);
    uint32_t id_words = (capacity + 63) / 64;
    uint32_t candidate_capacity = CANDIDATES_AN_OBJECT * capacity + SPARE_CANDIDATES;
    Broadphase *broadphase = MEMORY_NEW(MEMORY_BROADPHASE, Broadphase, 1);
    *broadphase = (Broadphase){
        .capacity = capacity,
        .id_words = id_words,
        .kernels = kernels_portable(),
        .boxes = MEMORY_NEW(MEMORY_BROADPHASE, Aabb, capacity),
        .fat_boxes = MEMORY_NEW(MEMORY_BROADPHASE, Aabb, capacity),
        .motions = MEMORY_NEW(MEMORY_BROADPHASE, vec3s, capacity),
        .tier_of = MEMORY_NEW(MEMORY_BROADPHASE, uint8_t, capacity),
        .pairs = MEMORY_NEW(MEMORY_BROADPHASE, Pair, pair_capacity),
        .pair_capacity = pair_capacity,
        .answer = MEMORY_NEW(MEMORY_BROADPHASE, uint32_t, capacity + 1),
        .ids = MEMORY_NEW(MEMORY_BROADPHASE, uint32_t, capacity + 1),
        .id_set = MEMORY_NEW(MEMORY_BROADPHASE, uint64_t, id_words),
        .scratch = MEMORY_NEW(MEMORY_BROADPHASE, uint64_t, candidate_capacity),
        .filtered = MEMORY_NEW(MEMORY_BROADPHASE, uint64_t, TIER_COUNT * (candidate_capacity + 1)),
    };
    memset(broadphase->tier_of, TIER_ABSENT, capacity);
    for (uint32_t name = 0; name < TIER_COUNT; name++) {
        Tier *tier = &broadphase->tiers[name];
        tier->members = MEMORY_NEW(MEMORY_BROADPHASE, uint64_t, id_words);
        layer_create(&tier->layer, capacity);
        tier->candidates.keys = MEMORY_NEW(MEMORY_BROADPHASE, uint64_t, candidate_capacity);
        tier->candidates.capacity = candidate_capacity;
    }
    uint32_t query_room = layer_query_room(&broadphase->tiers[TIER_MOVING].layer);
    broadphase->found = MEMORY_NEW(MEMORY_BROADPHASE, uint32_t, query_room);
    if (!broadphase_use(broadphase, BROADPHASE_AVX2)) {
        broadphase_use(broadphase, BROADPHASE_SSE2);
    }
    return broadphase;
}

void broadphase_destroy(Broadphase *broadphase)
{
    if (broadphase == NULL) {
        return;
    }
    for (uint32_t name = 0; name < TIER_COUNT; name++) {
        memory_free(broadphase->tiers[name].members);
        layer_destroy(&broadphase->tiers[name].layer);
        memory_free(broadphase->tiers[name].candidates.keys);
    }
    memory_free(broadphase->boxes);
    memory_free(broadphase->fat_boxes);
    memory_free(broadphase->motions);
    memory_free(broadphase->tier_of);
    memory_free(broadphase->pairs);
    memory_free(broadphase->answer);
    memory_free(broadphase->ids);
    memory_free(broadphase->found);
    memory_free(broadphase->id_set);
    memory_free(broadphase->scratch);
    memory_free(broadphase->filtered);
    memory_free(broadphase);
}

void broadphase_set(Broadphase *broadphase, uint32_t id, const Aabb *box, vec3s motion)
{
    ASSERT(id < broadphase->capacity);
    broadphase->boxes[id] = *box;
    broadphase->motions[id] = motion;
    if (broadphase->tier_of[id] == TIER_ABSENT || !aabb_contains(&broadphase->fat_boxes[id], box)) {
        broadphase_move_to_tier(broadphase, id, TIER_STRAY);
        broadphase->strays_changed = true;
    }
}

void broadphase_remove(Broadphase *broadphase, uint32_t id)
{
    if (id < broadphase->capacity) {
        broadphase_move_to_tier(broadphase, id, TIER_ABSENT);
    }
}

void broadphase_update(Broadphase *broadphase)
{
    if (broadphase->strays_changed) {
        broadphase_rebuild_tiers(broadphase);
        broadphase->strays_changed = false;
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
