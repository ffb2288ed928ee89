// The viewer's own ship at a glance: damage, shields and power.
#include "ui/hud/elements/elements.h"
#include "ui/hud/schematic.h"

#define SQUARE_SIDE 82.0F
#define NUMBER_ROOM 22.0F // beside the shield square
#define POWER_WIDTH 46.0F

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
    // A dashboard lists the damage on another screen.
    if (systems[shown] < 1 && (cockpit->repairing || !pen->is_on_dashboard)) {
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
