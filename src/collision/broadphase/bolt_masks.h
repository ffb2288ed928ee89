// A short cut for the queries of bolts, which are small and many. Private to the broadphase.
//
// For each step of each axis, a mask has a bit for every id that a small box starting in that step
// could touch. A query is then three ANDs a word, and covers all the tiers at once. Its cost grows
// with the highest id, so large battles use the masks of the layers' columns instead.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "collision/broadphase/layer.h"

enum {
    BOLT_MASK_ID_LIMIT = 4 * MASK_BLOCK_BITS
};

// The longest side of a small box.
static const float BOLT_METRES = 24;

typedef struct BoltMasks {
    bool ready;
    const Layer *layer; // whose grid and steps it borrows
    uint32_t row_blocks;
    MaskBlock *blocks; // three tables of STEP_COUNT rows
} BoltMasks;

BoltMasks bolt_masks_create(MemoryPool *pool, uint32_t capacity);

// Empties the masks, and makes them ready if ids up to `highest_id` are few enough.
void bolt_masks_reset(BoltMasks *masks, const Layer *layer, uint32_t highest_id);

// An id keeps its earlier boxes too. One that does not fit leaves the masks not ready.
void bolt_masks_add(BoltMasks *masks, uint32_t id, Box4 box);

// True if the box was added under this id.
bool bolt_masks_hold(const BoltMasks *masks, uint32_t id, Box4 box);

static inline bool bolt_masks_suit(Box4 box)
{
    return int4_all(box.max - BOLT_METRES <= box.min) != 0;
}

static inline MaskBlock *bolt_masks_row(const BoltMasks *masks, uint32_t axis, int32_t cell)
{
    uint32_t step = steps_find(&masks->layer->steps, axis, (int16_t)cell);
    return masks->blocks + (axis * STEP_COUNT + step) * masks->row_blocks;
}

// Lists the ids that may overlap the small box that starts at `min`, and returns their number.
static inline uint32_t bolt_masks_query(const BoltMasks *masks, const Kernels *kernels, Float4 min,
                                        uint32_t *found)
{
    Int4 cell = cell_grid_point(&masks->layer->axes.grid, min);
    const MaskBlock *x = bolt_masks_row(masks, 0, cell[0]);
    const MaskBlock *y = bolt_masks_row(masks, 1, cell[1]);
    const MaskBlock *z = bolt_masks_row(masks, 2, cell[2]);
    uint32_t count = 0;
    for (uint32_t occupied = kernels->intersect(x, y, z, masks->row_blocks); occupied != 0;
         occupied &= occupied - 1) {
        uint32_t place = (uint32_t)__builtin_ctz(occupied);
        uint32_t block = place / MASK_BLOCK_WORDS;
        uint32_t word = place % MASK_BLOCK_WORDS;
        uint64_t bits = x[block].words[word] & y[block].words[word] & z[block].words[word];
        for (; bits != 0; bits &= bits - 1) {
            found[count++] = place * 64 + (uint32_t)__builtin_ctzll(bits);
        }
    }
    return count;
}
