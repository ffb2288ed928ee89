// The broadphase's inner loops, in one version for each instruction set. All versions give the same
// results in the same order. Private to the broadphase.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "collision/broadphase_cells.h"
#include "collision/broadphase_sort.h"

enum {
    LANES = 16,       // entries compared at once
    MASK_BLOCK = 4,   // words of a mask handled at once
    MASK_ROWS = 6,    // a start and an end on each axis
    ENTRY_AT_HOME = 3 // both bits of an entry's `home`
};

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

typedef struct Kernels {
    // Adds the overlapping pairs of a run that is sorted by start on `axis`.
    void (*sweep)(const Entries *entries, uint32_t begin, uint32_t end, uint32_t axis,
                  Candidates *candidates);

    // Lists the entries of a run that overlap a box, and returns their number.
    uint32_t (*scan)(const Entries *entries, uint32_t begin, uint32_t end, const CellBox *box,
                     uint32_t *found);

    // ORs each of `count` rows, `stride` words apart, into the next. Rows are whole blocks.
    void (*accumulate)(uint64_t *rows, uint32_t count, uint32_t stride);

    // Lists the bits that are set in all the rows, in a range of blocks, and returns their number.
    uint32_t (*intersect)(const uint64_t *const rows[MASK_ROWS], uint32_t first_block,
                          uint32_t end_block, uint32_t *found);
} Kernels;

// Each is NULL where the processor lacks its instructions.
const Kernels *kernels_portable(void);
const Kernels *kernels_sse2(void);
const Kernels *kernels_avx2(void);

static inline void candidates_add(Candidates *candidates, uint32_t a, uint32_t b)
{
    if (candidates->count == candidates->capacity) {
        candidates->overflowed = true;
        return;
    }
    candidates->keys[candidates->count++] = sort_key(u32_min(a, b), u32_max(a, b));
}
