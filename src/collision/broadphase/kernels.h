// The broadphase's inner loops, in one version for each instruction set. All versions give the same
// results in the same order. Private to the broadphase.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "collision/broadphase/cell_grid.h"
#include "collision/broadphase/sort.h"

enum {
    LANES = 16, // entries compared at once
    MASK_BLOCK_WORDS = 8,
    MASK_BLOCK_BITS = 64 * MASK_BLOCK_WORDS,
    ENTRY_AT_HOME = 3 // both bits of an entry's `home`
};

typedef struct Layer Layer;

// Boxes as a structure of arrays. A run of entries is followed by LANES that overlap nothing.
//
// A box has an entry in each column that it reaches. Each bit of `home` says that this is its first
// column in one of the two directions. Of the columns that two boxes share, exactly one has each
// bit set for one or the other, and only that one reports them.
typedef struct Entries {
    int16_t *min[3];
    int16_t *max[3];
    uint32_t *ids;
    uint8_t *home;
} Entries;

// Pairs that may overlap, as sort keys of the lower and the higher id.
typedef struct Candidates {
    uint64_t *keys;
    uint32_t count;
    uint32_t capacity;
    bool overflowed;
} Candidates;

// A bit for each of MASK_BLOCK_BITS entries: one cache line.
typedef struct MaskBlock {
    uint64_t words[MASK_BLOCK_WORDS];
} MaskBlock;

typedef uint32_t (*LayerQuery)(const Layer *layer, Float4 min, Float4 max, uint32_t *found);

typedef struct Kernels {
    // Adds the overlapping pairs of a run that is sorted by start on `axis`.
    void (*sweep)(const Entries *entries, uint32_t begin, uint32_t end, uint32_t axis,
                  Candidates *candidates);

    // Each lists the ids in a layer that may overlap a box, once each, and returns their number.
    // The box comes as two corners so that it travels in registers.
    LayerQuery scan;   // compares every entry
    LayerQuery search; // reads the masks

    // ANDs three rows of at most four blocks, and returns a bit for each word that is not zero.
    uint32_t (*intersect)(const MaskBlock *x, const MaskBlock *y, const MaskBlock *z, size_t count);

    // ORs each of `count` blocks of a mask into the next.
    void (*accumulate)(MaskBlock *blocks, uint32_t count);
} Kernels;

// Each is NULL where the processor lacks its instructions.
const Kernels *kernels_portable(void);
const Kernels *kernels_sse2(void);
const Kernels *kernels_avx2(void);

// Both take the bit's number modulo MASK_BLOCK_BITS.
static inline void mask_block_set(MaskBlock *block, uint32_t bit)
{
    block->words[bit % MASK_BLOCK_BITS / 64] |= UINT64_C(1) << (bit % 64);
}

static inline bool mask_block_has(const MaskBlock *block, uint32_t bit)
{
    return (block->words[bit % MASK_BLOCK_BITS / 64] >> (bit % 64) & 1) != 0;
}

static inline CellBox entries_box(const Entries *entries, uint32_t entry)
{
    return (CellBox){
        .min = {entries->min[0][entry], entries->min[1][entry], entries->min[2][entry]},
        .max = {entries->max[0][entry], entries->max[1][entry], entries->max[2][entry]},
    };
}

static inline void candidates_add(Candidates *candidates, uint32_t a, uint32_t b)
{
    if (candidates->count == candidates->capacity) {
        candidates->overflowed = true;
        return;
    }
    candidates->keys[candidates->count++] = sort_key(u32_min(a, b), u32_max(a, b));
}
