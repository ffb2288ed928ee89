// Turns the tiers' cached candidates into the exact, sorted list of pairs.
#include "collision/broadphase_state.h"

#include "collision/broadphase_sort.h"
#include "core/assert.h"

static const uint64_t END_OF_KEYS = UINT64_MAX;

// Keeps the candidates that overlap now and that no later tier has taken over. Returns their end.
static uint64_t *filter_tier(const Broadphase *broadphase, TierName name, uint64_t *kept)
{
    const Candidates *candidates = &broadphase->tiers[name].candidates;
    for (uint32_t i = 0; i < candidates->count; i++) {
        uint64_t key = candidates->keys[i];
        uint32_t first = sort_key_high(key);
        uint32_t second = sort_key_low(key);
        uint32_t current = u32_max(broadphase->tier_of[first], broadphase->tier_of[second]) == name;
        *kept = key;
        kept += current & boxes_overlap(&broadphase->boxes[first], &broadphase->boxes[second]);
    }
    return kept;
}

static uint32_t pairs_from_cache(Broadphase *broadphase)
{
    const uint64_t *next[TIER_COUNT];
    uint64_t *free_space = broadphase->filtered;
    for (TierName name = 0; name < TIER_COUNT; name++) {
        next[name] = free_space;
        free_space = filter_tier(broadphase, name, free_space);
        *free_space++ = END_OF_KEYS;
    }
    uint32_t total = (uint32_t)(free_space - broadphase->filtered) - TIER_COUNT;
    uint32_t count = u32_min(total, broadphase->pair_capacity);
    const uint64_t *still = next[TIER_STILL];
    const uint64_t *moving = next[TIER_MOVING];
    const uint64_t *stray = next[TIER_STRAY];
    for (uint32_t i = 0; i < count; i++) {
        uint64_t key = *still < *moving ? *still : *moving;
        key = *stray < key ? *stray : key;
        still += *still == key;
        moving += *moving == key;
        stray += *stray == key;
        broadphase->pairs[i] = (Pair){sort_key_high(key), sort_key_low(key)};
    }
    return count;
}

// Slower, but needs no cache: for a crowd whose candidates did not fit.
static uint32_t pairs_from_queries(Broadphase *broadphase)
{
    uint32_t count = 0;
    for (uint32_t id = 0; id < broadphase->capacity && count < broadphase->pair_capacity; id++) {
        if (broadphase->tier_of[id] == TIER_ABSENT) {
            continue;
        }
        IdList others = broadphase_gather(broadphase, &broadphase->boxes[id]);
        for (uint32_t i = 0; i < others.count && count < broadphase->pair_capacity; i++) {
            if (others.ids[i] > id) {
                broadphase->pairs[count++] = (Pair){id, others.ids[i]};
            }
        }
    }
    return count;
}

PairList broadphase_pairs(Broadphase *broadphase)
{
    ASSERT(!broadphase->strays_changed);
    bool overflowed = false;
    for (TierName name = 0; name < TIER_COUNT; name++) {
        overflowed = overflowed || broadphase->tiers[name].candidates.overflowed;
    }
    broadphase->pair_count =
        overflowed ? pairs_from_queries(broadphase) : pairs_from_cache(broadphase);
    return (PairList){broadphase->pairs, broadphase->pair_count};
}
