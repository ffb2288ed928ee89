// The loops that all versions of the kernels share. A version includes this, defines the two
// steps that differ between instruction sets, and so gets its own KERNELS. It may first define
// TARGET as the attribute that its functions need, along with the REGISTER_BYTES that this gives.
#pragma once

#include "collision/broadphase/layer.h"

#ifndef TARGET
#define TARGET
#define REGISTER_BYTES 16
#endif

#define KERNEL static TARGET
#define KERNEL_STEP static inline __attribute__((always_inline)) TARGET

// A bit for each of the LANES entries from `first` that overlaps the box.
KERNEL_STEP uint32_t test_lanes(const Entries *entries, uint32_t first, const CellBox *box);

// ANDs some blocks, and returns a bit for each word of the result that is not zero.
KERNEL_STEP uint32_t test_blocks(const MaskBlock *const blocks[], uint32_t count,
                                 MaskBlock *result);

// As many words of a block as one register holds.
typedef uint64_t MaskWords __attribute__((vector_size(REGISTER_BYTES), aligned(8), may_alias));

KERNEL void accumulate(MaskBlock *blocks, uint32_t count)
{
    for (size_t word = 0; word < MASK_BLOCK_WORDS; word += REGISTER_BYTES / sizeof(uint64_t)) {
        MaskWords bits = {0};
        for (uint32_t block = 0; block < count; block++) {
            MaskWords *words = (MaskWords *)&blocks[block].words[word];
            bits |= *words;
            *words = bits;
        }
    }
}

KERNEL void sweep(const Entries *shared, uint32_t begin, uint32_t end, uint32_t axis,
                  Candidates *candidates)
{
    const Entries entries = *shared;
    const int16_t *starts = shared->min[axis];
    const int16_t *ends = shared->max[axis];
    for (uint32_t entry = begin; entry < end && !candidates->overflowed; entry++) {
        CellBox box = entries_box(&entries, entry);
        uint32_t first = entry + 1;
        do {
            for (uint32_t bits = test_lanes(&entries, first, &box); bits != 0; bits &= bits - 1) {
                uint32_t other = first + (uint32_t)__builtin_ctz(bits);
                if ((entries.home[entry] | entries.home[other]) == ENTRY_AT_HOME) {
                    candidates_add(candidates, entries.ids[entry], entries.ids[other]);
                }
            }
            first += LANES;
        } while (starts[first - 1] <= ends[entry]);
    }
}

KERNEL uint32_t scan(const Layer *layer, Float4 min, Float4 max, uint32_t *found)
{
    const Entries *entries = &layer->columns.entries;
    CellBox cells = cell_grid_box(&layer->axes.grid, (Box4){min, max});
    uint32_t count = 0;
    for (uint32_t first = 0; first < layer->axes.count; first += LANES) {
        for (uint32_t bits = test_lanes(entries, first, &cells); bits != 0; bits &= bits - 1) {
            found[count++] = entries->ids[first + (uint32_t)__builtin_ctz(bits)];
        }
    }
    return count;
}

// Lists the ids of the entries of one column that are set in all the rows and at home there.
KERNEL_STEP uint32_t search_column(const Layer *layer, uint32_t column, const MaskRows *rows,
                                   uint8_t home, uint32_t *found)
{
    const Entries *entries = &layer->columns.entries;
    uint32_t begin = layer->columns.begins[column];
    uint32_t end = layer->columns.ends[column];
    uint32_t count = 0;
    for (uint32_t page = begin / MASK_BLOCK_BITS; page * MASK_BLOCK_BITS < end; page++) {
        const MaskBlock *blocks[MASK_ROWS];
        masks_select(&layer->masks[page], rows, blocks);
        MaskBlock marked;
        uint32_t occupied = test_blocks(blocks, MASK_ROWS, &marked);
        for (; occupied != 0; occupied &= occupied - 1) {
            uint32_t word = (uint32_t)__builtin_ctz(occupied);
            for (uint64_t bits = marked.words[word]; bits != 0; bits &= bits - 1) {
                uint32_t entry =
                    page * MASK_BLOCK_BITS + word * 64 + (uint32_t)__builtin_ctzll(bits);
                // The pages at either end are shared with the neighbouring columns.
                if (entry >= begin && entry < end &&
                    (entries->home[entry] | home) == ENTRY_AT_HOME) {
                    found[count++] = entries->ids[entry];
                }
            }
        }
    }
    return count;
}

KERNEL uint32_t search(const Layer *layer, Float4 min, Float4 max, uint32_t *found)
{
    const Columns *columns = &layer->columns;
    CellBox cells = cell_grid_box(&layer->axes.grid, (Box4){min, max});
    MaskRows rows = masks_rows(&layer->steps, cells.max, cells.min);
    if (columns->count == 1) {
        return search_column(layer, 0, &rows, ENTRY_AT_HOME, found);
    }
    ColumnSpan span = columns_span(columns, &layer->steps, &cells);
    uint32_t count = 0;
    for (uint32_t across = span.first[0]; across <= span.last[0]; across++) {
        for (uint32_t up = span.first[1]; up <= span.last[1]; up++) {
            count += search_column(layer, columns_index(columns, across, up), &rows,
                                   column_span_home(&span, across, up), found + count);
        }
    }
    return count;
}

KERNEL uint32_t intersect(const MaskBlock *x, const MaskBlock *y, const MaskBlock *z, size_t count)
{
    uint32_t occupied = 0;
    while (count-- > 0) {
        const MaskBlock *blocks[] = {&x[count], &y[count], &z[count]};
        MaskBlock unused;
        occupied = occupied << MASK_BLOCK_WORDS | test_blocks(blocks, 3, &unused);
    }
    return occupied;
}

static const Kernels KERNELS = {sweep, scan, search, intersect, accumulate};
