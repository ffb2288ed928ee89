// Sets of ids, as arrays of words with a bit for each. Private to the broadphase.
#pragma once

#include <stdbool.h>
#include <stdint.h>

static inline void id_set_add(uint64_t *set, uint32_t id)
{
    set[id / 64] |= UINT64_C(1) << (id % 64);
}

static inline bool id_set_has(const uint64_t *set, uint32_t id)
{
    return (set[id / 64] >> (id % 64) & 1) != 0;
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
