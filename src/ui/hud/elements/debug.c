// The debug overlay: bounds, parts, contact points and normals, the sweep's counts, and what each
// pilot has in mind.
#include "ui/hud/elements/elements.h"

enum {
    MOST_SHIPS = 32,
    MOST_PARTS = 500 // in one frame, nearest ships first
};

#define NEAR_PLANE_METRES 0.5
#define SMALLEST_PART_RADIUS 3.0F // units
#define CONTACT_SECONDS 4.0
#define NORMAL_LENGTH 46.0F // units
#define LABEL_WIDTH 110.0F
#define LABEL_HEIGHT 26.0F
#define ROW_PITCH 15.0F

// What is left to spend in a frame, and the places that labels have taken.
typedef struct Overlay {
    uint32_t parts_left;
    vec2s labels[MOST_SHIPS + 1];
    uint32_t label_count;
} Overlay;

// The part of it that lies in front of the camera.
static void draw_segment(const Pen *pen, DVec3 from, DVec3 to, Colour colour)
{
    const Camera *camera = pen->frame->camera;
    DVec3 forward = quat_rotate(camera->orientation, DVEC3_FORWARD);
    double from_depth = dvec3_dot(dvec3_sub(from, camera->position), forward) - NEAR_PLANE_METRES;
    double to_depth = dvec3_dot(dvec3_sub(to, camera->position), forward) - NEAR_PLANE_METRES;
    if (from_depth < 0 && to_depth < 0) {
        return;
    }
    if (from_depth < 0 || to_depth < 0) {
        DVec3 crossing = dvec3_lerp(from, to, from_depth / (from_depth - to_depth));
        *(from_depth < 0 ? &from : &to) = crossing;
    }
    canvas_line(pen->canvas, pen_project(pen, from).at, pen_project(pen, to).at, THIN_LINE, colour);
}

static void draw_box(const Pen *pen, const Pose *pose, const Aabb *box, Colour colour)
{
    for (unsigned corner = 0; corner < 8; corner++) {
        for (unsigned axis = 1; axis < 8; axis <<= 1U) {
            if (!(corner & axis)) {
                draw_segment(pen, pose_to_world(pose, box_corner(box, corner)),
                             pose_to_world(pose, box_corner(box, corner | axis)), colour);
            }
        }
    }
}

// Each edge is in two faces, which run along it opposite ways.
static void draw_solid(const Pen *pen, const Pose *pose, const Solid *solid, Colour colour)
{
    for (uint32_t i = 0; i < solid->face_count; i++) {
        const uint16_t *corners = &solid->corners[solid->faces[i].first_corner];
        uint32_t count = solid->faces[i].corner_count;
        for (uint32_t j = 0; j < count; j++) {
            uint16_t from = corners[j];
            uint16_t to = corners[(j + 1) % count];
            if (from < to) {
                draw_segment(pen, pose_to_world(pose, dvec3_from_float(solid->vertices[from])),
                             pose_to_world(pose, dvec3_from_float(solid->vertices[to])), colour);
            }
        }
    }
}

// Moves a label down until it is clear of those before it.
static vec2s place_label(Overlay *overlay, vec2s at)
{
    for (uint32_t i = 0; i < overlay->label_count;) {
        vec2s other = overlay->labels[i++];
        if (fabsf(other.x - at.x) < LABEL_WIDTH && fabsf(other.y - at.y) < LABEL_HEIGHT - 1) {
            at.y = other.y + LABEL_HEIGHT;
            i = 0;
        }
    }
    overlay->labels[overlay->label_count++] = at;
    return at;
}

static void draw_mind(const Pen *pen, const ViewShip *ship, DVec3 position, Overlay *overlay)
{
    Spot spot = pen_project(pen, position);
    const ViewShip *target = view_find_present(pen->view, ship->target);
    Colour colour = pen_allegiance_colour(pen, hud_allegiance(pen->view, ship));
    if (target) {
        draw_segment(pen, position, view_ship_pose(pen->view, target).position,
                     colour_faded(colour, 0.25F));
    }
    if (spot.on_screen) {
        TextStyle style = pen_text(SMALL_TEXT - 1, colour, ALIGN_LEFT);
        style.typeface = TYPEFACE_MONO;
        vec2s at = place_label(overlay, vec2_moved(spot.at, 22, 0));
        canvas_line(pen->canvas, spot.at, vec2_moved(at, -2, 0), THIN_LINE,
                    colour_faded(colour, 0.5F));
        canvas_textf(pen->canvas, vec2_moved(at, 0, -6), &style, "%s %.2f", ship->pilot.pattern,
                     (double)ship->pilot.morale);
        canvas_textf(pen->canvas, vec2_moved(at, 0, 6), &style, "> %s",
                     target ? target->name : "nobody");
    }
}

static void draw_ship(const Pen *pen, const ViewShip *ship, Overlay *overlay)
{
    const ViewModel *model = view_model_of(pen->view, ship);
    Pose pose = view_ship_pose(pen->view, ship);
    Spot spot = pen_project(pen, pose.position);
    Colour bounds = colour_faded(pen->theme->caution, 0.45F);
    draw_box(pen, &pose, &model->box, bounds);
    if (spot.on_screen && model->radius * spot.units_a_metre < pen->layout.screen.height / 2) {
        canvas_stroke_circle(pen->canvas, spot.at, model->radius * spot.units_a_metre, THIN_LINE,
                             colour_faded(bounds, 0.5F));
    }
    for (uint32_t i = 0; i < model->part_count && overlay->parts_left > 0; i++) {
        const Solid *solid = &model->parts[i].solid;
        Spot part = pen_project(pen, pose_to_world(&pose, dvec3_from_float(solid->centre)));
        if (view_ship_has_part(ship, i) && part.on_screen &&
            solid->radius * part.units_a_metre > SMALLEST_PART_RADIUS) {
            draw_solid(pen, &pose, solid,
                       colour_faded(pen_health_colour(pen, ship->fractions[i]), 0.5F));
            overlay->parts_left--;
        }
    }
    if (ship->pilot.present) {
        draw_mind(pen, ship, pose.position, overlay);
    }
}

static void draw_contact_point(const Pen *pen, const ContactPoint *contact, bool newest)
{
    Colour colour =
        colour_faded(pen->theme->friendly, sqrtf(pen_fade(pen, contact->time, CONTACT_SECONDS)));
    Spot spot = pen_project(pen, contact->position);
    if (colour.alpha <= 0 || !spot.on_screen) {
        return;
    }
    double length = (double)(NORMAL_LENGTH / spot.units_a_metre);
    vec2s tip = pen_project(pen, dvec3_add_scaled(contact->position, contact->normal, length)).at;
    canvas_set_stroke_shadow(pen->canvas, 1);
    canvas_line(pen->canvas, spot.at, tip, 2, colour);
    canvas_stroke_circle(pen->canvas, spot.at, 3, 2, colour);
    pen_dart(pen, tip, vec2_bearing(spot.at, tip), 9, true, colour);
    canvas_set_stroke_shadow(pen->canvas, 0);
    if (newest) {
        TextStyle style = pen_text(SMALL_TEXT, colour, ALIGN_CENTRE);
        canvas_textf(pen->canvas, vec2_moved(tip, 0, -12), &style, "%.1f m/s",
                     contact->closing_speed);
    }
}

static void draw_counts(const Pen *pen)
{
    const View *view = pen->view;
    const BroadphaseCounts *sweep = &view->sweep;
    const struct {
        const char *name;
        uint32_t count;
        bool swept;
    } rows[] = {
        {"tick", view->tick, false},
        {"bodies", sweep->objects, false},
        {"bolts", view->bolt_count, false},
        {"missiles", view->missile_count, false},
        {"overlaps on X", sweep->axis_overlaps[0], sweep->sweep_axis == 0},
        {"overlaps on Y", sweep->axis_overlaps[1], sweep->sweep_axis == 1},
        {"overlaps on Z", sweep->axis_overlaps[2], sweep->sweep_axis == 2},
        {"columns", sweep->columns, false},
        {"cached pairs", sweep->cached_pairs, false},
        {"pairs", sweep->pairs, false},
    };
    const size_t row_count = COUNT_OF(rows);
    Rect box = pen->layout.feed;
    box.height = ROW_PITCH * (float)row_count + PLATE_PADDING;
    pen_plate(pen, box, pen->theme->caution);
    for (size_t i = 0; i < row_count; i++) {
        vec2s at = vec2_at(box.x + PLATE_PADDING, box.y + ROW_PITCH * ((float)i + 0.9F));
        TextStyle style =
            pen_text(SMALL_TEXT, rows[i].swept ? pen->theme->caution : pen->theme->dim, ALIGN_LEFT);
        canvas_textf(pen->canvas, at, &style, "%s%s", rows[i].name, rows[i].swept ? ", swept" : "");
        style.align = ALIGN_RIGHT;
        canvas_textf(pen->canvas, vec2_moved(at, box.width - 2 * PLATE_PADDING, 0), &style, "%u",
                     rows[i].count);
    }
}

void hud_draw_debug_overlay(const Pen *pen)
{
    Overlay overlay = {.parts_left = MOST_PARTS};
    if (pen->own) {
        draw_ship(pen, pen->own, &overlay);
    }
    for (uint32_t i = 0; i < u32_min(pen->contact_count, MOST_SHIPS); i++) {
        draw_ship(pen, pen->contacts[i].ship, &overlay);
    }
    uint32_t newest = (pen->memory->contact_count - 1) % HUD_CONTACT_POINTS;
    for (uint32_t i = 0; i < HUD_CONTACT_POINTS; i++) {
        draw_contact_point(pen, &pen->memory->contacts[i], i == newest);
    }
    if (!(pen->own && pen->frame->panel_open)) {
        draw_counts(pen);
    }
}
