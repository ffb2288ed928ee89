// The pictures that sprites show, painted at start-up into the cells of one texture. No OpenGL.
//
// A texel is four bytes: the square roots of the tinted light and of the white-hot light, a spare,
// and the coverage.
#pragma once

#include <stdint.h>

enum {
    SPRITE_CELL_SIZE = 160,
    SPRITE_COLUMNS = 4,
    SPRITE_TEXTURE_SIZE = SPRITE_CELL_SIZE * SPRITE_COLUMNS,
    SPRITE_PUFF_KINDS = 4
};

typedef enum SpriteShape {
    SPRITE_DOT,   // a soft spot that still fills a few pixels
    SPRITE_GLOW,  // a hot core in a wide halo
    SPRITE_FLARE, // a glow with rays
    SPRITE_RING,  // a shock front
    SPRITE_CELLS, // the honeycomb of a shield
    SPRITE_FLAT,  // even all over
    SPRITE_SHARD, // a scrap of metal
    SPRITE_PUFF,  // the first of the billows of fire or smoke
    SPRITE_SHAPE_COUNT = SPRITE_PUFF + SPRITE_PUFF_KINDS
} SpriteShape;

// The caller frees it with memory_free.
uint8_t *sprite_texture_paint(void);
