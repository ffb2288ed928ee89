#include "collision/broadphase_layer.h"

#include <stddef.h>

enum {
    FEWEST_FOR_MASKS = 96
};

void layer_create(Layer *layer, uint32_t capacity)
{
    layer->axes = axes_create(capacity);
    layer->has_masks = false;
    columns_create(&layer->columns, capacity);
    layer->masks = masks_create(layer->columns.entry_capacity);
}

void layer_destroy(Layer *layer)
{
    axes_destroy(&layer->axes);
    columns_destroy(&layer->columns);
    masks_destroy(&layer->masks);
}

void layer_build(Layer *layer, const Kernels *kernels, const Aabb *boxes, const uint32_t *ids,
                 uint32_t count, uint64_t *scratch)
{
    axes_sort(&layer->axes, boxes, ids, count, scratch);
    layer->has_masks = count >= FEWEST_FOR_MASKS;
    if (layer->has_masks) {
        steps_cut(&layer->steps, &layer->axes);
        columns_fill(&layer->columns, &layer->axes, &layer->steps);
        masks_fill(&layer->masks, &layer->columns, &layer->steps, kernels);
    } else {
        columns_fill(&layer->columns, &layer->axes, NULL);
    }
}

void layer_sweep(const Layer *layer, const Kernels *kernels, Candidates *candidates)
{
    const Columns *columns = &layer->columns;
    for (uint32_t column = 0; column < columns->count; column++) {
        kernels->sweep(&columns->entries, columns->begins[column], columns->ends[column],
                       columns->sweep_axis, candidates);
    }
}

static uint32_t query_by_scan(const Layer *layer, const Kernels *kernels, const CellBox *box,
                              uint32_t *found)
{
    const Entries *entries = &layer->columns.entries;
    uint32_t count = kernels->scan(entries, 0, layer->columns.ends[0], box, found);
    for (uint32_t i = 0; i < count; i++) {
        found[i] = entries->ids[found[i]];
    }
    return count;
}

static uint32_t query_column(const Layer *layer, const Kernels *kernels,
                             const uint64_t *const rows[MASK_ROWS], uint32_t column, uint8_t home,
                             uint32_t *found)
{
    const Entries *entries = &layer->columns.entries;
    uint32_t begin = layer->columns.begins[column];
    uint32_t end = layer->columns.ends[column];
    uint32_t marked = kernels->intersect(rows, begin / MASK_BLOCK_BITS,
                                         (end + MASK_BLOCK_BITS - 1) / MASK_BLOCK_BITS, found);
    uint32_t count = 0;
    for (uint32_t i = 0; i < marked; i++) {
        uint32_t entry = found[i];
        // The blocks at either end are shared with the neighbouring columns.
        uint32_t in_column = entry - begin < end - begin;
        found[count] = entries->ids[entry];
        count += in_column & ((entries->home[entry] | home) == ENTRY_AT_HOME);
    }
    return count;
}

uint32_t layer_query(const Layer *layer, const Kernels *kernels, const Aabb *box, uint32_t *found)
{
    CellBox cells = cell_grid_box(&layer->axes.grid, box);
    if (!layer->has_masks) {
        return query_by_scan(layer, kernels, &cells, found);
    }
    const uint64_t *rows[MASK_ROWS];
    masks_select(&layer->masks, &layer->steps, &cells, rows);
    ColumnSpan span = columns_span(&layer->columns, &layer->steps, &cells);
    uint32_t count = 0;
    for (uint32_t across = span.first[0]; across <= span.last[0]; across++) {
        for (uint32_t up = span.first[1]; up <= span.last[1]; up++) {
            count += query_column(layer, kernels, rows, columns_index(&layer->columns, across, up),
                                  column_span_home(&span, across, up), found + count);
        }
    }
    return count;
}

uint32_t layer_query_room(const Layer *layer)
{
    // What earlier columns gave, and the bits of one more with its shared blocks.
    return layer->columns.entry_capacity + MASK_BLOCK_BITS;
}

bool layer_validate(const Layer *layer, uint32_t capacity, Error *error)
{
    return axes_validate(&layer->axes, capacity, error) &&
           columns_validate(&layer->columns, &layer->axes, &layer->steps, error) &&
           (!layer->has_masks ||
            masks_validate(&layer->masks, &layer->columns, &layer->steps, error));
}
