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
    uint32_t candidate_capacity = CANDIDATES_PER_OBJECT * capacity + SPARE_CANDIDATES;
    Broadphase *broadphase = MEMORY_NEW(MEMORY_BROADPHASE, Broadphase, 1);
    *broadphase = (Broadphase){
        .capacity = capacity,
        .id_words = id_words,
        .kernels = kernels_portable(),
        .ticks_ahead = FEWEST_TICKS_AHEAD,
        .records = MEMORY_NEW(MEMORY_BROADPHASE, Record, capacity),
        .bolt_masks = bolt_masks_create(capacity),
        .pairs = MEMORY_NEW(MEMORY_BROADPHASE, Pair, pair_capacity),
        .pair_capacity = pair_capacity,
        .answer = MEMORY_NEW(MEMORY_BROADPHASE, uint32_t, capacity + 1),
        .ids = MEMORY_NEW(MEMORY_BROADPHASE, uint32_t, capacity + 1),
        .fat_boxes = MEMORY_NEW(MEMORY_BROADPHASE, Box4, capacity),
        .found = MEMORY_NEW(MEMORY_BROADPHASE, uint32_t, capacity),
        .new_strays = MEMORY_NEW(MEMORY_BROADPHASE, uint64_t, id_words),
        .id_set = MEMORY_NEW(MEMORY_BROADPHASE, uint64_t, id_words),
        .scratch = MEMORY_NEW(MEMORY_BROADPHASE, uint64_t, candidate_capacity),
        .filtered = MEMORY_NEW(MEMORY_BROADPHASE, uint64_t, TIER_COUNT * (candidate_capacity + 1)),
    };
    for (uint32_t id = 0; id < capacity; id++) {
        broadphase->records[id].tier = TIER_ABSENT;
    }
    for (uint32_t name = 0; name < TIER_COUNT; name++) {
        Tier *tier = &broadphase->tiers[name];
        tier->members = MEMORY_NEW(MEMORY_BROADPHASE, uint64_t, id_words);
        layer_create(&tier->layer, capacity);
        tier->candidates.keys = MEMORY_NEW(MEMORY_BROADPHASE, uint64_t, candidate_capacity);
        tier->candidates.capacity = candidate_capacity;
    }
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
    bolt_masks_destroy(&broadphase->bolt_masks);
    memory_free(broadphase->records);
    memory_free(broadphase->fat_boxes);
    memory_free(broadphase->pairs);
    memory_free(broadphase->answer);
    memory_free(broadphase->ids);
    memory_free(broadphase->found);
    memory_free(broadphase->new_strays);
    memory_free(broadphase->id_set);
    memory_free(broadphase->scratch);
    memory_free(broadphase->filtered);
    memory_free(broadphase);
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

void broadphase_update(Broadphase *broadphase)
{
    if (broadphase->strays_changed) {
        broadphase_rebuild_tiers(broadphase);
        memset(broadphase->new_strays, 0, broadphase->id_words * sizeof(uint64_t));
        broadphase->strays_changed = false;
    }
}

uint32_t broadphase_list_objects(Broadphase *broadphase)
{
    uint32_t count = 0;
    for (uint32_t id = 0; id < broadphase->capacity; id++) {
        if (broadphase->records[id].tier != TIER_ABSENT) {
            broadphase->ids[count++] = id;
        }
    }
    return count;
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
