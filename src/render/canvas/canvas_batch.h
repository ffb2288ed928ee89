// The inside of a canvas, for the files that fill its batch and the one that paints it. Lengths
// here are in pixels.
//
// Edges are smoothed without multisampling. A pixel's coverage is its texel's ink, times
// `half_width` less its distance `across` a stroke, times `half_length` less its distance `along`,
// with each factor held between 0 and 1.
#pragma once

#include <stddef.h>

#include "render/canvas/canvas.h"
#include "render/canvas/font.h"

enum {
    CANVAS_MAX_CLIPS = 8,
    CANVAS_VERTEX_NUMBERS = 13
};

typedef union CanvasVertex {
    struct {
        vec2s position;
        vec2s texel;
        Colour colour;
        float across;
        float half_width;
        float along;
        float half_length;
        float shadow; // how dark the halo is
    };
    float numbers[CANVAS_VERTEX_NUMBERS];
} CanvasVertex;

// A projective map of the pixels of a rectangle.
typedef struct CanvasWarp {
    bool active;
    Rect source;
    vec3s across; // what the shares of its width and of its height add to the origin, as x, y and w
    vec3s down;
    vec3s origin;
} CanvasWarp;

struct Canvas {
    Fonts *fonts;
    CanvasVertex *vertices; // three to a triangle
    size_t vertex_count;
    int width;
    int height;
    float scale;
    float opacity;
    float shadow;
    Rect clips[CANVAS_MAX_CLIPS + 1]; // the first is the frame
    int clip_depth;
    CanvasWarp warp;
    bool has_warped; // in this frame, so that some glyphs lie between the pixels
};

// Fully covered, in the colour at the canvas's opacity.
CanvasVertex canvas_solid_vertex(const Canvas *canvas, vec2s position, Colour colour);

// Both clip, and drop what is not finite.
void canvas_add_triangle(Canvas *canvas, const CanvasVertex *a, const CanvasVertex *b,
                         const CanvasVertex *c);
void canvas_add_quad(Canvas *canvas, const CanvasVertex corners[4]);
