// Turns the tiers' cached candidates into the exact, sorted list of pairs.
#include "collision/broadphase/broadphase_state.h"

#include "collision/broadphase/sort.h"
#include "core/assert.h"

static const uint64_t END_OF_KEYS = UINT64_MAX;

// 1 if the pair overlaps now and no later tier has taken it over, else 0.
static uint32_t holds(const Record *records, uint64_t key, TierName name)
{
    const Record *first = &records[sort_key_high(key)];
    const Record *second = &records[sort_key_low(key)];
    return (u32_max(first->tier, second->tier) == name) &
           box4_overlaps(box4_load(&first->box), box4_load(&second->box));
}

// Copies the candidates that hold, and returns their end. They are judged 64 at a time, with
// neither a branch nor a store, so that the processor can have many under way at once.
static uint64_t *filter_tier(const Broadphase *broadphase, TierName name, uint64_t *kept)
{
    const Candidates candidates = broadphase->tiers[name].candidates;
    for (uint32_t batch = 0; batch < candidates.count; batch += 64) {
        const uint64_t *keys = candidates.keys + batch;
        uint64_t held = 0;
        for (uint32_t i = u32_min(candidates.count - batch, 64); i > 0; i--) {
            held = held << 1 | holds(broadphase->records, keys[i - 1], name);
        }
        for (; held != 0; held &= held - 1) {
            *kept++ = keys[__builtin_ctzll(held)];
        }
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
        if (name != TIER_STILL) {
            broadphase->near_misses +=
                broadphase->tiers[name].candidates.count - (uint32_t)(free_space - next[name]);
        }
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
        if (broadphase->records[id].tier == TIER_ABSENT) {
            continue;
        }
        IdList others = broadphase_gather(broadphase, box4_load(&broadphase->records[id].box));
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
