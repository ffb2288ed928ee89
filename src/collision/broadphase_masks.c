#include "collision/broadphase_masks.h"

#include <string.h>

#include "core/memory.h"

enum {
    CACHE_LINE_BYTES = 64
};

static uint32_t stride_for(uint32_t entries)
{
    return (entries + MASK_BLOCK_BITS - 1) / MASK_BLOCK_BITS * MASK_BLOCK;
}

static size_t bytes_for(uint32_t stride)
{
    return sizeof(uint64_t) * MASK_ROWS * STEP_COUNT * stride;
}

Masks masks_create(uint32_t entry_capacity)
{
    size_t size = bytes_for(stride_for(entry_capacity)) + CACHE_LINE_BYTES;
    uint8_t *bytes = MEMORY_NEW(MEMORY_BROADPHASE, uint8_t, size);
    size_t padding = CACHE_LINE_BYTES - (uintptr_t)bytes % CACHE_LINE_BYTES;
    return (Masks){.allocation = bytes, .words = (uint64_t *)(bytes + padding)};
}

void masks_destroy(Masks *masks)
{
    memory_free(masks->allocation);
}

// Sets each entry's bit in the row where it starts and in the row where it ends.
static void mark_ends(const Masks *shared, const Columns *columns, const Steps *steps,
                      uint32_t axis)
{
    const Masks masks = *shared;
    const int16_t *starts = columns->entries.min[axis];
    const int16_t *ends = columns->entries.max[axis];
    for (uint32_t column = 0; column < columns->count; column++) {
        for (uint32_t entry = columns->begins[column]; entry < columns->ends[column]; entry++) {
            uint64_t bit = UINT64_C(1) << (entry % 64);
            masks_started_by(&masks, axis, steps_find(steps, axis, starts[entry]))[entry / 64] |=
                bit;
            masks_lasting_to(&masks, axis, steps_find(steps, axis, ends[entry]))[entry / 64] |= bit;
        }
    }
}

void masks_fill(Masks *masks, const Columns *columns, const Steps *steps, const Kernels *kernels)
{
    masks->stride = stride_for(columns->ends[columns->count - 1]);
    for (uint32_t axis = 0; axis < 3; axis++) {
        memset(masks_started_by(masks, axis, 0), 0, bytes_for(masks->stride) / 3);
        mark_ends(masks, columns, steps, axis);
        kernels->accumulate(masks_started_by(masks, axis, 0), STEP_COUNT, masks->stride);
        kernels->accumulate(masks_lasting_to(masks, axis, STEP_COUNT - 1), STEP_COUNT,
                            masks->stride);
    }
}

static bool has_bit(const uint64_t *row, uint32_t entry)
{
    return (row[entry / 64] >> (entry % 64) & 1) != 0;
}

// An entry's bit must switch on at its own step. That it then stays on is checked by row.
static bool entry_is_marked(const Masks *masks, const Entries *entries, const Steps *steps,
                            uint32_t entry, uint32_t axis)
{
    uint32_t first = steps_find(steps, axis, entries->min[axis][entry]);
    uint32_t last = steps_find(steps, axis, entries->max[axis][entry]);
    return has_bit(masks_started_by(masks, axis, first), entry) &&
           has_bit(masks_lasting_to(masks, axis, last), entry) &&
           (first == 0 || !has_bit(masks_started_by(masks, axis, first - 1), entry)) &&
           (last == STEP_COUNT - 1 || !has_bit(masks_lasting_to(masks, axis, last + 1), entry));
}

static bool rows_only_grow(const Masks *masks)
{
    uint32_t table_words = STEP_COUNT * masks->stride;
    for (uint32_t table = 0; table < MASK_ROWS; table++) {
        const uint64_t *words = masks->words + table * table_words;
        for (uint32_t word = masks->stride; word < table_words; word++) {
            if ((words[word - masks->stride] & ~words[word]) != 0) {
                return false;
            }
        }
    }
    return true;
}

bool masks_validate(const Masks *masks, const Columns *columns, const Steps *steps, Error *error)
{
    for (uint32_t column = 0; column < columns->count; column++) {
        for (uint32_t entry = columns->begins[column]; entry < columns->ends[column]; entry++) {
            for (uint32_t axis = 0; axis < 3; axis++) {
                if (!entry_is_marked(masks, &columns->entries, steps, entry, axis)) {
                    return FAIL(error, "the masks of axis %u are wrong for object %u", axis,
                                columns->entries.ids[entry]);
                }
            }
        }
    }
    return rows_only_grow(masks) || FAIL(error, "a mask lacks a bit of the row before it");
}
