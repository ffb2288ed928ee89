// Bit masks that test a box against many entries at once. Private to the broadphase.
//
// Each entry owns one bit of every row. For each step of each axis, one row has the entries that
// have started by that step and another those that have not ended before it. A query is then six
// ANDs a word, whatever the sizes of the boxes.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "collision/broadphase/columns.h"

enum {
    MASK_ROWS = 6,      // in a query
    STEPS_PER_MASK = 2, // finer masks would cost more to fill than their queries would save
    MASK_STEPS = STEP_COUNT / STEPS_PER_MASK
};

// The rows of MASK_BLOCK_BITS entries. The `lasting` rows are stored last step first, so that both
// kinds accumulate in the same direction.
typedef struct MaskPage {
    MaskBlock started[3][MASK_STEPS];
    MaskBlock lasting[3][MASK_STEPS];
} MaskPage;

// Six rows, as their places in any page.
typedef struct MaskRows {
    size_t started[3];
    size_t lasting[3];
} MaskRows;

MaskPage *masks_create(MemoryPool *pool, uint32_t entry_capacity);

void masks_fill(MaskPage *masks, const Columns *columns, const Steps *steps,
                const Kernels *kernels);

bool masks_validate(const MaskPage *masks, const Columns *columns, const Steps *steps,
                    Error *error);

// The rows of the entries that have started by one cell and that last to another, on each axis.
static inline MaskRows masks_rows(const Steps *steps, const int16_t started_by[3],
                                  const int16_t lasting_to[3])
{
    MaskRows rows;
#pragma GCC unroll 3
    for (uint32_t axis = 0; axis < 3; axis++) {
        rows.started[axis] = steps_find(steps, axis, started_by[axis]) / STEPS_PER_MASK;
        rows.lasting[axis] =
            MASK_STEPS - 1 - (size_t)steps_find(steps, axis, lasting_to[axis]) / STEPS_PER_MASK;
    }
    return rows;
}

static inline void masks_select(const MaskPage *page, const MaskRows *rows,
                                const MaskBlock *blocks[MASK_ROWS])
{
#pragma GCC unroll 3
    for (uint32_t axis = 0; axis < 3; axis++) {
        blocks[2 * axis] = &page->started[axis][rows->started[axis]];
        blocks[2 * axis + 1] = &page->lasting[axis][rows->lasting[axis]];
    }
}
