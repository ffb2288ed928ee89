#include "collision/broadphase/layer.h"

#include <stddef.h>

enum {
    FEWEST_FOR_MASKS = 96
};

void layer_create(Layer *layer, MemoryPool *pool, uint32_t capacity)
{
    layer->axes = axes_create(pool, capacity);
    columns_create(&layer->columns, pool, capacity);
    layer->masks = masks_create(pool, layer->columns.entry_capacity);
}

void layer_build(Layer *layer, const Kernels *kernels, const Box4 *boxes, const uint32_t *ids,
                 uint32_t count, uint64_t *scratch)
{
    axes_sort(&layer->axes, boxes, ids, count, scratch);
    layer->has_masks = count >= FEWEST_FOR_MASKS;
    if (layer->has_masks) {
        steps_cut(&layer->steps, &layer->axes);
        columns_fill(&layer->columns, &layer->axes, &layer->steps);
        masks_fill(layer->masks, &layer->columns, &layer->steps, kernels);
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

bool layer_validate(const Layer *layer, uint32_t capacity, Error *error)
{
    return axes_validate(&layer->axes, capacity, error) &&
           columns_validate(&layer->columns, &layer->axes, &layer->steps, error) &&
           (!layer->has_masks ||
            masks_validate(layer->masks, &layer->columns, &layer->steps, error));
}
