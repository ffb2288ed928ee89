// Boxes in 16-bit cells, of which one instruction compares sixteen. Private to the broadphase.
//
// A larger coordinate never gets a smaller cell, so boxes that overlap do so in cells too. How the
// grid is fitted affects only how many boxes overlap in cells and not in fact.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "collision/aabb.h"
#include "core/scalar.h"

enum {
    CELL_BITS = 15,
    CELL_BEYOND = (1 << CELL_BITS) - 1, // past every real cell
    CELL_LAST = CELL_BEYOND - 1
};

typedef struct CellBox {
    int16_t min[3];
    int16_t max[3];
} CellBox;

typedef struct CellGrid {
    float origin[3];
    float cells_a_metre[3];
} CellGrid;

// A grid over the boxes of these ids, of which there is at least one. Far outliers, which would
// make the cells coarse for all, share the outermost cells.
CellGrid cell_grid_fit(const Aabb *boxes, const uint32_t *ids, uint32_t count);

static inline int16_t cell_grid_cell(const CellGrid *grid, uint32_t axis, float coordinate)
{
    float cell = (coordinate - grid->origin[axis]) * grid->cells_a_metre[axis];
    return (int16_t)float_clamp(cell, 0, CELL_LAST);
}

static inline CellBox cell_grid_box(const CellGrid *grid, const Aabb *box)
{
    CellBox cells;
    for (uint32_t axis = 0; axis < 3; axis++) {
        cells.min[axis] = cell_grid_cell(grid, axis, box->min[axis]);
        cells.max[axis] = cell_grid_cell(grid, axis, box->max[axis]);
    }
    return cells;
}
