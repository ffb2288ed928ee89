// The kernels in plain C: the reference for the other versions, and what ARM processors run.
#include "collision/broadphase_loops.h"

ALWAYS_INLINE uint32_t test_lanes(const Entries *entries, uint32_t first, const CellBox *box)
{
    uint32_t bits = 0;
    for (uint32_t lane = 0; lane < LANES; lane++) {
        CellBox other = entries_box(entries, first + lane);
        // Negative if any gap is open, with no branch.
        int32_t slack = (box->max[0] - other.min[0]) | (other.max[0] - box->min[0]) |
                        (box->max[1] - other.min[1]) | (other.max[1] - box->min[1]) |
                        (box->max[2] - other.min[2]) | (other.max[2] - box->min[2]);
        bits |= (uint32_t)(slack >= 0) << lane;
    }
    return bits;
}

ALWAYS_INLINE uint32_t test_block(const uint64_t *const rows[MASK_ROWS], uint32_t first_word,
                                  uint64_t words[MASK_BLOCK])
{
    uint32_t occupied = 0;
    for (uint32_t i = 0; i < MASK_BLOCK; i++) {
        uint32_t word = first_word + i;
        words[i] = rows[0][word] & rows[1][word] & rows[2][word] & rows[3][word] & rows[4][word] &
                   rows[5][word];
        occupied |= (uint32_t)(words[i] != 0) << i;
    }
    return occupied;
}

static void accumulate(uint64_t *rows, uint32_t count, uint32_t stride)
{
    for (uint32_t word = stride; word < count * stride; word++) {
        rows[word] |= rows[word - stride];
    }
}

static void sweep(const Entries *entries, uint32_t begin, uint32_t end, uint32_t axis,
                  Candidates *candidates)
{
    loop_sweep(test_lanes, entries, begin, end, axis, candidates);
}

static uint32_t scan(const Entries *entries, uint32_t begin, uint32_t end, const CellBox *box,
                     uint32_t *found)
{
    return loop_scan(test_lanes, entries, begin, end, box, found);
}

static uint32_t intersect(const uint64_t *const rows[MASK_ROWS], uint32_t first_block,
                          uint32_t end_block, uint32_t *found)
{
    return loop_intersect(test_block, rows, first_block, end_block, found);
}

static const Kernels KERNELS = {sweep, scan, accumulate, intersect};

const Kernels *kernels_portable(void)
{
    return &KERNELS;
}
