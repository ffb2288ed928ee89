// The repeating surface detail of hulls and rocks, painted at start-up. No OpenGL.
//
// A texel is four bytes: brightness (128 leaves the colour as it is), the slope along each axis
// (128 is flat), and a mask: the lit windows in that layer, and blotches for scorching in the rest.
#pragma once

#include <stdint.h>

enum {
    HULL_TEXTURE_SIZE = 512
};

// hull.vert names these by number.
typedef enum HullLayer {
    HULL_PANELS,
    HULL_MACHINERY,
    HULL_WINDOWS,
    HULL_STONE,
    HULL_CELLS,
    HULL_LAYER_COUNT
} HullLayer;

// All the layers, one after another. The caller frees them with memory_free.
uint8_t *hull_texture_paint(void);
