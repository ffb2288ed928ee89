#include "collision/broadphase/masks.h"

#include <string.h>

static uint32_t pages_for(uint32_t entries)
{
    return (entries + MASK_BLOCK_BITS - 1) / MASK_BLOCK_BITS;
}

MaskPage *masks_create(MemoryPool *pool, uint32_t entry_capacity)
{
    return POOL_NEW(pool, MEMORY_BROADPHASE, MaskPage, pages_for(entry_capacity));
}

// The first rows that have an entry's bit.
static inline MaskRows first_rows(const Entries *entries, const Steps *steps, uint32_t entry)
{
    CellBox box = entries_box(entries, entry);
    return masks_rows(steps, box.min, box.max);
}

static void mark_first_rows(MaskPage *page, const Entries *shared, const Steps *steps,
                            uint32_t begin, uint32_t end)
{
    const Entries entries = *shared;
    for (uint32_t entry = begin; entry < end; entry++) {
        if (entries.min[0][entry] == CELL_BEYOND) { // between two columns
            continue;
        }
        MaskRows rows = first_rows(&entries, steps, entry);
#pragma GCC unroll 3
        for (uint32_t axis = 0; axis < 3; axis++) {
            mask_block_set(&page->started[axis][rows.started[axis]], entry);
            mask_block_set(&page->lasting[axis][rows.lasting[axis]], entry);
        }
    }
}

void masks_fill(MaskPage *masks, const Columns *columns, const Steps *steps, const Kernels *kernels)
{
    uint32_t entries = columns->ends[columns->count - 1];
    for (uint32_t begin = 0; begin < entries; begin += MASK_BLOCK_BITS) {
        MaskPage *page = &masks[begin / MASK_BLOCK_BITS];
        memset(page, 0, sizeof *page);
        mark_first_rows(page, &columns->entries, steps, begin,
                        u32_min(begin + MASK_BLOCK_BITS, entries));
        for (uint32_t axis = 0; axis < 3; axis++) {
            kernels->accumulate(page->started[axis], MASK_STEPS);
            kernels->accumulate(page->lasting[axis], MASK_STEPS);
        }
    }
}

static bool switches_on_at(const MaskBlock rows[MASK_STEPS], size_t row, uint32_t entry)
{
    return mask_block_has(&rows[row], entry) &&
           (row == 0 || !mask_block_has(&rows[row - 1], entry));
}

static bool bits_stay_on(const MaskBlock rows[MASK_STEPS])
{
    uint64_t lost = 0;
    for (uint32_t row = 1; row < MASK_STEPS; row++) {
        for (uint32_t word = 0; word < MASK_BLOCK_WORDS; word++) {
            lost |= rows[row - 1].words[word] & ~rows[row].words[word];
        }
    }
    return lost == 0;
}

static bool validate_axis(const MaskPage *masks, const Columns *columns, const Steps *steps,
                          uint32_t axis, Error *error)
{
    for (uint32_t column = 0; column < columns->count; column++) {
        for (uint32_t entry = columns->begins[column]; entry < columns->ends[column]; entry++) {
            const MaskPage *page = &masks[entry / MASK_BLOCK_BITS];
            MaskRows rows = first_rows(&columns->entries, steps, entry);
            if (!switches_on_at(page->started[axis], rows.started[axis], entry) ||
                !switches_on_at(page->lasting[axis], rows.lasting[axis], entry)) {
                return FAIL(error, "the masks of axis %u are wrong for object %u", axis,
                            columns->entries.ids[entry]);
            }
        }
    }
    for (uint32_t page = 0; page < pages_for(columns->ends[columns->count - 1]); page++) {
        if (!bits_stay_on(masks[page].started[axis]) || !bits_stay_on(masks[page].lasting[axis])) {
            return FAIL(error, "a mask of axis %u lacks a bit of the row before it", axis);
        }
    }
    return true;
}

bool masks_validate(const MaskPage *masks, const Columns *columns, const Steps *steps, Error *error)
{
    return validate_axis(masks, columns, steps, 0, error) &&
           validate_axis(masks, columns, steps, 1, error) &&
           validate_axis(masks, columns, steps, 2, error);
}
