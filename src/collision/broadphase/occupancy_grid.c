#include "collision/broadphase/occupancy_grid.h"

#include <string.h>

#include "core/memory.h"

enum {
    BITS_A_BOX = 128, // of which a fighter sets about six
    MOST_HASH_BITS = 24
};

// A line is looked up by its middle, so a box is grown by half of the longest, and this for
// rounding.
static const float SPARE_METRES = 0.5f;

static size_t table_words(const Sieve *sieve)
{
    return (UINT32_MAX >> sieve->hash_shift) / 64 + 1;
}

Sieve sieve_create(uint32_t boxes)
{
    uint32_t hash_bits = 1;
    while (hash_bits < MOST_HASH_BITS && (1U << hash_bits) / BITS_A_BOX < boxes) {
        hash_bits++;
    }
    Sieve sieve = {.hash_shift = 32 - hash_bits};
    sieve.bits = MEMORY_NEW(MEMORY_BROADPHASE, uint64_t, table_words(&sieve));
    return sieve;
}

void sieve_destroy(Sieve *sieve)
{
    memory_free(sieve->bits);
}

void sieve_clear(Sieve *sieve)
{
    memset(sieve->bits, 0, table_words(sieve) * sizeof(uint64_t));
    sieve->grid_count = 0;
}

void sieve_add(Sieve *sieve, const Aabb *box)
{
    float growth = (float)SIEVE_LONGEST_LINE / 2 + SPARE_METRES;
    Int4 first = sieve_cell(box4_load(box).min - growth);
    Int4 last = sieve_cell(box4_load(box).max + growth);
    uint32_t grid = 0;
    for (; !int4_all(last - first <= 1); grid++) {
        first >>= SIEVE_GRID_SHIFT;
        last >>= SIEVE_GRID_SHIFT;
    }
    sieve->grid_count = u32_max(sieve->grid_count, grid + 1);
    for (uint32_t corner = 0; corner < 8; corner++) {
        uint32_t bit = sieve_bit(sieve, corner & 1 ? last[0] : first[0],
                                 corner & 2 ? last[1] : first[1], corner & 4 ? last[2] : first[2]);
        sieve->bits[bit / 64] |= UINT64_C(1) << (bit % 64);
    }
}
