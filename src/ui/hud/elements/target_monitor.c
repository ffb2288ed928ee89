// The target monitor: who the target is, how it faces the viewer, and what state it is in.
#include "ui/hud/elements/elements.h"
#include "ui/hud/schematic.h"
#include "ui/hud/shield_square.h"

#define HEADING_HEIGHT 28.0F
#define PICTURE_WIDTH 124.0F
#define SQUARE_SIDE 50.0F
#define ROW_PITCH 17.0F
#define VALUE_INDENT 44.0F
#define ARMOUR_REMARK_SECONDS 2.0

static void draw_no_target(const Pen *pen)
{
    Rect box = pen->layout.monitor;
    box.y += box.height - HEADING_HEIGHT;
    box.height = HEADING_HEIGHT;
    pen_plate(pen, box, pen->theme->dim);
    vec2s at = vec2_at(box.x + PLATE_PADDING, box.y + box.height / 2 + 1);
    bool blind = pen->view->cockpit.sensor_range <= 0;
    pen_label(pen, at, pen->theme->dim, ALIGN_LEFT, blind ? "No sensors" : "No target");
    at.x = box.x + box.width - PLATE_PADDING;
    if (!blind) {
        pen_key_hint(pen, at, ACTION_TARGET_HOSTILE, "nearest hostile");
    }
}

static void draw_torpedo(const Pen *pen, const ViewMissile *missile)
{
    Rect box = pen->layout.monitor;
    box.y += box.height - 2 * HEADING_HEIGHT;
    box.height = 2 * HEADING_HEIGHT;
    pen_plate(pen, box, pen->theme->caution);
    vec2s at = vec2_at(box.x + PLATE_PADDING, box.y + 18);
    float width = box.width - 2 * PLATE_PADDING;
    TextStyle style = pen_text(BODY_TEXT + 1, pen->theme->caution, ALIGN_LEFT);
    style.typeface = TYPEFACE_BOLD;
    style.max_width = width * 0.7F;
    canvas_text(pen->canvas, at, &style, pen->view->weapons[missile->shot.weapon].title);
    char range[HUD_NUMBER_SIZE];
    hud_format_range(range, dvec3_distance(missile->shot.position, pen->eye.position));
    style = pen_text(LARGE_TEXT, pen->theme->ink, ALIGN_RIGHT);
    canvas_text(pen->canvas, vec2_moved(at, width, 0), &style, range);

    const ViewShip *prey = view_find_present(pen->view, missile->target);
    if (prey) {
        hud_format_range(range, dvec3_distance(missile->shot.position, prey->current.position));
        style = pen_text(BODY_TEXT, pen->theme->dim, ALIGN_LEFT);
        style.max_width = width;
        canvas_textf(pen->canvas, vec2_moved(at, 0, 21), &style, "%s from %s", range,
                     prey == pen->own ? "you" : prey->name);
    }
}

static void draw_heading(const Pen *pen, Rect inner, Allegiance allegiance)
{
    Colour colour = pen_allegiance_colour(pen, allegiance);
    vec2s at = vec2_at(inner.x, inner.y + 6);
    pen_symbol(pen, vec2_moved(at, 4, 0), 4.5F, allegiance, true, colour);
    TextStyle style = pen_text(BODY_TEXT + 1, colour, ALIGN_LEFT);
    style.typeface = TYPEFACE_BOLD;
    style.max_width = inner.width * 0.55F;
    float taken = 14 + canvas_text(pen->canvas, vec2_moved(at, 14, 0), &style, pen->target->name);
    if (pen->target->mark != VIEW_MARK_NONE) {
        pen_goal_mark(pen, vec2_moved(at, taken + 10, 6), 12, pen->target->mark);
        taken += 18;
    }
    style = pen_text(SMALL_TEXT, pen->theme->dim, ALIGN_RIGHT);
    style.max_width = inner.width - taken - 8;
    canvas_text(pen->canvas, vec2_moved(at, inner.width, 0), &style,
                view_model_of(pen->view, pen->target)->title);
}

// As it looks from the viewer's ship, so that the picture tells which way it is heading.
static Quat turn_to_viewer(const Pen *pen)
{
    Pose pose = view_ship_pose(pen->view, pen->target);
    DVec3 sight = dvec3_direction(dvec3_sub(pose.position, pen->eye.position), DVEC3_FORWARD);
    Quat eye = quat_facing(sight, quat_rotate(pen->eye.orientation, DVEC3_UP));
    return quat_multiply(quat_inverse(eye), pose.orientation);
}

// A pointer outside the square shows which of its shields the viewer's fire would meet.
static void draw_shields(const Pen *pen, Rect square)
{
    shield_square_draw(pen, square, pen->target,
                       (ShieldSquareLook){.times_hit = pen->memory->target_sides_hit});
    Pose pose = view_ship_pose(pen->view, pen->target);
    DVec3 viewer = pose_to_local(&pose, pen->eye.position);
    float angle = (float)atan2(viewer.x, -viewer.z);
    float to_edge = square.width / 2 / float_max(fabsf(sinf(angle)), fabsf(cosf(angle)));
    pen_dart(pen, vec2_polar(rect_centre(square), angle, to_edge + 1), angle + (float)PI, 8, true,
             pen->theme->ink);
}

static void draw_motion(const Pen *pen, vec2s right)
{
    const ViewTarget *target = &pen->view->cockpit.target;
    char range[HUD_NUMBER_SIZE];
    hud_format_range(range, target->range);
    TextStyle style = pen_text(LARGE_TEXT, pen->theme->ink, ALIGN_RIGHT);
    canvas_text(pen->canvas, vec2_moved(right, 0, 7), &style, range);
    style.size = BODY_TEXT;
    canvas_textf(pen->canvas, vec2_moved(right, 0, 27), &style, "%.0f m/s",
                 fabs(target->closing_speed));
    style = pen_text(SMALL_TEXT, pen->theme->dim, ALIGN_RIGHT);
    canvas_text(pen->canvas, vec2_moved(right, 0, 41), &style,
                target->closing_speed > -0.5 ? "closing" : "opening");
}

// The chosen part, or else the most telling thing about the ship.
static void draw_remark(const Pen *pen, vec2s at, float width)
{
    const ViewShip *ship = pen->target;
    const ViewModel *model = view_model_of(pen->view, ship);
    uint32_t part = pen->view->cockpit.target.part;
    TextStyle style = pen_text(SMALL_TEXT, pen->theme->caution, ALIGN_LEFT);
    style.max_width = width;
    if (part != NO_PART) {
        char title[VIEW_NAME_SIZE];
        hud_part_title(title, &model->parts[part]);
        canvas_textf(pen->canvas, at, &style, "%s %d%%", title, hud_percent(ship->fractions[part]));
        return;
    }
    bool armoured = pen_fade(pen, pen->memory->target_armour_struck, ARMOUR_REMARK_SECONDS) > 0;
    const char *remark = ship->status == SHIP_SURRENDERED               ? "Surrendered"
                         : ship->jump > 0                               ? "Jumping out"
                         : ship->invulnerable                           ? "Spawn protection"
                         : armoured                                     ? "Armour stops your shots"
                         : pen_system_is_lost(pen, ship, SYSTEM_ENGINE) ? "Engines lost"
                         : ship->systems[SYSTEM_ENGINE] <= 0            ? "Engines knocked out"
                         : view_ship_is_enemy(pen->view, ship) && ship->target == pen->own->handle
                             ? "Targeting you"
                             : "";
    canvas_text(pen->canvas, at, &style, remark);
}

void hud_draw_target_monitor(const Pen *pen)
{
    const ViewShip *ship = pen->target;
    const ViewTorpedo *torpedo = &pen->view->cockpit.torpedo;
    if (!ship && torpedo->targeted && torpedo->missile < pen->view->missile_count) {
        draw_torpedo(pen, &pen->view->missiles[torpedo->missile]);
        return;
    }
    if (!ship) {
        draw_no_target(pen);
        return;
    }
    Allegiance allegiance = hud_allegiance(pen->view, ship);
    Rect inner = rect_inset(pen->layout.monitor, PLATE_PADDING);
    pen_plate(pen, pen->layout.monitor, pen_allegiance_colour(pen, allegiance));
    draw_heading(pen, inner, allegiance);

    float top = inner.y + HEADING_HEIGHT - 4;
    float right = inner.x + inner.width;
    Rect picture = {inner.x, top, PICTURE_WIDTH - 12, inner.y + inner.height - top};
    schematic_draw(pen, picture, ship, turn_to_viewer(pen), pen->view->cockpit.target.part);
    draw_shields(pen, (Rect){inner.x + PICTURE_WIDTH, top + 3, SQUARE_SIDE, SQUARE_SIDE});
    draw_motion(pen, vec2_at(right, top + 1));

    Rect row = {inner.x + PICTURE_WIDTH, top + SQUARE_SIDE + 11, inner.width - PICTURE_WIDTH,
                ROW_PITCH};
    pen_hull_gauge(pen, row, ship->hull);
    vec2s at = vec2_at(row.x, row.y + 1.5F * ROW_PITCH);
    if (ship->pilot.present && ship->status == SHIP_FLYING) {
        pen_label(pen, at, pen->theme->dim, ALIGN_LEFT, "Morale");
        pen_morale(pen, vec2_moved(at, VALUE_INDENT + 8, 0), &ship->pilot);
        at.y += ROW_PITCH;
    }
    draw_remark(pen, at, row.width);
}
