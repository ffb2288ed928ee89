// How crowded the space round a model is, as a coarse grid. A surface that faces into a crowded
// spot sees little of the sky, which is what darkens the corners where parts meet. No OpenGL.
#pragma once

#include <stdint.h>

#include "view/model.h"

typedef struct Occlusion {
    uint8_t *cells; // x fastest; 0 is open space, and 255 is deep inside the ship
    int counts[3];
    DVec3 corner; // the lowest, in the ship's axes
    double cell_size;
} Occlusion;

// The caller frees the cells with memory_free.
Occlusion occlusion_measure(const ViewModel *model);
