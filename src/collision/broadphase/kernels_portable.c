// The kernels in plain C: the reference for the other versions, and what ARM processors run.
#include "collision/broadphase/kernel_loops.h"

KERNEL_STEP uint32_t test_lanes(const Entries *entries, uint32_t first, const CellBox *box)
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

KERNEL_STEP uint32_t test_blocks(const MaskBlock *const blocks[], uint32_t count, MaskBlock *result)
{
    uint32_t occupied = 0;
#pragma GCC unroll 8
    for (uint32_t word = 0; word < MASK_BLOCK_WORDS; word++) {
        uint64_t bits = blocks[0]->words[word];
#pragma GCC unroll 8
        for (uint32_t i = 1; i < count; i++) {
            bits &= blocks[i]->words[word];
        }
        result->words[word] = bits;
        occupied |= (uint32_t)(bits != 0) << word;
    }
    return occupied;
}

const Kernels *kernels_portable(void)
{
    return &KERNELS;
}
