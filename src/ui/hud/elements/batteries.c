// A warship's list of batteries, with what each is doing, and the keys that command them.
#include "ui/hud/elements/elements.h"

#define ROW_PITCH 19.0F
#define LIST_MARGIN 4.0F
#define NAME_INDENT 13.0F
#define NAME_WIDTH 104.0F
#define PIPS_WIDTH 34.0F

static uint32_t command_rows(const ViewWarship *warship)
{
    return warship->beams.count > 0 ? 3 : 2;
}

float hud_batteries_height(const ViewWarship *warship)
{
    uint32_t rows = 1 + warship->battery_count + command_rows(warship);
    return warship->battery_count > 0 ? ROW_PITCH * (float)rows + 2 * LIST_MARGIN : 0;
}

// One for each turret: bright while it is on a target, dim while it waits, a dash once it is out.
static void draw_turret_pips(const Pen *pen, vec2s left, const ViewBattery *battery)
{
    const Theme *theme = pen->theme;
    float pitch = float_min(PIPS_WIDTH / (float)battery->turrets, 7);
    bool fires =
        battery->state == VIEW_BATTERY_FIRING || battery->state == VIEW_BATTERY_INTERCEPTING;
    for (uint32_t i = 0; i < battery->turrets; i++) {
        Rect pip = {left.x + pitch * (float)i, left.y - 4, float_max(pitch - 2, 1), 8};
        if (i >= battery->working) {
            canvas_fill_rect(pen->canvas, (Rect){pip.x, left.y + 2, pip.width, 2}, theme->hostile);
        } else if (fires && i < battery->engaged) {
            canvas_fill_rect(pen->canvas, pip, theme->caution);
        } else {
            canvas_fill_rect(pen->canvas, pip, colour_faded(theme->dim, 0.45F));
        }
    }
}

static Colour describe(const Pen *pen, const ViewBattery *battery, char text[VIEW_LINE_SIZE])
{
    static const char *const WORDS[] = {
        [VIEW_BATTERY_IDLE] = "no target",         [VIEW_BATTERY_FIRING] = "",
        [VIEW_BATTERY_INTERCEPTING] = "torpedoes", [VIEW_BATTERY_OUT_OF_RANGE] = "out of range",
        [VIEW_BATTERY_MASKED] = "cannot bear",     [VIEW_BATTERY_HOLDING] = "holding fire",
        [VIEW_BATTERY_BY_HAND] = "aimed by hand",  [VIEW_BATTERY_KNOCKED_OUT] = "knocked out",
    };
    const Theme *theme = pen->theme;
    const ViewShip *target = view_find_present(pen->view, battery->target);
    text_copy(text, VIEW_LINE_SIZE, WORDS[battery->state]);
    if (battery->state == VIEW_BATTERY_FIRING && target) {
        if (battery->part < view_model_of(pen->view, target)->part_count) {
            hud_part_title(text, &view_model_of(pen->view, target)->parts[battery->part]);
        } else {
            text_copy(text, VIEW_LINE_SIZE, target->name);
        }
        return battery->ordered ? theme->caution : theme->ink;
    }
    bool is_fault = battery->state == VIEW_BATTERY_KNOCKED_OUT ||
                    battery->state == VIEW_BATTERY_MASKED ||
                    battery->state == VIEW_BATTERY_OUT_OF_RANGE;
    return is_fault ? theme->hostile : colour_faded(theme->dim, 0.8F);
}

static void draw_battery(const Pen *pen, Rect row, uint32_t index)
{
    const ViewBattery *battery = &pen->view->warship.batteries[index];
    const Theme *theme = pen->theme;
    vec2s at = vec2_at(row.x, row.y + row.height / 2);
    bool chosen = index == pen->view->cockpit.input.battery;
    if (chosen) {
        canvas_fill_rect(pen->canvas, (Rect){row.x - 5, row.y, row.width + 10, row.height},
                         theme->faint);
    }
    TextStyle style =
        pen_text(BODY_TEXT, battery->ordered ? theme->caution : theme->dim, ALIGN_LEFT);
    canvas_textf(pen->canvas, at, &style, "%u", index + 1);
    char text[VIEW_LINE_SIZE];
    hud_battery_title(text, pen->view, battery);
    style.colour = colour_faded(theme->ink, battery->working > 0 ? 1 : 0.45F);
    style.max_width = NAME_WIDTH + 8;
    canvas_text(pen->canvas, vec2_moved(at, NAME_INDENT, 0), &style, text);
    float pips = NAME_INDENT + NAME_WIDTH + 12;
    draw_turret_pips(pen, vec2_moved(at, pips, 0), battery);
    if (battery->charge.phase != VIEW_CHARGE_IDLE) {
        pen_bar(pen, (Rect){at.x + pips, at.y + 6, PIPS_WIDTH - 2, 2}, battery->charge.share,
                hud_charge_colour(pen, battery->charge.phase));
    }
    style = pen_text(BODY_TEXT, describe(pen, battery, text), ALIGN_RIGHT);
    style.max_width = row.width - pips - PIPS_WIDTH - 2;
    canvas_text(pen->canvas, vec2_moved(at, row.width, 0), &style, text);
}

// A key and what it does, from the left.
static void draw_command(const Pen *pen, vec2s at, Action key, const char *use, bool active)
{
    float width = pen_key(pen, at, ALIGN_LEFT, key);
    TextStyle style =
        pen_text(SMALL_TEXT, active ? pen->theme->caution : pen->theme->dim, ALIGN_LEFT);
    canvas_text(pen->canvas, vec2_moved(at, width, 0), &style, use);
}

static bool is_the_pulses_key(const Pen *pen, Action action)
{
    char own[BINDING_LABEL_SIZE];
    char pulses[BINDING_LABEL_SIZE];
    return pen->view->cockpit.pulse.fitted && pen_key_label(pen, action, own) &&
           pen_key_label(pen, ACTION_PULSE, pulses) && text_equal(own, pulses);
}

static void draw_commands(const Pen *pen, Rect row)
{
    const ViewWarship *warship = &pen->view->warship;
    const ShipInput *input = &pen->view->cockpit.input;
    const ViewBattery *chosen = &warship->batteries[input->battery % warship->battery_count];
    vec2s at = vec2_at(row.x, row.y + row.height / 2);
    bool frees = chosen->ordered || chosen->state == VIEW_BATTERY_HOLDING;
    draw_command(pen, at, ACTION_BATTERY_TARGET, "fire on target", false);
    pen_key_hint(pen, vec2_moved(at, row.width, 0), ACTION_BATTERY_MODE,
                 frees ? "at will" : "hold");

    at.y += ROW_PITCH;
    bool assisted = input_holds(input, BUTTON_BROADSIDE);
    if (assisted || !is_the_pulses_key(pen, ACTION_BROADSIDE)) {
        draw_command(pen, at, ACTION_BROADSIDE, assisted ? "broadside held" : "broadside",
                     assisted);
    }
    if (warship->broadside_target != NO_SHIP) {
        TextStyle style =
            pen_text(SMALL_TEXT, pen_health_colour(pen, warship->broadside_share), ALIGN_RIGHT);
        canvas_textf(pen->canvas, vec2_moved(at, row.width, 0), &style, "%d%% of fire on target",
                     (int)lroundf(100 * warship->broadside_share));
    }
    if (warship->beams.count > 0) {
        bool aims = input_holds(input, BUTTON_AIM_BEAM);
        draw_command(pen, vec2_moved(at, 0, ROW_PITCH), ACTION_AIM_BEAM,
                     aims ? "give the beam back to its crew" : "aim the beam by hand", aims);
    }
}

void hud_draw_batteries(const Pen *pen)
{
    const ViewWarship *warship = &pen->view->warship;
    Rect box = pen->layout.batteries;
    if (warship->battery_count == 0) {
        return;
    }
    pen_plate(pen, box, pen->theme->dim);
    Rect row = {box.x + PLATE_PADDING, box.y + LIST_MARGIN + THIN_LINE,
                box.width - 2 * PLATE_PADDING, ROW_PITCH};
    vec2s heading = vec2_at(row.x, row.y + row.height / 2);
    pen_label(pen, heading, pen->theme->dim, ALIGN_LEFT, "Batteries");
    if (warship->battery_count > 1) {
        pen_key_hint(pen, vec2_moved(heading, row.width, 0), ACTION_BATTERY_NEXT, "next");
    }
    for (uint32_t i = 0; i < warship->battery_count; i++) {
        row.y += ROW_PITCH;
        draw_battery(pen, row, i);
    }
    row.y += ROW_PITCH;
    draw_commands(pen, row);
}
