// The viewer's own ship at a glance: weapons, damage, shields and power.
#include "ui/hud/elements/elements.h"
#include "ui/hud/schematic.h"

#define WEAPON_PITCH 19.0F
#define SQUARE_SIDE 82.0F
#define NUMBER_ROOM 22.0F // beside the shield square
#define POWER_WIDTH 46.0F

enum {
    MOST_PIPS = 10,
    WEAPON_ROWS = 4
};

// Counts from the right, and returns the width taken.
static float draw_pips(const Pen *pen, vec2s right, uint32_t count, Colour colour)
{
    const float pitch = 5;
    TextStyle style = pen_text(BODY_TEXT, count > 0 ? colour : pen->theme->hostile, ALIGN_RIGHT);
    float width = float_max(canvas_textf(pen->canvas, right, &style, "%u", count), 14) + 6;
    for (uint32_t i = 0; i < u32_min(count, MOST_PIPS); i++) {
        width += pitch;
        canvas_fill_rect(pen->canvas, (Rect){right.x - width, right.y - 4, pitch - 2, 8},
                         colour_faded(colour, 0.8F));
    }
    return width;
}

// A name on the left with its key after it. Returns the right end, where the state goes.
static vec2s begin_row(const Pen *pen, Rect *row, const char *title, Action key, bool usable)
{
    vec2s at = vec2_at(row->x, row->y + row->height / 2);
    TextStyle style =
        pen_text(BODY_TEXT, colour_faded(pen->theme->ink, usable ? 1 : 0.45F), ALIGN_LEFT);
    style.max_width = row->width * 0.45F;
    float width = canvas_text(pen->canvas, at, &style, title);
    pen_key(pen, vec2_moved(at, width + 7, 0), ALIGN_LEFT, key);
    row->y += row->height;
    return vec2_moved(at, row->width, 0);
}

static void draw_guns(const Pen *pen, Rect *row)
{
    const ViewCockpit *cockpit = &pen->view->cockpit;
    bool works = cockpit->gun != NO_WEAPON;
    vec2s right = begin_row(pen, row, works ? pen->view->weapons[cockpit->gun].title : "Guns",
                            ACTION_COUNT, works);
    char state[VIEW_NAME_SIZE];
    const char *mode = input_holds(&cockpit->input, BUTTON_GUNS_IN_TURN) ? "in turn" : "linked";
    Colour colour =
        pen_health_colour(pen, (float)cockpit->working_guns / (float)cockpit->gun_count);
    if (cockpit->working_guns < cockpit->gun_count) {
        text_format(state, sizeof state, "%u of %u %s", cockpit->working_guns, cockpit->gun_count,
                    mode);
    } else {
        text_format(state, sizeof state, "%u %s", cockpit->gun_count, mode);
        colour = pen->theme->dim;
    }
    pen_label(pen, right, colour, ALIGN_RIGHT, works ? state : "Knocked out");
}

static void draw_pulse(const Pen *pen, Rect *row)
{
    const ViewPulseGauge *pulse = &pen->view->cockpit.pulse;
    const float bar_width = 64;
    bool swelling = pen->own->pulse.radius > 0;
    vec2s right = begin_row(pen, row, "Pulse", ACTION_PULSE, pulse->readiness >= 1);
    Rect bar = {right.x - bar_width, right.y - 2, bar_width, 4};
    if (swelling) {
        pen_bar(pen, bar, pulse->reach, pen->theme->shield);
    } else if (pulse->readiness < 1) {
        pen_bar(pen, bar, pulse->readiness, pen->theme->dim);
    } else {
        pen_label(pen, right, pen->theme->shield, ALIGN_RIGHT, "Ready");
    }
}

void hud_draw_weapons(const Pen *pen)
{
    const ViewCockpit *cockpit = &pen->view->cockpit;
    bool has_missiles = cockpit->missile != NO_WEAPON;
    int rows = (cockpit->gun_count > 0) + has_missiles + (cockpit->decoy_capacity > 0) +
               cockpit->pulse.fitted;
    if (rows == 0) {
        return;
    }
    Rect box = pen->layout.weapons;
    float spare = WEAPON_PITCH * (float)(WEAPON_ROWS - rows);
    box.y += spare;
    box.height -= spare;
    pen_plate(pen, box, pen->theme->dim);
    Rect row = {box.x + PLATE_PADDING, box.y + 5, box.width - 2 * PLATE_PADDING, WEAPON_PITCH};
    if (cockpit->gun_count > 0) {
        draw_guns(pen, &row);
    }
    if (has_missiles) {
        vec2s right = begin_row(pen, &row, pen->view->weapons[cockpit->missile].title,
                                ACTION_MISSILE, cockpit->missile_rounds > 0);
        draw_pips(pen, right, cockpit->missile_rounds,
                  cockpit->target.lock >= 1 ? pen->theme->caution : pen->theme->ink);
    }
    if (cockpit->decoy_capacity > 0) {
        vec2s right = begin_row(pen, &row, "Decoys", ACTION_DECOY, cockpit->decoys > 0);
        draw_pips(pen, right, cockpit->decoys, pen->theme->ink);
    }
    if (cockpit->pulse.fitted) {
        draw_pulse(pen, &row);
    }
}

static void draw_power(const Pen *pen, Rect box, HudControls *controls)
{
    float pitch = box.height / POWER_USE_COUNT;
    for (PowerUse use = 0; use < POWER_USE_COUNT; use++) {
        Rect row = {box.x, box.y + pitch * (float)use, box.width, pitch};
        hud_controls_add(controls, pen, (Hotspot){row, HOTSPOT_ADD_POWER, (uint8_t)use});
        TextStyle style = pen_text(SMALL_TEXT, pen->theme->dim, ALIGN_LEFT);
        canvas_text(pen->canvas, vec2_at(row.x, row.y + 8), &style, POWER_TITLES[use]);
        pen_power_bar(pen, (Rect){row.x, row.y + 17, row.width, 3}, use);
    }
}

// The system under repair if one was chosen, or else the worst hurt.
static void draw_damage_remark(const Pen *pen, vec2s at, float width)
{
    const ViewCockpit *cockpit = &pen->view->cockpit;
    const float *systems = pen->own->systems;
    System worst = SYSTEM_ENGINE;
    for (System system = SYSTEM_ENGINE; system < SYSTEM_COUNT; system++) {
        worst = systems[system] < systems[worst] ? system : worst;
    }
    System chosen = cockpit->input.repair_priority;
    bool first = chosen != SYSTEM_HULL && systems[chosen] < 1;
    System shown = first ? chosen : worst;
    TextStyle style = pen_text(SMALL_TEXT, pen_health_colour(pen, systems[shown]), ALIGN_LEFT);
    style.max_width = width;
    if (systems[shown] < 1) {
        canvas_textf(pen->canvas, at, &style, "%s %d%%%s", SYSTEM_TITLES[shown],
                     hud_percent(systems[shown]),
                     !cockpit->repairing ? ""
                     : first             ? ", priority repair"
                                         : ", repairing");
    } else {
        style.colour = pen->theme->dim;
        canvas_text(pen->canvas, at, &style, view_model_of(pen->view, pen->own)->title);
    }
}

void hud_draw_own_status(const Pen *pen, HudControls *controls)
{
    Rect inner = rect_inset(pen->layout.status, PLATE_PADDING);
    pen_plate(pen, pen->layout.status, pen_health_colour(pen, pen->own->hull));
    float right = inner.x + inner.width;
    float heading = inner.y + 4;
    float footer = inner.y + inner.height - 4;
    Rect square = {right - NUMBER_ROOM - SQUARE_SIDE, heading + 23, SQUARE_SIDE, SQUARE_SIDE};
    pen_label(pen, vec2_at(rect_centre(square).x, heading), pen->theme->dim, ALIGN_CENTRE,
              "Shields");
    hud_controls_add_square(controls, pen, square);

    Rect power = {square.x - NUMBER_ROOM - 6 - POWER_WIDTH, square.y, POWER_WIDTH, square.height};
    draw_power(pen, power, controls);
    schematic_draw(pen, (Rect){inner.x, square.y - 8, power.x - inner.x - 10, square.height + 14},
                   pen->own, SCHEMATIC_FROM_ABOVE, NO_PART);
    pen_hull_gauge(pen, (Rect){inner.x, heading - 7, power.x + power.width - inner.x, 14},
                   pen->own->hull);

    float hint = pen_key_hint(pen, vec2_at(right, footer), ACTION_PANEL, "panel");
    draw_damage_remark(pen, vec2_at(inner.x, footer), inner.width - hint - 6);
}
