// Sorts 64-bit keys that are often nearly in order already. Private to the broadphase.
#pragma once

#include <stdint.h>

// A key is two numbers, and sorts by the high one first.
static inline uint64_t sort_key(uint32_t high, uint32_t low)
{
    return (uint64_t)high << 32 | low;
}

static inline uint32_t sort_key_high(uint64_t key)
{
    return (uint32_t)(key >> 32);
}

static inline uint32_t sort_key_low(uint64_t key)
{
    return (uint32_t)key;
}

// Orders the keys by the bits that are set in `significant`, keeping ties as they were. It sorts by
// insertion until that has cost too many moves, and then by radix. `scratch` holds `count` keys.
void sort_keys(uint64_t *keys, uint64_t *scratch, uint32_t count, uint64_t significant);
