// A set of boxes kept sorted by their starts on all three axes, with a count of how many overlap on
// each. The counts only choose the axis to sweep: they never reject a pair. Private to the
// broadphase.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "collision/broadphase/cell_grid.h"
#include "core/error.h"
#include "core/memory.h"

typedef struct Axes {
    uint32_t count;
    uint64_t *keys[3];    // sort keys of start cell and id, in order of start
    uint32_t overlaps[3]; // pairs that overlap on each axis, estimated from a sample
    CellGrid grid;
    CellBox *boxes;      // by id
    uint8_t *membership; // by id
} Axes;

Axes axes_create(MemoryPool *pool, uint32_t capacity);

// Makes these ids the members, starting from the order that they had. `boxes` has one for each.
void axes_sort(Axes *axes, const Box4 *boxes, const uint32_t *ids, uint32_t count,
               uint64_t *scratch);

uint32_t axes_least_crowded(const Axes *axes);

bool axes_validate(const Axes *axes, uint32_t capacity, Error *error);
