// Tells at a glance that a short line is nowhere near any of a set of boxes, as is so for most
// bolts on most ticks. It never says that wrongly, but cannot say which box is near.
//
// Each box sets the bits of the cells that it reaches, in the finest grid where they are at most
// two a side. The cells of all grids are hashed into one small table, so a question reads one bit
// for each grid, however many boxes there are. Only occupancy_grid_create allocates.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "collision/box4.h"
#include "core/dvec3.h"

enum {
    OCCUPANCY_GRID_GRID_SHIFT = 2 // each grid's cells are this many bits wider than the last's
};

static const double OCCUPANCY_GRID_LONGEST_LINE = 18; // metres; a longer one may always meet a box

static const float OCCUPANCY_GRID_CELL_METRES = 48; // in the finest grid
static const float OCCUPANCY_GRID_CELLS_PER_SIDE =
    0x1p20f; // likewise; all beyond shares the outermost

typedef struct OccupancyGrid {
    uint64_t *bits;
    uint32_t hash_shift; // leaves as much of a hash as numbers a bit
    uint32_t grid_count; // up to the coarsest that is in use
} OccupancyGrid;

// `boxes` is about how many it will hold. More only make it answer "maybe" more often.
OccupancyGrid occupancy_grid_create(uint32_t boxes);
void occupancy_grid_destroy(OccupancyGrid *occupancy);

void occupancy_grid_clear(OccupancyGrid *occupancy);
void occupancy_grid_add(OccupancyGrid *occupancy, const Aabb *box);

// In the finest grid. A larger coordinate never gets a smaller cell.
static inline Int4 occupancy_grid_cell(Float4 point)
{
    Float4 cell = point * (1 / OCCUPANCY_GRID_CELL_METRES) + OCCUPANCY_GRID_CELLS_PER_SIDE / 2;
    return __builtin_convertvector(float4_clamp(cell, 0, OCCUPANCY_GRID_CELLS_PER_SIDE - 1), Int4);
}

// The factors are odd numbers with well-mixed bits. No two grids number their middle cells alike.
static inline uint32_t occupancy_grid_bit(const OccupancyGrid *occupancy, int32_t x, int32_t y,
                                          int32_t z)
{
    uint32_t hash = (uint32_t)x * 0xD1B54A33 + (uint32_t)y * 0xABC98389 + (uint32_t)z * 0x8CB92BA7;
    return hash >> occupancy->hash_shift;
}

// False only if the line from `start` to `start + travel` meets no box.
static inline bool occupancy_grid_may_meet(const OccupancyGrid *occupancy, DVec3 start,
                                           DVec3 travel)
{
    uint64_t may_meet =
        !(dvec3_length_squared(travel) <= scalar_square(OCCUPANCY_GRID_LONGEST_LINE));
    Int4 cell = occupancy_grid_cell(float4_of(dvec3_add_scaled(start, travel, 0.5)));
    for (uint32_t grid = 0; grid < occupancy->grid_count; grid++) {
        uint32_t bit = occupancy_grid_bit(occupancy, cell[0], cell[1], cell[2]);
        may_meet |= occupancy->bits[bit / 64] >> (bit % 64);
        cell >>= OCCUPANCY_GRID_GRID_SHIFT;
    }
    return (may_meet & 1) != 0;
}
