// Immediate-mode, anti-aliased 2D drawing. A canvas gathers one frame's shapes and text into a
// single batch of triangles and needs no OpenGL; render/canvas/canvas_painter.h puts the batch on
// the screen.
//
// Everything is in units, from the top left, with y down. A frame says how many pixels a unit is,
// and text is rasterised at that size, so one layout is sharp at any resolution. Angles are
// radians, clockwise from straight up.
#pragma once

#include <cglm/types-struct.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "core/error.h"

typedef struct Canvas Canvas;

// As displayed (sRGB), from 0 to 1, and not multiplied by alpha.
typedef struct Colour {
    float red;
    float green;
    float blue;
    float alpha;
} Colour;

typedef struct Rect {
    float x;
    float y;
    float width;
    float height;
} Rect;

typedef enum Typeface {
    TYPEFACE_REGULAR,
    TYPEFACE_BOLD,
    TYPEFACE_MONO,
    TYPEFACE_COUNT
} Typeface;

typedef enum TextAlign {
    ALIGN_LEFT,
    ALIGN_CENTRE,
    ALIGN_RIGHT
} TextAlign;

typedef struct TextStyle {
    float size; // the em; capitals are about three quarters of it
    Colour colour;
    Typeface typeface;
    TextAlign align;
    float tracking;  // extra space between characters
    float max_width; // above 0, a longer line is cut and ends in an ellipsis
    bool shadow;     // a dark edge, for text over the scene
} TextStyle;

#define CANVAS_LINE_SPACING 1.35F // ems between wrapped lines

// NULL if the typeface is not installed.
Canvas *canvas_create(Error *error);
void canvas_destroy(Canvas *canvas);

// Starts an empty frame of so many pixels, with `scale` pixels to a unit.
void canvas_begin(Canvas *canvas, int width, int height, float scale);

// Changes the pixels to a unit for what is drawn next.
void canvas_set_scale(Canvas *canvas, float scale);
float canvas_scale(const Canvas *canvas);

// The whole frame, in units.
Rect canvas_bounds(const Canvas *canvas);

// Multiplies the alpha of what is drawn next. A frame starts at 1.
void canvas_set_opacity(Canvas *canvas, float opacity);

// Gives the strokes drawn next a dark edge, from 0 to 1, to part them from a bright scene.
void canvas_set_stroke_shadow(Canvas *canvas, float darkness);

// Clips nest, up to eight deep.
void canvas_push_clip(Canvas *canvas, Rect rect);
void canvas_pop_clip(Canvas *canvas);

// Until canvas_end_warp, what is drawn in `rect` is shown in perspective on a convex four-sided
// patch of the frame, and what is outside it is clipped. The corners are in pixels, clockwise from
// the top left. Warps do not nest.
void canvas_begin_warp(Canvas *canvas, Rect rect, const vec2s corners[4]);
void canvas_end_warp(Canvas *canvas);

void canvas_line(Canvas *canvas, vec2s from, vec2s to, float width, Colour colour);
void canvas_polyline(Canvas *canvas, const vec2s *points, size_t count, float width, Colour colour);
void canvas_stroke_polygon(Canvas *canvas, const vec2s *points, size_t count, float width,
                           Colour colour);

// The polygon is convex, and may run either way round.
void canvas_fill_polygon(Canvas *canvas, const vec2s *points, size_t count, Colour colour);

// The same with hard edges, so that polygons which share an edge leave no seam. It need not be
// convex, if its first corner can see all the others.
void canvas_fill_facet(Canvas *canvas, const vec2s *points, size_t count, Colour colour);

// Rectangles are moved to whole pixels. The stroke lies inside the rectangle.
void canvas_fill_rect(Canvas *canvas, Rect rect, Colour colour);
void canvas_stroke_rect(Canvas *canvas, Rect rect, float width, Colour colour);

// Shade from left to right, and from top to bottom.
void canvas_gradient_across(Canvas *canvas, Rect rect, Colour left, Colour right);
void canvas_gradient_down(Canvas *canvas, Rect rect, Colour top, Colour bottom);

void canvas_arc(Canvas *canvas, vec2s centre, float radius, float from_angle, float to_angle,
                float width, Colour colour);
void canvas_stroke_circle(Canvas *canvas, vec2s centre, float radius, float width, Colour colour);
void canvas_fill_circle(Canvas *canvas, vec2s centre, float radius, Colour colour);
void canvas_stroke_ellipse(Canvas *canvas, vec2s centre, vec2s radii, float width, Colour colour);
void canvas_fill_ellipse(Canvas *canvas, vec2s centre, vec2s radii, Colour colour);

// Draws one line of UTF-8 and returns its width. `at.x` is its left end, centre or right end, as
// the style aligns it, and `at.y` is half way up its capitals.
float canvas_text(Canvas *canvas, vec2s at, const TextStyle *style, const char *text);
PRINTF_LIKE(4, 5)
float canvas_textf(Canvas *canvas, vec2s at, const TextStyle *style, const char *format, ...);
float canvas_text_width(Canvas *canvas, const TextStyle *style, const char *text);

// Draws from the top of `box`, breaking at spaces and newlines to fit its width, and returns the
// height used. The box's height is ignored.
float canvas_paragraph(Canvas *canvas, Rect box, const TextStyle *style, const char *text);
float canvas_paragraph_height(Canvas *canvas, float width, const TextStyle *style,
                              const char *text);

static inline vec2s vec2_at(float x, float y)
{
    return (vec2s){{x, y}};
}

static inline Colour colour_faded(Colour colour, float opacity)
{
    colour.alpha *= opacity;
    return colour;
}

Colour colour_mix(Colour from, Colour to, float share);

static inline bool rect_contains(Rect rect, vec2s point)
{
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

static inline vec2s rect_centre(Rect rect)
{
    return vec2_at(rect.x + rect.width / 2, rect.y + rect.height / 2);
}

// Smaller by `margin` on every side.
static inline Rect rect_inset(Rect rect, float margin)
{
    return (Rect){rect.x + margin, rect.y + margin, rect.width - 2 * margin,
                  rect.height - 2 * margin};
}
