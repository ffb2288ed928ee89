// The game's typefaces, which are installed with its data, and a cache of their glyphs rasterised
// at each pixel size asked for. A character that B612 lacks comes from DejaVu Sans, then from the
// system's Droid Sans Fallback if it has that, and is otherwise an empty box.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "core/error.h"
#include "render/canvas/canvas.h"

enum {
    FONT_ATLAS_SIDE = 2048,
    FONT_PHASES = 3 // places within a pixel at which a glyph can start
};

#define FONT_CAP_HEIGHT 0.75F // ems

typedef struct Fonts Fonts;

// Where a glyph lies in the atlas, and its offset from the pen on the baseline, in pixels.
typedef struct Glyph {
    uint16_t x;
    uint16_t y;
    uint16_t width; // 0 if there is nothing to draw
    uint16_t height;
    int16_t left;
    int16_t top;
} Glyph;

// Each texel is two bytes: the ink, and a halo round it. The texel at (0, 0) is full in both.
typedef struct AtlasRows {
    const uint8_t *texels; // of the first row
    int first;
    int count;
} AtlasRows;

Fonts *fonts_load(Error *error);
void fonts_free(Fonts *fonts);

// In ems.
float fonts_advance(const Fonts *fonts, Typeface typeface, uint32_t character);

// While the atlas is full, a glyph that is not in it has nothing to draw.
Glyph fonts_glyph(Fonts *fonts, Typeface typeface, uint32_t character, float em_pixels, int phase);

// Empties the atlas if it has filled up. Call it between frames.
void fonts_make_room(Fonts *fonts);

// The rows that have changed since the last call.
AtlasRows fonts_take_changes(Fonts *fonts);
