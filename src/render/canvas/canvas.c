#include "render/canvas/canvas.h"

#include <cglm/struct/vec2.h>

#include "core/assert.h"
#include "core/memory.h"
#include "core/scalar.h"
#include "render/canvas/canvas_batch.h"

enum {
    CLIPPED_CORNERS = 16 // a triangle cut by four edges has at most seven, but for rounding
};

_Static_assert(sizeof(CanvasVertex) == CANVAS_VERTEX_NUMBERS * sizeof(float),
               "a vertex is exactly its numbers");

Canvas *canvas_create(Error *error)
{
    Fonts *fonts = fonts_load(error);
    if (!fonts) {
        return NULL;
    }
    Canvas *canvas = MEMORY_NEW(MEMORY_RENDER, Canvas, 1);
    canvas->fonts = fonts;
    canvas_begin(canvas, 1, 1, 1);
    return canvas;
}

void canvas_destroy(Canvas *canvas)
{
    if (canvas) {
        fonts_free(canvas->fonts);
        memory_free(canvas->vertices);
        memory_free(canvas);
    }
}

void canvas_begin(Canvas *canvas, int width, int height, float scale)
{
    fonts_make_room(canvas->fonts);
    canvas->vertex_count = 0;
    canvas->width = width;
    canvas->height = height;
    canvas->opacity = 1;
    canvas->shadow = 0;
    canvas->clips[0] = (Rect){0, 0, (float)width, (float)height};
    canvas->clip_depth = 0;
    canvas->warp.active = false;
    canvas->has_warped = false;
    canvas_set_scale(canvas, scale);
}

void canvas_set_scale(Canvas *canvas, float scale)
{
    canvas->scale = float_max(scale, 1e-3F);
}

float canvas_scale(const Canvas *canvas)
{
    return canvas->scale;
}

Rect canvas_bounds(const Canvas *canvas)
{
    return (Rect){0, 0, (float)canvas->width / canvas->scale,
                  (float)canvas->height / canvas->scale};
}

void canvas_set_opacity(Canvas *canvas, float opacity)
{
    canvas->opacity = float_clamp(opacity, 0, 1);
}

void canvas_set_stroke_shadow(Canvas *canvas, float darkness)
{
    canvas->shadow = float_clamp(darkness, 0, 1);
}

void canvas_push_clip(Canvas *canvas, Rect rect)
{
    ASSERT(canvas->clip_depth < CANVAS_MAX_CLIPS);
    Rect outer = canvas->clips[canvas->clip_depth];
    float left = float_max(outer.x, roundf(rect.x * canvas->scale));
    float top = float_max(outer.y, roundf(rect.y * canvas->scale));
    float right = float_min(outer.x + outer.width, roundf((rect.x + rect.width) * canvas->scale));
    float bottom =
        float_min(outer.y + outer.height, roundf((rect.y + rect.height) * canvas->scale));
    canvas->clips[++canvas->clip_depth] =
        (Rect){left, top, float_max(right - left, 0), float_max(bottom - top, 0)};
}

void canvas_pop_clip(Canvas *canvas)
{
    ASSERT(canvas->clip_depth > 0);
    canvas->clip_depth--;
}

// The map from a square to a quadrilateral is Heckbert's.
void canvas_begin_warp(Canvas *canvas, Rect rect, const vec2s corners[4])
{
    ASSERT(!canvas->warp.active && canvas->clip_depth < CANVAS_MAX_CLIPS);
    vec2s right = glms_vec2_sub(corners[1], corners[2]);
    vec2s bottom = glms_vec2_sub(corners[3], corners[2]);
    vec2s skew = glms_vec2_sub(glms_vec2_sub(corners[0], corners[1]), bottom);
    float g = glms_vec2_cross(skew, bottom) / glms_vec2_cross(right, bottom);
    float h = glms_vec2_cross(right, skew) / glms_vec2_cross(right, bottom);
    vec2s across = glms_vec2_sub(glms_vec2_scale(corners[1], 1 + g), corners[0]);
    vec2s down = glms_vec2_sub(glms_vec2_scale(corners[3], 1 + h), corners[0]);
    float scale = canvas->scale;
    canvas->warp = (CanvasWarp){
        .active = true,
        .source = {rect.x * scale, rect.y * scale, rect.width * scale, rect.height * scale},
        .across = {{across.x, across.y, g}},
        .down = {{down.x, down.y, h}},
        .origin = {{corners[0].x, corners[0].y, 1}}};
    canvas->has_warped = true;
    canvas->clips[++canvas->clip_depth] = canvas->warp.source;
}

void canvas_end_warp(Canvas *canvas)
{
    canvas->warp.active = false;
    canvas_pop_clip(canvas);
}

static vec2s warped(const CanvasWarp *warp, vec2s point)
{
    float u = (point.x - warp->source.x) / warp->source.width;
    float v = (point.y - warp->source.y) / warp->source.height;
    float w = warp->origin.z + u * warp->across.z + v * warp->down.z;
    return vec2_at((warp->origin.x + u * warp->across.x + v * warp->down.x) / w,
                   (warp->origin.y + u * warp->across.y + v * warp->down.y) / w);
}

Colour colour_mix(Colour from, Colour to, float share)
{
    return (Colour){float_lerp(from.red, to.red, share), float_lerp(from.green, to.green, share),
                    float_lerp(from.blue, to.blue, share), float_lerp(from.alpha, to.alpha, share)};
}

CanvasVertex canvas_solid_vertex(const Canvas *canvas, vec2s position, Colour colour)
{
    return (CanvasVertex){.position = position,
                          .texel = {{0.5F, 0.5F}},
                          .colour = colour_faded(colour, canvas->opacity),
                          .half_width = 1,
                          .half_length = 1};
}

static void append_triangle(Canvas *canvas, const CanvasVertex *a, const CanvasVertex *b,
                            const CanvasVertex *c)
{
    MEMORY_RESERVE(MEMORY_RENDER, canvas->vertices, canvas->vertex_count + 3);
    canvas->vertices[canvas->vertex_count++] = *a;
    canvas->vertices[canvas->vertex_count++] = *b;
    canvas->vertices[canvas->vertex_count++] = *c;
    for (size_t back = 1; canvas->warp.active && back <= 3; back++) {
        CanvasVertex *vertex = &canvas->vertices[canvas->vertex_count - back];
        vertex->position = warped(&canvas->warp, vertex->position);
    }
}

// How far a point lies inside one of a rectangle's four edges.
static float depth_inside(Rect rect, vec2s point, int edge)
{
    const float depths[4] = {point.x - rect.x, rect.x + rect.width - point.x, point.y - rect.y,
                             rect.y + rect.height - point.y};
    return depths[edge];
}

static size_t cut_by_edge(Rect clip, int edge, const CanvasVertex *corners, size_t count,
                          CanvasVertex *kept)
{
    size_t kept_count = 0;
    for (size_t i = 0; i < count && kept_count + 2 <= CLIPPED_CORNERS; i++) {
        const CanvasVertex *from = &corners[i];
        const CanvasVertex *to = &corners[(i + 1) % count];
        float from_depth = depth_inside(clip, from->position, edge);
        float to_depth = depth_inside(clip, to->position, edge);
        if (from_depth >= 0) {
            kept[kept_count++] = *from;
        }
        if ((from_depth >= 0) != (to_depth >= 0)) {
            float share = from_depth / (from_depth - to_depth);
            CanvasVertex *crossing = &kept[kept_count++];
            for (int n = 0; n < CANVAS_VERTEX_NUMBERS; n++) {
                crossing->numbers[n] = float_lerp(from->numbers[n], to->numbers[n], share);
            }
        }
    }
    return kept_count;
}

void canvas_add_triangle(Canvas *canvas, const CanvasVertex *a, const CanvasVertex *b,
                         const CanvasVertex *c)
{
    Rect clip = canvas->clips[canvas->clip_depth];
    if (rect_contains(clip, a->position) && rect_contains(clip, b->position) &&
        rect_contains(clip, c->position)) {
        append_triangle(canvas, a, b, c);
        return;
    }
    if (!isfinite(a->position.x + a->position.y + b->position.x + b->position.y + c->position.x +
                  c->position.y)) {
        return;
    }
    CanvasVertex corners[CLIPPED_CORNERS] = {*a, *b, *c};
    CanvasVertex spare[CLIPPED_CORNERS];
    size_t count = 3;
    for (int edge = 0; edge < 4; edge += 2) {
        count = cut_by_edge(clip, edge, corners, count, spare);
        count = cut_by_edge(clip, edge + 1, spare, count, corners);
    }
    for (size_t i = 2; i < count; i++) {
        append_triangle(canvas, &corners[0], &corners[i - 1], &corners[i]);
    }
}

void canvas_add_quad(Canvas *canvas, const CanvasVertex corners[4])
{
    canvas_add_triangle(canvas, &corners[0], &corners[1], &corners[2]);
    canvas_add_triangle(canvas, &corners[0], &corners[2], &corners[3]);
}
