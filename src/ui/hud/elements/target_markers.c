// Marks on the target in the scene: brackets, the chosen part, the lock and the lead points.
#include "ui/hud/elements/elements.h"

#define SMALLEST_HALF_BRACKET 14.0F
#define ACQUIRE_SECONDS 0.2
#define CAPTION_PITCH 13.0F
#define WIDEST_CAPTION 150.0F
#define LEAD_RADIUS 6.5F
#define ON_LEAD_DISTANCE 14.0F // from the reticle, which is about what the guns can swivel

// The screen's box round the ship's own, or round its centre once some of it is behind the camera.
static Rect bracket_box(const Pen *pen, const Pose *pose, vec2s centre)
{
    const Aabb *box = &view_model_of(pen->view, pen->target)->box;
    vec2s low = centre;
    vec2s high = centre;
    for (unsigned corner = 0; corner < 8; corner++) {
        Spot spot =
            pen_project(pen, pose_to_world(pose, dvec3_scale(box_corner(box, corner), 0.85)));
        if (spot.ahead) {
            low = glms_vec2_minv(low, spot.at);
            high = glms_vec2_maxv(high, spot.at);
        }
    }
    float largest = pen->layout.screen.height * 0.3F;
    float swell = 26 * pen_fade(pen, pen->memory->target_chosen, ACQUIRE_SECONDS);
    float left = float_clamp(centre.x - low.x + 3, SMALLEST_HALF_BRACKET, largest) + swell;
    float top = float_clamp(centre.y - low.y + 3, SMALLEST_HALF_BRACKET, largest) + swell;
    float right = float_clamp(high.x - centre.x + 3, SMALLEST_HALF_BRACKET, largest) + swell;
    float bottom = float_clamp(high.y - centre.y + 3, SMALLEST_HALF_BRACKET, largest) + swell;
    return (Rect){centre.x - left, centre.y - top, left + right, top + bottom};
}

// Bit 0 picks the right side and bit 1 the bottom.
static vec2s corner_of(Rect box, unsigned corner)
{
    return vec2_at(box.x + (corner & 1U ? box.width : 0), box.y + (corner & 2U ? box.height : 0));
}

static void draw_brackets(const Pen *pen, Rect box, float width, Colour colour)
{
    float arm = float_clamp(float_min(box.width, box.height) / 4, 4, 16);
    for (unsigned i = 0; i < 4; i++) {
        vec2s inwards = vec2_at(i & 1U ? -arm : arm, i & 2U ? -arm : arm);
        vec2s corner = corner_of(box, i);
        const vec2s points[] = {vec2_moved(corner, inwards.x, 0), corner,
                                vec2_moved(corner, 0, inwards.y)};
        canvas_polyline(pen->canvas, points, COUNT_OF(points), width, colour);
    }
}

// Under the brackets: shields over hull, the range and the chosen part. Over them: lock and name.
static void draw_captions(const Pen *pen, Rect box, Colour colour)
{
    const float width = 2 * SMALLEST_HALF_BRACKET;
    const ViewShip *ship = pen->target;
    const ViewTarget *target = &pen->view->cockpit.target;
    vec2s below = vec2_at(box.x + box.width / 2, box.y + box.height + 5);
    pen_condition(pen, (Rect){below.x - width / 2, below.y, width, 5}, ship);
    char range[HUD_NUMBER_SIZE];
    hud_format_range(range, target->range);
    TextStyle style = pen_text(SMALL_TEXT, colour, ALIGN_CENTRE);
    style.max_width = WIDEST_CAPTION;
    canvas_text(pen->canvas, vec2_moved(below, 0, CAPTION_PITCH + 2), &style, range);

    vec2s above = vec2_at(below.x, box.y - CAPTION_PITCH - 3);
    if (target->lock >= 1 && pen->view->cockpit.missile_rounds > 0) {
        pen_label(pen, above, pen->theme->caution, ALIGN_CENTRE, "Lock");
        above.y -= CAPTION_PITCH;
    }
    if (ship->is_player || ship->status == SHIP_SURRENDERED) {
        canvas_text(pen->canvas, above, &style,
                    ship->status == SHIP_SURRENDERED ? "surrendered" : ship->name);
    }
    if (target->part != NO_PART) {
        char title[VIEW_NAME_SIZE];
        hud_part_title(title, &view_model_of(pen->view, ship)->parts[target->part]);
        style.colour = pen->theme->caution;
        canvas_text(pen->canvas, vec2_moved(below, 0, 2 * CAPTION_PITCH + 2), &style, title);
    }
}

static void draw_part_mark(const Pen *pen, uint32_t index, Spot spot)
{
    const ViewPart *part = &view_model_of(pen->view, pen->target)->parts[index];
    float half = float_clamp(part->solid.radius * spot.units_a_metre, 8, 40);
    Rect box = {spot.at.x - half, spot.at.y - half, 2 * half, 2 * half};
    draw_brackets(pen, box, FIRM_LINE, pen->theme->caution);
}

// Four darts close on the corners of the box as the lock builds, and fill when it is made.
static void draw_lock(const Pen *pen, Rect box, float lock)
{
    const float farthest = 30;
    bool locked = lock >= 1;
    Rect closing = rect_inset(box, -3 - farthest * (1 - lock));
    for (unsigned i = 0; i < 4; i++) {
        vec2s corner = corner_of(closing, i);
        vec2s inwards = vec2_at(i & 1U ? -1 : 1, i & 2U ? -1 : 1);
        pen_dart(pen, corner, vec2_bearing(vec2_at(0, 0), inwards), 9, locked,
                 colour_faded(pen->theme->caution, locked ? 1 : 0.4F + 0.5F * lock));
    }
}

// Broken while the guns cannot reach it, whole when they can, and filled when they are on it.
static void draw_lead(const Pen *pen, Spot source, DVec3 point, bool in_range, Colour colour)
{
    Spot lead = pen_project(pen, point);
    if (!lead.on_screen) {
        return;
    }
    float apart = glms_vec2_distance(source.at, lead.at);
    if (source.on_screen && apart > SMALLEST_HALF_BRACKET + LEAD_RADIUS + 6) {
        float angle = vec2_bearing(source.at, lead.at);
        canvas_line(pen->canvas, vec2_polar(source.at, angle, SMALLEST_HALF_BRACKET + 2),
                    vec2_polar(lead.at, angle, -LEAD_RADIUS - 2), THIN_LINE,
                    colour_faded(colour, in_range ? 0.45F : 0.25F));
    }
    if (!in_range) {
        for (int i = 0; i < 4; i++) {
            float middle = (float)PI / 2 * ((float)i + 0.5F);
            canvas_arc(pen->canvas, lead.at, LEAD_RADIUS, middle - 0.4F, middle + 0.4F, 1.2F,
                       colour_faded(colour, 0.7F));
        }
        return;
    }
    if (glms_vec2_distance(lead.at, hud_reticle_spot(pen).at) < ON_LEAD_DISTANCE) {
        canvas_fill_circle(pen->canvas, lead.at, LEAD_RADIUS, colour_faded(colour, 0.4F));
    }
    canvas_stroke_circle(pen->canvas, lead.at, LEAD_RADIUS, FIRM_LINE, colour);
    canvas_fill_circle(pen->canvas, lead.at, 1.5F, colour);
}

static void draw_torpedo(const Pen *pen)
{
    const ViewTorpedo *torpedo = &pen->view->cockpit.torpedo;
    if (!(torpedo->lead.shown || torpedo->targeted) ||
        torpedo->missile >= pen->view->missile_count) {
        return;
    }
    const ViewMissile *missile = &pen->view->missiles[torpedo->missile];
    const ViewBolt *shot = &missile->shot;
    DVec3 position = view_moving_position(pen->view, shot->position, shot->velocity);
    Spot spot = pen_project(pen, position);
    Colour colour = pen->theme->caution;
    if (torpedo->targeted && spot.on_screen) {
        const float half = SMALLEST_HALF_BRACKET + 10;
        draw_brackets(pen, (Rect){spot.at.x - half, spot.at.y - half, 2 * half, 2 * half}, 2,
                      colour);
    } else if (torpedo->targeted) {
        float angle = vec2_bearing(pen->layout.centre, spot.at);
        pen_dart(pen, pen_arrow_ring(pen, angle, 18), angle, 21, true, colour);
    }
    if (spot.on_screen) {
        pen_arrowhead(pen, vec2_moved(spot.at, 0, -11), 0, 19, false, colour);
        pen_label(pen, vec2_moved(spot.at, 0, torpedo->targeted ? 34 : 16), colour, ALIGN_CENTRE,
                  missile->mine == VIEW_NOT_A_MINE ? "Torpedo" : "Mine");
    }
    if (torpedo->lead.shown) {
        draw_lead(pen, spot, dvec3_add(position, torpedo->lead.offset), torpedo->lead.in_range,
                  colour);
    }
}

void hud_draw_target_marks(const Pen *pen)
{
    draw_torpedo(pen);
    if (!pen->target) {
        return;
    }
    const ViewTarget *target = &pen->view->cockpit.target;
    Allegiance allegiance = hud_allegiance(pen->view, pen->target);
    Colour bright = colour_mix(pen_allegiance_colour(pen, allegiance), pen->theme->ink, 0.2F);
    Pose pose = view_ship_pose(pen->view, pen->target);
    Spot centre = pen_project(pen, pose.position);
    Spot aimed = pen_project(pen, view_part_position(pen->view, pen->target, target->part));
    if (centre.on_screen) {
        Rect box = bracket_box(pen, &pose, centre.at);
        draw_brackets(pen, box, 2, bright);
        draw_captions(pen, box, bright);
        if (target->lock > 0 && pen->view->cockpit.missile_rounds > 0) {
            draw_lock(pen, box, target->lock);
        }
    }
    if (aimed.on_screen && target->part != NO_PART) {
        draw_part_mark(pen, target->part, aimed);
    }

    if (target->lead.shown && allegiance != ALLEGIANCE_FRIEND) {
        draw_lead(pen, aimed, dvec3_add(pose.position, target->lead.offset), target->lead.in_range,
                  bright);
    }
}
