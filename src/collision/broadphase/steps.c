#include "collision/broadphase/steps.h"

#include <string.h>

#include "collision/broadphase/sort.h"

void steps_cut(Steps *steps, const Axes *axes)
{
    for (uint32_t axis = 0; axis < 3; axis++) {
        uint32_t begin = 0;
        for (uint32_t step = 0; step < STEP_COUNT; step++) {
            uint64_t next_place = (uint64_t)(step + 1) * axes->count / STEP_COUNT;
            uint32_t end = next_place < axes->count
                               ? sort_key_high(axes->keys[axis][next_place]) >> STEP_TABLE_SHIFT
                               : STEP_TABLE_SIZE;
            memset(&steps->of_slot[axis][begin], (int)step, end - begin);
            begin = end;
        }
    }
}
