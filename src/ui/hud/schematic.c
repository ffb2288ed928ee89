#include "ui/hud/schematic.h"

#include <stdlib.h>

#include "collision/shapes/compound.h"
#include "ui/hud/pen_symbols.h"

enum {
    MOST_VERTICES = 256 // of one solid
};

#define SMALLEST_SHADED_RADIUS 2.0F // units; a smaller part is a speck, shown only when it matters
#define WHOLE_FRACTION 0.995F

typedef struct Projection {
    DMat3 turn;
    vec2s origin;
    float units_a_metre;
} Projection;

typedef struct Layer {
    float height;
    uint32_t part;
} Layer;

static vec2s project(const Projection *projection, vec3s point)
{
    DVec3 turned = dmat3_apply(&projection->turn, dvec3_from_float(point));
    return vec2_moved(projection->origin, (float)turned.x * projection->units_a_metre,
                      -(float)turned.y * projection->units_a_metre);
}

// As large as fits, but not so large, seen end on, that the ship would seem to swell as it turns.
static Projection fit_projection(const ViewModel *model, Quat turn, Rect box)
{
    Projection projection = {quat_to_matrix(turn), vec2_at(0, 0), 1};
    vec2s low = vec2_at(INFINITY, INFINITY);
    vec2s high = vec2_at(-INFINITY, -INFINITY);
    for (uint32_t i = 0; i < model->part_count; i++) {
        const Solid *solid = &model->parts[i].solid;
        for (uint32_t j = 0; j < solid->vertex_count; j++) {
            vec2s point = project(&projection, solid->vertices[j]);
            low = glms_vec2_minv(low, point);
            high = glms_vec2_maxv(high, point);
        }
    }
    float fitting = float_min(box.width / (high.x - low.x), box.height / (high.y - low.y));
    projection.units_a_metre =
        float_min(fitting, 1.4F * float_max(box.width, box.height) / model->radius);
    vec2s middle = glms_vec2_scale(glms_vec2_add(low, high), projection.units_a_metre / 2);
    projection.origin = glms_vec2_sub(rect_centre(box), middle);
    return projection;
}

static int compare_points(const void *a, const void *b)
{
    const vec2s *first = a;
    const vec2s *second = b;
    if (first->x != second->x) {
        return first->x < second->x ? -1 : 1;
    }
    return (first->y > second->y) - (first->y < second->y);
}

// The convex hull, by Andrew's monotone chain. It sorts the points.
static size_t outline_of(vec2s *points, size_t count, vec2s outline[2 * MOST_VERTICES])
{
    const float straight = 1e-3F; // square units; a corner with less area is dropped
    qsort(points, count, sizeof *points, compare_points);
    size_t kept = 0;
    for (int half = 0; half < 2; half++) {
        size_t start = kept;
        for (size_t i = 0; i < count; i++) {
            vec2s point = points[half == 0 ? i : count - 1 - i];
            while (kept >= start + 2 &&
                   glms_vec2_cross(glms_vec2_sub(outline[kept - 1], outline[kept - 2]),
                                   glms_vec2_sub(point, outline[kept - 2])) <= straight) {
                kept--;
            }
            outline[kept++] = point;
        }
        kept -= kept > start;
    }
    return kept;
}

static void draw_faces(const Pen *pen, const Projection *projection, const Solid *solid,
                       const vec2s *points, Colour lit)
{
    const DVec3 light = {-0.42, 0.57, 0.71};
    Colour dark = pen->theme->plate;
    dark.alpha = 1;
    for (uint32_t i = 0; i < solid->face_count; i++) {
        const Face *face = &solid->faces[i];
        DVec3 normal = dmat3_apply(&projection->turn, dvec3_from_float(face->normal));
        if (normal.z <= 0.01 || face->corner_count > MOST_VERTICES) {
            continue;
        }
        vec2s corners[MOST_VERTICES];
        for (uint32_t j = 0; j < face->corner_count; j++) {
            corners[j] = points[solid->corners[face->first_corner + j]];
        }
        float brightness = 0.35F + 0.65F * (float)scalar_max(dvec3_dot(normal, light), 0);
        canvas_fill_facet(pen->canvas, corners, face->corner_count,
                          colour_mix(dark, lit, brightness));
    }
}

static Colour tint_of(const Theme *theme, float fraction)
{
    return fraction > WHOLE_FRACTION ? theme->dim
                                     : colour_mix(theme->hostile, theme->caution, fraction);
}

// False for a part too small to have a shape.
static bool project_solid(const Projection *projection, const Solid *solid,
                          vec2s points[MOST_VERTICES])
{
    if (solid->radius * projection->units_a_metre < SMALLEST_SHADED_RADIUS ||
        solid->vertex_count > MOST_VERTICES) {
        return false;
    }
    for (uint32_t i = 0; i < solid->vertex_count; i++) {
        points[i] = project(projection, solid->vertices[i]);
    }
    return true;
}

static void draw_outline(const Pen *pen, const Projection *projection, const Solid *solid,
                         Colour colour)
{
    vec2s points[MOST_VERTICES];
    if (!project_solid(projection, solid, points)) {
        canvas_fill_circle(pen->canvas, project(projection, solid->centre), 1.4F, colour);
        return;
    }
    vec2s outline[2 * MOST_VERTICES];
    size_t count = outline_of(points, solid->vertex_count, outline);
    canvas_stroke_polygon(pen->canvas, outline, count, 0.8F * THIN_LINE, colour);
}

// Whole parts are dark, hurt ones glow, and dead ones are hollow, which shows without colour too.
static void draw_part(const Pen *pen, const Projection *projection, const Solid *solid,
                      float fraction, bool marked)
{
    const Theme *theme = pen->theme;
    vec2s points[MOST_VERTICES];
    if (!project_solid(projection, solid, points)) {
        return;
    }
    bool whole = fraction > WHOLE_FRACTION;
    float glow = fraction <= 0 ? 0.08F : whole ? 0.34F : 0.5F + 0.45F * (1 - fraction);
    Colour tint = marked && whole ? theme->ink : tint_of(theme, fraction);
    Colour lit = colour_mix(theme->plate, tint, marked ? 0.9F : glow);
    lit.alpha = 1;
    draw_faces(pen, projection, solid, points, lit);
    draw_outline(pen, projection, solid, colour_faded(tint, 0.75F));
}

static int compare_layers(const void *a, const void *b)
{
    const Layer *first = a;
    const Layer *second = b;
    if (first->height != second->height) {
        return first->height < second->height ? -1 : 1;
    }
    return first->part < second->part ? -1 : 1;
}

void schematic_draw(const Pen *pen, Rect box, const ViewShip *ship, Quat turn, uint32_t marked_part)
{
    const ViewModel *model = view_model_of(pen->view, ship);
    Projection projection = fit_projection(model, turn, box);
    Layer layers[COMPOUND_MAX_PARTS];
    uint32_t count = 0;
    PartMask attached = part_mask_without(part_mask_of_first(model->part_count), ship->lost);
    FOR_EACH_PART (i, &attached) {
        DVec3 centre = dvec3_from_float(model->parts[i].solid.centre);
        float height = (float)dvec3_dot(projection.turn.rows[2], centre);
        layers[count++] = (Layer){i == marked_part ? INFINITY : height, i};
    }
    qsort(layers, count, sizeof *layers, compare_layers);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t part = layers[i].part;
        draw_part(pen, &projection, &model->parts[part].solid, ship->fractions[part],
                  part == marked_part);
    }
    // Damage shows through whatever is in front of it.
    FOR_EACH_PART (i, &attached) {
        if (ship->fractions[i] <= WHOLE_FRACTION) {
            draw_outline(pen, &projection, &model->parts[i].solid,
                         colour_faded(tint_of(pen->theme, ship->fractions[i]), 0.8F));
        }
    }
    if (marked_part < model->part_count) {
        const Solid *solid = &model->parts[marked_part].solid;
        float radius = float_clamp(solid->radius * projection.units_a_metre + 3, 6, 14);
        canvas_stroke_circle(pen->canvas, project(&projection, solid->centre), radius, THIN_LINE,
                             pen->theme->caution);
    }
}
