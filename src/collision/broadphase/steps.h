// Cuts each axis into steps that hold about equally many starts, so that they are fine where the
// ships are. Masks and columns divide space along these cuts. Private to the broadphase.
#pragma once

#include <stdint.h>

#include "collision/broadphase/axes.h"

enum {
    STEP_COUNT = 128,
    STEP_TABLE_SHIFT = 4, // a step is a whole number of table slots, each of this many cell bits
    STEP_TABLE_SIZE = 1 << (CELL_BITS - STEP_TABLE_SHIFT)
};

typedef struct Steps {
    uint8_t of_slot[3][STEP_TABLE_SIZE];
} Steps;

// The axes must have at least one member.
void steps_cut(Steps *steps, const Axes *axes);

// A larger cell never gets a smaller step.
static inline uint32_t steps_find(const Steps *steps, uint32_t axis, int16_t cell)
{
    return steps->of_slot[axis][(uint16_t)cell >> STEP_TABLE_SHIFT];
}
