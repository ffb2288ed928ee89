// Marks on the ships and missiles in sight, and arrows to those that matter and are not.
#include "ui/hud/elements/elements.h"

enum {
    MOST_ATTACKER_ARROWS = 4
};

#define ATTACKER_RANGE_METRES 1500.0
#define FADING_RANGE_METRES 6000.0
#define CALLSIGN_RANGE_METRES 900.0

static bool is_attacker(const Pen *pen, const SensorContact *contact)
{
    const ViewShip *ship = contact->ship;
    ShipHandle own = pen->view->cockpit.ship;
    return pen->own && view_ship_is_enemy(pen->view, ship) && ship->target == own &&
           contact->range < ATTACKER_RANGE_METRES;
}

// Friends fly together, so far away their names would only run into each other.
static bool shows_callsign(const Pen *pen, const SensorContact *contact)
{
    return contact->range < CALLSIGN_RANGE_METRES ||
           hud_allegiance(pen->view, contact->ship) != ALLEGIANCE_FRIEND;
}

// A polygon like the shell's own.
static void draw_band_mark(const Pen *pen, vec2s at, float radius)
{
    vec2s corners[PULSE_MOST_SIDES];
    uint32_t sides = u32_min(pen->own->pulse.sides, PULSE_MOST_SIDES);
    for (uint32_t i = 0; i < sides; i++) {
        corners[i] = vec2_polar(at, (float)TAU * (float)i / (float)sides, radius);
    }
    canvas_fill_polygon(pen->canvas, corners, sides, colour_faded(pen->theme->caution, 0.2F));
    canvas_stroke_polygon(pen->canvas, corners, sides, 2, pen->theme->caution);
}

vec2s hud_mark_place(const Pen *pen, const ViewShip *ship, Spot spot)
{
    float radius = view_model_of(pen->view, ship)->radius * spot.units_a_metre;
    return vec2_moved(spot.at, 0, -float_min(0.6F * radius, 60) - 9);
}

static void draw_contact(const Pen *pen, const SensorContact *contact, Spot spot)
{
    const ViewShip *ship = contact->ship;
    Allegiance allegiance = hud_allegiance(pen->view, ship);
    float radius = view_model_of(pen->view, ship)->radius * spot.units_a_metre;
    if (ship->in_pulse_band && pen->own) {
        draw_band_mark(pen, spot.at, float_clamp(radius + 12, 20, 70));
    }
    if (ship == pen->target) {
        return;
    }
    float opacity =
        float_lerp(0.95F, 0.5F, (float)scalar_min(contact->range / FADING_RANGE_METRES, 1));
    Colour colour = colour_faded(pen_allegiance_colour(pen, allegiance), opacity);
    vec2s at = hud_mark_place(pen, ship, spot);
    pen_symbol(pen, at, 4.2F, allegiance, is_attacker(pen, contact), colour);
    if (ship->is_player || (ship->has_callsign && shows_callsign(pen, contact))) {
        TextStyle style = pen_text(SMALL_TEXT, colour, ALIGN_CENTRE);
        style.max_width = 120;
        canvas_text(pen->canvas, vec2_moved(at, 0, ship->mark == VIEW_MARK_NONE ? -13 : -29),
                    &style, ship->name);
    }
}

// A mark that showed through an instrument would be read as part of it.
static bool is_behind_instrument(const Pen *pen, vec2s at)
{
    const HudLayout *layout = &pen->layout;
    bool panel = pen->frame->panel_open;
    return pen->own && (rect_contains(layout->radar, at) ||
                        (pen->target && rect_contains(layout->monitor, at)) ||
                        rect_contains(layout->status, at) ||
                        rect_contains(panel ? layout->panel : layout->weapons, at));
}

void hud_draw_contacts(const Pen *pen)
{
    for (uint32_t i = 0; i < pen->contact_count; i++) {
        const SensorContact *contact = &pen->contacts[i];
        Spot spot = pen_project(pen, contact->position);
        if (spot.on_screen && !is_behind_instrument(pen, spot.at) &&
            view_model_of(pen->view, contact->ship)->role != ROLE_SCENERY) {
            draw_contact(pen, contact, spot);
        }
    }
}

static void draw_target_arrow(const Pen *pen, Spot spot)
{
    const HudLayout *layout = &pen->layout;
    float angle = vec2_bearing(layout->centre, spot.at);
    Colour colour = pen_allegiance_colour(pen, hud_allegiance(pen->view, pen->target));
    pen_dart(pen, pen_arrow_ring(pen, angle, 18), angle, 21, true, colour);
    char range[HUD_NUMBER_SIZE];
    hud_format_range(range, pen->view->cockpit.target.range);
    TextStyle style = pen_text(SMALL_TEXT, colour, ALIGN_CENTRE);
    float clearance = 28 + 16 * fabsf(sinf(angle));
    canvas_text(pen->canvas, pen_arrow_ring(pen, angle, clearance), &style, range);
}

// Two chevrons, which nothing else has.
static void draw_missile_arrow(const Pen *pen, Spot spot)
{
    const HudLayout *layout = &pen->layout;
    Colour colour = colour_faded(pen->theme->caution, pen_throb(pen));
    if (spot.on_screen) {
        pen_arrowhead(pen, vec2_moved(spot.at, 0, -11), 0, 19, false, colour);
        return;
    }
    float angle = vec2_bearing(layout->centre, spot.at);
    for (int i = 0; i < 2; i++) {
        vec2s tip = pen_arrow_ring(pen, angle, -4 - 8 * (float)i);
        const vec2s chevron[] = {vec2_polar(tip, angle + 0.9F, -12), tip,
                                 vec2_polar(tip, angle - 0.9F, -12)};
        canvas_polyline(pen->canvas, chevron, COUNT_OF(chevron), 2.4F, colour);
    }
}

void hud_draw_arrows(const Pen *pen)
{
    const HudLayout *layout = &pen->layout;
    uint32_t attackers = 0;
    for (uint32_t i = 0; i < pen->contact_count; i++) {
        const SensorContact *contact = &pen->contacts[i];
        Spot spot = pen_project(pen, contact->position);
        if (spot.on_screen) {
            continue;
        }
        float angle = vec2_bearing(layout->centre, spot.at);
        if (contact->ship->in_pulse_band) {
            draw_band_mark(pen, pen_arrow_ring(pen, angle, -14), 8);
        }
        if (contact->ship != pen->target && is_attacker(pen, contact) &&
            attackers++ < MOST_ATTACKER_ARROWS) {
            pen_dart(pen, pen_arrow_ring(pen, angle, 13), angle, 14, false, pen->theme->hostile);
        }
    }
    if (pen->target) {
        Spot spot = pen_project(
            pen, view_part_position(pen->view, pen->target, pen->view->cockpit.target.part));
        if (!spot.on_screen) {
            draw_target_arrow(pen, spot);
        }
    }
    DVec3 threat = pen->view->cockpit.threat;
    if (dvec3_length_squared(threat) > 0) {
        draw_missile_arrow(pen, pen_project(pen, dvec3_add(pen->eye.position, threat)));
    }
}
