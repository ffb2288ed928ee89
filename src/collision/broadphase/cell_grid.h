// Boxes in 16-bit cells, of which one instruction compares sixteen. Private to the broadphase.
//
// A larger coordinate never gets a smaller cell, so boxes that overlap do so in cells too. How the
// grid is fitted affects only how many boxes overlap in cells and not in fact.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "collision/box4.h"
#include "core/scalar.h"

enum {
    CELL_BITS = 15,
    CELL_BEYOND = (1 << CELL_BITS) - 1, // past every real cell
    CELL_LAST = CELL_BEYOND - 1
};

// The fourth places make it one vector, and mean nothing.
typedef struct CellBox {
    int16_t min[4];
    int16_t max[4];
} CellBox;

typedef struct CellGrid {
    Float4 origin;
    Float4 cells_a_metre;
} CellGrid;

// A grid over these boxes, of which there is at least one. Far outliers, which would
// make the cells coarse for all, share the outermost cells.
CellGrid cell_grid_fit(const Box4 *boxes, uint32_t count);

static inline Int4 cell_grid_point(const CellGrid *grid, Float4 point)
{
    Float4 cells = float4_clamp((point - grid->origin) * grid->cells_a_metre, 0, CELL_LAST);
    return __builtin_convertvector(cells, Int4);
}

static inline CellBox cell_grid_box(const CellGrid *grid, Box4 box)
{
    Int4 min = cell_grid_point(grid, box.min);
    Int4 max = cell_grid_point(grid, box.max);
    CellBox cells;
#ifdef __SSE2__
    _mm_storeu_si128((__m128i *)&cells, _mm_packs_epi32((__m128i)min, (__m128i)max));
#else
    for (uint32_t lane = 0; lane < 4; lane++) {
        cells.min[lane] = (int16_t)min[lane];
        cells.max[lane] = (int16_t)max[lane];
    }
#endif
    return cells;
}

static inline bool cell_boxes_equal(const CellBox *a, const CellBox *b)
{
    return memcmp(a->min, b->min, sizeof(int16_t[3])) == 0 &&
           memcmp(a->max, b->max, sizeof(int16_t[3])) == 0;
}
