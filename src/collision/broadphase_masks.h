// Bit masks that test a box against many entries at once. Private to the broadphase.
//
// Each entry owns one bit of every row. For each step of each axis, one row has the entries that
// have started by that step and another those that have not ended before it. A query is then six
// ANDs a word, whatever the sizes of the boxes.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "collision/broadphase_columns.h"

enum {
    MASK_BLOCK_BITS = MASK_BLOCK * 64
};

typedef struct Masks {
    void *allocation;
    uint64_t *words; // MASK_ROWS tables of STEP_COUNT rows, aligned to a cache line
    uint32_t stride; // words in a row
} Masks;

Masks masks_create(uint32_t entry_capacity);
void masks_destroy(Masks *masks);

void masks_fill(Masks *masks, const Columns *columns, const Steps *steps, const Kernels *kernels);

bool masks_validate(const Masks *masks, const Columns *columns, const Steps *steps, Error *error);

static inline uint64_t *masks_started_by(const Masks *masks, uint32_t axis, uint32_t step)
{
    return masks->words + (2 * axis * STEP_COUNT + step) * masks->stride;
}

// These rows are stored last step first, so that both kinds accumulate in the same direction.
static inline uint64_t *masks_lasting_to(const Masks *masks, uint32_t axis, uint32_t step)
{
    return masks->words + ((2 * axis + 2) * STEP_COUNT - 1 - step) * masks->stride;
}

// The rows whose intersection holds every entry that overlaps the box, and some that are near it.
static inline void masks_select(const Masks *masks, const Steps *steps, const CellBox *box,
                                const uint64_t *rows[MASK_ROWS])
{
    for (uint32_t axis = 0; axis < 3; axis++) {
        rows[2 * axis] = masks_started_by(masks, axis, steps_find(steps, axis, box->max[axis]));
        rows[2 * axis + 1] = masks_lasting_to(masks, axis, steps_find(steps, axis, box->min[axis]));
    }
}
