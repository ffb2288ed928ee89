// What a warship's captain sees over the scene: the chosen battery's field of fire, which battery
// is on which enemy, and the sight for the beams.
#include "sim/shields.h"
#include "ui/hud/elements/elements.h"

#define ARC_RADII 1.15 // of the ship, at which its field of fire is drawn
#define ARC_SECONDS 6.0
#define RESTING_SHADE 0.25F
#define WORN_SHIELD 0.1F
#define CROSSHAIR_RADIUS 24.0F

typedef struct ArcGrid {
    Spot corners[VIEW_ARC_RINGS + 1][VIEW_ARC_SECTORS];
} ArcGrid;

// It may still lie past the edge of the screen.
static bool is_in_sight(const Pen *pen, Spot spot)
{
    return spot.ahead && !dashboard_covers(&pen->dashboard, spot.at);
}

static void draw_arc_edge(const Pen *pen, Spot from, Spot to, Colour colour)
{
    if (is_in_sight(pen, from) && is_in_sight(pen, to) && (from.on_screen || to.on_screen)) {
        canvas_line(pen->canvas, from.at, to.at, THIN_LINE, colour);
    }
}

static void draw_arc_cell(const Pen *pen, const ArcGrid *grid, int ring, int sector, float shade)
{
    const ViewArcs *arcs = &pen->view->warship.arcs;
    int next = (sector + 1) % VIEW_ARC_SECTORS;
    int last = (sector + VIEW_ARC_SECTORS - 1) % VIEW_ARC_SECTORS;
    const Spot spots[] = {grid->corners[ring][sector], grid->corners[ring][next],
                          grid->corners[ring + 1][next], grid->corners[ring + 1][sector]};
    const bool is_edge[] = {ring > 0 && arcs->turrets[ring - 1][sector] == 0,
                            arcs->turrets[ring][next] == 0,
                            ring + 1 < VIEW_ARC_RINGS && arcs->turrets[ring + 1][sector] == 0,
                            arcs->turrets[ring][last] == 0};
    vec2s points[COUNT_OF(spots)];
    bool is_whole = true;
    Colour colour = pen->theme->caution;
    for (size_t i = 0; i < COUNT_OF(spots); i++) {
        points[i] = spots[i].at;
        is_whole &= is_in_sight(pen, spots[i]);
        if (is_edge[i] || i % 3 == 0) {
            draw_arc_edge(pen, spots[i], spots[(i + 1) % COUNT_OF(spots)],
                          colour_faded(colour, (is_edge[i] ? 0.9F : 0.2F) * shade));
        }
    }
    if (is_whole) {
        float share = (float)arcs->turrets[ring][sector] / (float)part_mask_count(arcs->working);
        canvas_fill_facet(pen->canvas, points, COUNT_OF(points),
                          colour_faded(colour, 0.12F * share * shade));
    }
}

// It is bright for a while after the battery is chosen, and while that cannot bear on its target.
void hud_draw_arcs(const Pen *pen)
{
    const ViewArcs *arcs = &pen->view->warship.arcs;
    const ShipInput *input = &pen->view->cockpit.input;
    if (input->battery >= pen->view->warship.battery_count || input_holds(input, BUTTON_AIM_BEAM)) {
        return;
    }
    double radius = ARC_RADII * (double)view_model_of(pen->view, pen->own)->radius;
    ArcGrid grid;
    for (int ring = 0; ring <= VIEW_ARC_RINGS; ring++) {
        for (int sector = 0; sector < VIEW_ARC_SECTORS; sector++) {
            DVec3 local = dvec3_scale(view_arc_direction(ring, sector), radius);
            grid.corners[ring][sector] = pen_project(pen, pose_to_world(&pen->eye, local));
        }
    }
    bool is_masked = pen->view->warship.batteries[input->battery].state == VIEW_BATTERY_MASKED;
    float shade = is_masked
                      ? 1
                      : float_clamp(3 * pen_fade(pen, pen->memory->battery_chosen, ARC_SECONDS),
                                    RESTING_SHADE, 1);
    for (int ring = 0; ring < VIEW_ARC_RINGS; ring++) {
        for (int sector = 0; sector < VIEW_ARC_SECTORS; sector++) {
            if (arcs->turrets[ring][sector] > 0) {
                draw_arc_cell(pen, &grid, ring, sector, shade);
            }
        }
    }
}

// Each battery that has been given a target shows its number under it.
void hud_draw_battery_marks(const Pen *pen)
{
    const ViewWarship *warship = &pen->view->warship;
    const float pitch = 15;
    for (uint32_t i = 0; i < warship->battery_count; i++) {
        const ViewBattery *battery = &warship->batteries[i];
        const ViewShip *target = view_find_present(pen->view, battery->target);
        if (!battery->ordered || !target || !target->sensed) {
            continue;
        }
        uint32_t before = 0;
        for (uint32_t j = 0; j < i; j++) {
            before +=
                warship->batteries[j].ordered && warship->batteries[j].target == target->handle;
        }
        Spot spot = pen_project(pen, view_part_position(pen->view, target, NO_PART));
        if (!spot.on_screen) {
            continue;
        }
        float reach = float_min(view_model_of(pen->view, target)->radius * spot.units_a_metre, 150);
        vec2s at = vec2_moved(spot.at, -reach - 22 - pitch * (float)before, 0);
        bool fires = battery->state == VIEW_BATTERY_FIRING;
        Colour colour = fires ? pen->theme->caution : pen->theme->dim;
        canvas_fill_circle(pen->canvas, at, 7, pen->theme->plate);
        canvas_stroke_circle(pen->canvas, at, 7, THIN_LINE, colour);
        TextStyle style = pen_text(SMALL_TEXT, colour, ALIGN_CENTRE);
        canvas_textf(pen->canvas, at, &style, "%u", i + 1);
    }
}

Colour hud_charge_colour(const Pen *pen, ViewChargePhase phase)
{
    return phase <= VIEW_CHARGE_COOLING    ? pen->theme->dim
           : phase == VIEW_CHARGE_BUILDING ? pen->theme->shield
                                           : pen->theme->caution;
}

static bool is_shielded_from(const Pen *pen, const ViewShip *ship)
{
    Side side = shields_facing(pose_to_local(&ship->current, pen->eye.position));
    return side < SIDE_COUNT && ship->shields[side] > WORN_SHIELD * ship->shield_capacity[side];
}

static void draw_beam_words(const Pen *pen, vec2s at, const GunsightHit *hit)
{
    static const char *const PHASES[] = {
        [VIEW_CHARGE_IDLE] = "Hold {fire} to burn", [VIEW_CHARGE_COOLING] = "Cooling",
        [VIEW_CHARGE_BUILDING] = "Charging",        [VIEW_CHARGE_FULL] = "Hold {fire} to burn",
        [VIEW_CHARGE_BURNING] = "Burning",
    };
    const ViewBeams *beams = &pen->view->warship.beams;
    const Theme *theme = pen->theme;
    const float width = 300;
    const char *fault = beams->bearing_count == 0 ? "The beam cannot bear: turn or roll"
                        : dvec3_distance(hit->point, pen->eye.position) > (double)beams->range
                            ? "Out of range"
                            : NULL;
    Rect box = {at.x - width / 2, at.y - 4.5F * CROSSHAIR_RADIUS, width, 0};
    box.y += pen_key_caption(pen, box, BODY_TEXT,
                             fault ? theme->hostile : hud_charge_colour(pen, beams->charge.phase),
                             fault ? fault : PHASES[beams->charge.phase]);
    const ViewShip *ship = view_find_present(pen->view, hit->ship);
    if (ship) {
        char aim[VIEW_LINE_SIZE];
        hud_aim_title(aim, pen->view, ship, hit->part);
        char text[VIEW_LINE_SIZE];
        text_format(text, sizeof text, "%s%s", aim,
                    is_shielded_from(pen, ship) ? " (shielded)" : "");
        pen_caption(pen, vec2_at(at.x, box.y + 10), BODY_TEXT,
                    view_ship_is_enemy(pen->view, ship) ? theme->ink : theme->friendly, text);
    }
}

// The ring is the beam's charge. A small circle shows where each turret has got to.
void hud_draw_gunsight(const Pen *pen)
{
    const Gunsight *sight = pen->frame->sight;
    const ViewBeams *beams = &pen->view->warship.beams;
    Spot spot = pen_project(pen, gunsight_point(sight, pen->eye.position));
    if (!spot.on_screen) {
        return;
    }
    canvas_fill_circle(pen->canvas, spot.at, 1.5F, pen->theme->ink);
    if (!input_holds(&pen->view->cockpit.input, BUTTON_AIM_BEAM)) {
        canvas_stroke_circle(pen->canvas, spot.at, 7, THIN_LINE, pen->theme->dim);
        return;
    }
    Colour colour = beams->bearing_count > 0 ? hud_charge_colour(pen, beams->charge.phase)
                                             : pen->theme->hostile;
    canvas_stroke_circle(pen->canvas, spot.at, CROSSHAIR_RADIUS, THIN_LINE, pen->theme->dim);
    if (beams->charge.share > 0) {
        canvas_arc(pen->canvas, spot.at, CROSSHAIR_RADIUS + 3, 0, (float)TAU * beams->charge.share,
                   3, colour);
    }
    for (int i = 0; i < 4; i++) {
        float angle = (float)i * (float)PI / 2;
        canvas_line(pen->canvas, vec2_polar(spot.at, angle, 10),
                    vec2_polar(spot.at, angle, CROSSHAIR_RADIUS + 12), FIRM_LINE, colour);
    }
    GunsightHit hit = gunsight_hit(sight, pen->view, pen->frame->camera->position);
    for (uint32_t i = 0; i < beams->bearing_count; i++) {
        DVec3 muzzle = dvec3_add(pen->eye.position, beams->muzzles[i]);
        Spot turret = pen_project(
            pen, dvec3_add_scaled(muzzle, beams->directions[i], dvec3_distance(muzzle, hit.point)));
        if (turret.on_screen) {
            canvas_stroke_circle(pen->canvas, turret.at, 5, FIRM_LINE, pen->theme->shield);
        }
    }
    draw_beam_words(pen, spot.at, &hit);
}
