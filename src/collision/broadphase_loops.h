// The loops that all versions of the kernels share. Each takes the one step that differs between
// instruction sets as a function, and is always inlined, so that the call disappears.
#pragma once

#include "collision/broadphase_kernels.h"

#define ALWAYS_INLINE static inline __attribute__((always_inline))

// A bit for each of the LANES entries from `first` that overlaps the box.
typedef uint32_t (*LaneTest)(const Entries *entries, uint32_t first, const CellBox *box);

// ANDs one block of the rows into `words`, and returns a bit for each word that is not zero.
typedef uint32_t (*BlockTest)(const uint64_t *const rows[MASK_ROWS], uint32_t first_word,
                              uint64_t words[MASK_BLOCK]);

ALWAYS_INLINE CellBox entries_box(const Entries *entries, uint32_t entry)
{
    return (CellBox){
        .min = {entries->min[0][entry], entries->min[1][entry], entries->min[2][entry]},
        .max = {entries->max[0][entry], entries->max[1][entry], entries->max[2][entry]},
    };
}

ALWAYS_INLINE void loop_sweep(LaneTest test, const Entries *shared, uint32_t begin, uint32_t end,
                              uint32_t axis, Candidates *candidates)
{
    const Entries entries = *shared;
    const int16_t *starts = shared->min[axis];
    const int16_t *ends = shared->max[axis];
    for (uint32_t entry = begin; entry < end && !candidates->overflowed; entry++) {
        CellBox box = entries_box(&entries, entry);
        uint32_t first = entry + 1;
        do {
            for (uint32_t bits = test(&entries, first, &box); bits != 0; bits &= bits - 1) {
                uint32_t other = first + (uint32_t)__builtin_ctz(bits);
                if ((entries.home[entry] | entries.home[other]) == ENTRY_AT_HOME) {
                    candidates_add(candidates, entries.ids[entry], entries.ids[other]);
                }
            }
            first += LANES;
        } while (starts[first - 1] <= ends[entry]);
    }
}

ALWAYS_INLINE uint32_t loop_scan(LaneTest test, const Entries *entries, uint32_t begin,
                                 uint32_t end, const CellBox *box, uint32_t *found)
{
    uint32_t count = 0;
    for (uint32_t first = begin; first < end; first += LANES) {
        for (uint32_t bits = test(entries, first, box); bits != 0; bits &= bits - 1) {
            found[count++] = first + (uint32_t)__builtin_ctz(bits);
        }
    }
    return count;
}

// Most words come out empty, at random. Noting which do not, and visiting those afterwards, spares
// the processor a branch that it cannot predict for each word.
ALWAYS_INLINE uint32_t loop_intersect(BlockTest test, const uint64_t *const rows[MASK_ROWS],
                                      uint32_t first_block, uint32_t end_block, uint32_t *found)
{
    enum {
        BATCH_WORDS = 64
    };
    uint32_t count = 0;
    uint32_t end_word = end_block * MASK_BLOCK;
    for (uint32_t batch = first_block * MASK_BLOCK; batch < end_word; batch += BATCH_WORDS) {
        uint64_t words[BATCH_WORDS];
        uint64_t occupied = 0;
        uint32_t length = u32_min(end_word - batch, BATCH_WORDS);
        for (uint32_t word = 0; word < length; word += MASK_BLOCK) {
            occupied |= (uint64_t)test(rows, batch + word, &words[word]) << word;
        }
        while (occupied != 0) {
            uint32_t word = (uint32_t)__builtin_ctzll(occupied);
            found[count++] = (batch + word) * 64 + (uint32_t)__builtin_ctzll(words[word]);
            words[word] &= words[word] - 1;
            occupied &= occupied - (words[word] == 0);
        }
    }
    return count;
}
