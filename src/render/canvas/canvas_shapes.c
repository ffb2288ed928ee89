#include <cglm/struct/vec2.h>

#include "core/scalar.h"
#include "render/canvas/canvas.h"
#include "render/canvas/canvas_batch.h"

enum {
    MOST_CURVE_STEPS = 160
};

#define CURVE_ERROR_PIXELS 0.12F // the most that a chord strays from its curve
#define LONGEST_MITRE 2.5F       // in half widths
#define HALO_PIXELS 1.5F         // as in canvas.frag

typedef struct Path {
    const vec2s *points; // in units
    size_t count;
    bool closed;
} Path;

static vec2s direction_between(vec2s from, vec2s to)
{
    return glms_vec2_normalize(glms_vec2_sub(to, from));
}

// From a point of the path to the edge of a stroke whose half width is 1.
static vec2s mitre_at(Path path, size_t index)
{
    size_t last = path.count - 1;
    size_t before = index > 0 ? index - 1 : (path.closed ? last : 0);
    size_t after = index < last ? index + 1 : (path.closed ? 0 : last);
    vec2s arriving = direction_between(path.points[before], path.points[index]);
    vec2s leaving = direction_between(path.points[index], path.points[after]);
    vec2s tangent = glms_vec2_normalize(glms_vec2_add(arriving, leaving));
    float cosine = float_max(glms_vec2_dot(tangent, arriving), glms_vec2_dot(tangent, leaving));
    float length = 1 / float_max(cosine, 1 / LONGEST_MITRE);
    return vec2_at(-tangent.y * length, tangent.x * length);
}

static vec2s offset_by(vec2s point, vec2s direction, float distance)
{
    return glms_vec2_add(point, glms_vec2_scale(direction, distance));
}

static float path_length(Path path)
{
    float length = 0;
    for (size_t i = 1; i < path.count; i++) {
        length += glms_vec2_distance(path.points[i - 1], path.points[i]);
    }
    return length;
}

// A stroke thinner than a pixel is drawn a pixel wide and fainter.
static void stroke_path(Canvas *canvas, Path path, float width, Colour colour)
{
    if (path.count < 2 || colour.alpha <= 0) {
        return;
    }
    float pixels = width * canvas->scale;
    CanvasVertex pen =
        canvas_solid_vertex(canvas, vec2_at(0, 0), colour_faded(colour, float_min(pixels, 1)));
    pen.shadow = canvas->shadow;
    pen.half_width = float_max(pixels, 1) / 2 + 0.5F;
    float reach = pen.half_width + (pen.shadow > 0 ? HALO_PIXELS : 0);
    float half_length = path_length(path) * canvas->scale / 2;
    pen.half_length = path.closed ? 1 : half_length + 0.5F;

    CanvasVertex corners[4];
    float along = -half_length;
    for (size_t step = 0; step < path.count + path.closed; step++) {
        size_t i = step % path.count;
        vec2s mitre = mitre_at(path, i);
        vec2s point = glms_vec2_scale(path.points[i], canvas->scale);
        if (!path.closed) {
            along +=
                i > 0 ? glms_vec2_distance(path.points[i - 1], path.points[i]) * canvas->scale : 0;
            float overhang = i == 0 ? -0.5F : (i == path.count - 1 ? 0.5F : 0);
            point = offset_by(point, vec2_at(mitre.y, -mitre.x), overhang);
            pen.along = along + overhang;
        }
        corners[2] = pen;
        corners[2].position = offset_by(point, mitre, reach);
        corners[2].across = reach;
        corners[3] = pen;
        corners[3].position = offset_by(point, mitre, -reach);
        corners[3].across = -reach;
        if (step > 0) {
            canvas_add_quad(canvas, corners);
        }
        corners[0] = corners[3];
        corners[1] = corners[2];
    }
}

// A level or upright line is moved onto whole pixels, where it is sharp.
void canvas_line(Canvas *canvas, vec2s from, vec2s to, float width, Colour colour)
{
    for (int axis = 0; axis < 2; axis++) {
        if (from.raw[axis] == to.raw[axis] && width * canvas->scale >= 1) {
            float pixels = roundf(width * canvas->scale);
            float edge = roundf(from.raw[axis] * canvas->scale - pixels / 2);
            from.raw[axis] = (edge + pixels / 2) / canvas->scale;
            to.raw[axis] = from.raw[axis];
            width = pixels / canvas->scale;
        }
    }
    stroke_path(canvas, (Path){(const vec2s[]){from, to}, 2, false}, width, colour);
}

void canvas_polyline(Canvas *canvas, const vec2s *points, size_t count, float width, Colour colour)
{
    stroke_path(canvas, (Path){points, count, false}, width, colour);
}

void canvas_stroke_polygon(Canvas *canvas, const vec2s *points, size_t count, float width,
                           Colour colour)
{
    stroke_path(canvas, (Path){points, count, true}, width, colour);
}

// Positive for a polygon that runs clockwise on the screen.
static float signed_area(Path path)
{
    float twice = 0;
    for (size_t i = 2; i < path.count; i++) {
        twice += glms_vec2_cross(glms_vec2_sub(path.points[i - 1], path.points[0]),
                                 glms_vec2_sub(path.points[i], path.points[0]));
    }
    return twice / 2;
}

// A solid core, and a fringe that fades out over the pixel that the edge runs through.
void canvas_fill_polygon(Canvas *canvas, const vec2s *points, size_t count, Colour colour)
{
    Path path = {points, count, true};
    float area = signed_area(path);
    if (count < 3 || area == 0 || colour.alpha <= 0) {
        return;
    }
    float perimeter = path_length(path) + glms_vec2_distance(points[0], points[count - 1]);
    float thickness = 2 * fabsf(area) / perimeter * canvas->scale;
    float core_inset = copysignf(float_min(thickness / 2, 0.5F), area);
    colour = colour_faded(colour, float_min(thickness, 1));

    CanvasVertex hub;
    CanvasVertex fringe[4];
    for (size_t step = 0; step <= count; step++) {
        vec2s mitre = mitre_at(path, step % count);
        vec2s point = glms_vec2_scale(points[step % count], canvas->scale);
        fringe[2] = canvas_solid_vertex(canvas, offset_by(point, mitre, core_inset), colour);
        fringe[3] = fringe[2];
        fringe[3].position = offset_by(point, mitre, -copysignf(0.5F, area));
        fringe[3].across = 1;
        if (step == 0) {
            hub = fringe[2];
        } else {
            canvas_add_quad(canvas, fringe);
        }
        if (step >= 2 && step < count) {
            canvas_add_triangle(canvas, &hub, &fringe[1], &fringe[2]);
        }
        fringe[0] = fringe[3];
        fringe[1] = fringe[2];
    }
}

void canvas_fill_facet(Canvas *canvas, const vec2s *points, size_t count, Colour colour)
{
    for (size_t i = 2; i < count; i++) {
        const size_t indices[3] = {0, i - 1, i};
        CanvasVertex corners[3];
        for (int j = 0; j < 3; j++) {
            vec2s position = glms_vec2_scale(points[indices[j]], canvas->scale);
            corners[j] = canvas_solid_vertex(canvas, position, colour);
        }
        canvas_add_triangle(canvas, &corners[0], &corners[1], &corners[2]);
    }
}

// In pixels. A rectangle with any size at all keeps at least one.
static Rect snapped(const Canvas *canvas, Rect rect)
{
    float left = roundf(rect.x * canvas->scale);
    float top = roundf(rect.y * canvas->scale);
    return (Rect){left, top, float_max(roundf((rect.x + rect.width) * canvas->scale) - left, 1),
                  float_max(roundf((rect.y + rect.height) * canvas->scale) - top, 1)};
}

// The colours run clockwise from the top left.
static void shade_pixels(Canvas *canvas, Rect box, const Colour colours[4])
{
    // A warp takes it off the pixels, so there its edges are smoothed as a stroke's are.
    box = canvas->warp.active ? rect_inset(box, -0.5F) : box;
    CanvasVertex corners[4] = {
        canvas_solid_vertex(canvas, vec2_at(box.x, box.y), colours[0]),
        canvas_solid_vertex(canvas, vec2_at(box.x + box.width, box.y), colours[1]),
        canvas_solid_vertex(canvas, vec2_at(box.x + box.width, box.y + box.height), colours[2]),
        canvas_solid_vertex(canvas, vec2_at(box.x, box.y + box.height), colours[3]),
    };
    for (int i = 0; canvas->warp.active && i < 4; i++) {
        corners[i].half_length = box.width / 2;
        corners[i].half_width = box.height / 2;
        corners[i].along = corners[i].position.x - rect_centre(box).x;
        corners[i].across = corners[i].position.y - rect_centre(box).y;
    }
    canvas_add_quad(canvas, corners);
}

void canvas_gradient_across(Canvas *canvas, Rect rect, Colour left, Colour right)
{
    if (rect.width > 0 && rect.height > 0) {
        shade_pixels(canvas, snapped(canvas, rect), (const Colour[]){left, right, right, left});
    }
}

void canvas_gradient_down(Canvas *canvas, Rect rect, Colour top, Colour bottom)
{
    if (rect.width > 0 && rect.height > 0) {
        shade_pixels(canvas, snapped(canvas, rect), (const Colour[]){top, top, bottom, bottom});
    }
}

void canvas_fill_rect(Canvas *canvas, Rect rect, Colour colour)
{
    canvas_gradient_down(canvas, rect, colour, colour);
}

void canvas_stroke_rect(Canvas *canvas, Rect rect, float width, Colour colour)
{
    Rect box = snapped(canvas, rect);
    float edge = float_max(roundf(width * canvas->scale), 1);
    float between = float_max(box.height - 2 * edge, 0);
    const Rect sides[4] = {
        {box.x, box.y, box.width, edge},
        {box.x, box.y + box.height - edge, box.width, edge},
        {box.x, box.y + edge, edge, between},
        {box.x + box.width - edge, box.y + edge, edge, between},
    };
    for (int i = 0; i < 4; i++) {
        shade_pixels(canvas, sides[i], (const Colour[]){colour, colour, colour, colour});
    }
}

// Both ends are among the points, so a whole turn has one to spare.
static size_t trace_curve(const Canvas *canvas, vec2s centre, vec2s radii, float from_angle,
                          float to_angle, vec2s points[MOST_CURVE_STEPS + 1])
{
    float radius_pixels = float_max(float_max(radii.x, radii.y) * canvas->scale, 1);
    float step_angle = sqrtf(8 * CURVE_ERROR_PIXELS / radius_pixels);
    size_t steps =
        (size_t)float_clamp(ceilf(fabsf(to_angle - from_angle) / step_angle), 1, MOST_CURVE_STEPS);
    for (size_t i = 0; i <= steps; i++) {
        float angle = float_lerp(from_angle, to_angle, (float)i / (float)steps);
        points[i] = vec2_at(centre.x + radii.x * sinf(angle), centre.y - radii.y * cosf(angle));
    }
    return steps + 1;
}

void canvas_arc(Canvas *canvas, vec2s centre, float radius, float from_angle, float to_angle,
                float width, Colour colour)
{
    vec2s points[MOST_CURVE_STEPS + 1];
    size_t count =
        trace_curve(canvas, centre, vec2_at(radius, radius), from_angle, to_angle, points);
    canvas_polyline(canvas, points, count, width, colour);
}

void canvas_stroke_ellipse(Canvas *canvas, vec2s centre, vec2s radii, float width, Colour colour)
{
    vec2s points[MOST_CURVE_STEPS + 1];
    size_t count = trace_curve(canvas, centre, radii, 0, (float)TAU, points);
    canvas_stroke_polygon(canvas, points, count - 1, width, colour);
}

void canvas_fill_ellipse(Canvas *canvas, vec2s centre, vec2s radii, Colour colour)
{
    vec2s points[MOST_CURVE_STEPS + 1];
    size_t count = trace_curve(canvas, centre, radii, 0, (float)TAU, points);
    canvas_fill_polygon(canvas, points, count - 1, colour);
}

void canvas_stroke_circle(Canvas *canvas, vec2s centre, float radius, float width, Colour colour)
{
    canvas_stroke_ellipse(canvas, centre, vec2_at(radius, radius), width, colour);
}

void canvas_fill_circle(Canvas *canvas, vec2s centre, float radius, Colour colour)
{
    canvas_fill_ellipse(canvas, centre, vec2_at(radius, radius), colour);
}
