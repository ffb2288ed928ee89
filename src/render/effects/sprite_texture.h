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
    SPRITE_BILLOW_KINDS = 3
};

typedef enum SpriteShape {
    SPRITE_DOT,   // a soft spot that still fills a few pixels
    SPRITE_GLOW,  // a hot core in a wide halo
    SPRITE_FLARE, // a glow with rays
    SPRITE_RING,  // a shock front
    SPRITE_CELLS, // the honeycomb of a shield
    SPRITE_FLAT,  // even all over, and as bright as the honeycomb is on average
    SPRITE_SHARD, // a scrap of metal
    SPRITE_FIRE,  // the first of several billows
    SPRITE_SMOKE = SPRITE_FIRE + SPRITE_BILLOW_KINDS,
    SPRITE_SHAPE_COUNT = SPRITE_SMOKE + SPRITE_BILLOW_KINDS
} SpriteShape;

// A piece of SPRITE_CELLS that repeats without a seam reaches this far across and up from its
// middle.
#define SPRITE_CELLS_ACROSS (2 / 4.5)
#define SPRITE_CELLS_UP (1.7320508 / 4.5)

// The caller frees it with memory_free.
uint8_t *sprite_texture_paint(void);
