// A set of a compound's parts, with a bit for each. Zero is the empty set.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "collision/shapes/part_tree.h"

enum {
    PART_MASK_WORDS = PART_TREE_MAX_PARTS / 64
};

typedef struct PartMask {
    uint64_t words[PART_MASK_WORDS];
} PartMask;

static inline bool part_mask_has(const PartMask *mask, uint32_t part)
{
    return (mask->words[part / 64] >> (part % 64) & 1) != 0;
}

static inline void part_mask_add(PartMask *mask, uint32_t part)
{
    mask->words[part / 64] |= UINT64_C(1) << (part % 64);
}

static inline void part_mask_remove(PartMask *mask, uint32_t part)
{
    mask->words[part / 64] &= ~(UINT64_C(1) << (part % 64));
}

// The parts from 0 to `count` - 1.
static inline PartMask part_mask_of_first(uint32_t count)
{
    PartMask mask = {{0}};
    for (uint32_t part = 0; part < count; part++) {
        part_mask_add(&mask, part);
    }
    return mask;
}

static inline PartMask part_mask_without(PartMask mask, PartMask removed)
{
    for (int i = 0; i < PART_MASK_WORDS; i++) {
        mask.words[i] &= ~removed.words[i];
    }
    return mask;
}

static inline PartMask part_mask_common(PartMask first, PartMask second)
{
    return part_mask_without(first, part_mask_without(first, second));
}

static inline uint32_t part_mask_count(PartMask mask)
{
    int count = 0;
    for (int i = 0; i < PART_MASK_WORDS; i++) {
        count += __builtin_popcountll(mask.words[i]);
    }
    return (uint32_t)count;
}

static inline bool part_mask_equal(PartMask first, PartMask second)
{
    uint64_t differences = 0;
    for (int i = 0; i < PART_MASK_WORDS; i++) {
        differences |= first.words[i] ^ second.words[i];
    }
    return differences == 0;
}

// The lowest part in the set from `part` on, or NO_PART.
static inline uint32_t part_mask_next(const PartMask *mask, uint32_t part)
{
    for (; part < PART_TREE_MAX_PARTS; part = (part / 64 + 1) * 64) {
        uint64_t rest = mask->words[part / 64] >> (part % 64);
        if (rest != 0) {
            return part + (uint32_t)__builtin_ctzll(rest);
        }
    }
    return NO_PART;
}

#define FOR_EACH_PART(part, mask)                                    \
    for (uint32_t part = part_mask_next(mask, 0); (part) != NO_PART; \
         (part) = part_mask_next(mask, (part) + 1))
