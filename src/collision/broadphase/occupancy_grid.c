#include "collision/broadphase/occupancy_grid.h"

#include <string.h>

#include "core/memory.h"

enum {
    BITS_PER_BOX = 128, // of which a fighter sets about six
    MOST_HASH_BITS = 24
};

// A line is looked up by its middle, so a box is grown by half of the longest, and this for
// rounding.
static const float SPARE_METRES = 0.5f;

static size_t table_words(const OccupancyGrid *occupancy)
{
    return (UINT32_MAX >> occupancy->hash_shift) / 64 + 1;
}

OccupancyGrid occupancy_grid_create(uint32_t boxes)
{
    uint32_t hash_bits = 1;
    while (hash_bits < MOST_HASH_BITS && (1U << hash_bits) / BITS_PER_BOX < boxes) {
        hash_bits++;
    }
    OccupancyGrid occupancy = {.hash_shift = 32 - hash_bits};
    occupancy.bits = MEMORY_NEW(MEMORY_BROADPHASE, uint64_t, table_words(&occupancy));
    return occupancy;
}

void occupancy_grid_destroy(OccupancyGrid *occupancy)
{
    memory_free(occupancy->bits);
}

void occupancy_grid_clear(OccupancyGrid *occupancy)
{
    memset(occupancy->bits, 0, table_words(occupancy) * sizeof(uint64_t));
    occupancy->grid_count = 0;
}

void occupancy_grid_add(OccupancyGrid *occupancy, const Aabb *box)
{
    float growth = (float)OCCUPANCY_GRID_LONGEST_LINE / 2 + SPARE_METRES;
    Int4 first = occupancy_grid_cell(box4_load(box).min - growth);
    Int4 last = occupancy_grid_cell(box4_load(box).max + growth);
    uint32_t grid = 0;
    for (; !int4_all(last - first <= 1); grid++) {
        first >>= OCCUPANCY_GRID_GRID_SHIFT;
        last >>= OCCUPANCY_GRID_GRID_SHIFT;
    }
    occupancy->grid_count = u32_max(occupancy->grid_count, grid + 1);
    for (uint32_t corner = 0; corner < 8; corner++) {
        uint32_t bit =
            occupancy_grid_bit(occupancy, corner & 1 ? last[0] : first[0],
                               corner & 2 ? last[1] : first[1], corner & 4 ? last[2] : first[2]);
        occupancy->bits[bit / 64] |= UINT64_C(1) << (bit % 64);
    }
}
