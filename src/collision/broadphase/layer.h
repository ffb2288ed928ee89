// A searchable picture of some boxes as they were when it was built: their sorted axes, columns and
// masks. Its answers include every true overlap, once each, and some near misses. Private to the
// broadphase.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "collision/broadphase/masks.h"

struct Layer {
    Axes axes;
    bool has_masks; // and steps; a few boxes are quicker to compare one by one
    Steps steps;
    Columns columns;
    MaskPage *masks;
};

// The layer starts zeroed, and its memory belongs to the pool.
void layer_create(Layer *layer, MemoryPool *pool, uint32_t capacity);

// `boxes` has one for each of the ids, and `scratch` holds `count` keys.
void layer_build(Layer *layer, const Kernels *kernels, const Box4 *boxes, const uint32_t *ids,
                 uint32_t count, uint64_t *scratch);

// Adds the pairs within the layer.
void layer_sweep(const Layer *layer, const Kernels *kernels, Candidates *candidates);

// Lists the ids that may overlap a box, in no order, and returns their number.
static inline uint32_t layer_query(const Layer *layer, const Kernels *kernels, Box4 box,
                                   uint32_t *found)
{
    return (layer->has_masks ? kernels->search : kernels->scan)(layer, box.min, box.max, found);
}

bool layer_validate(const Layer *layer, uint32_t capacity, Error *error);
