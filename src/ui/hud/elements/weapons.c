// The list of the viewer's weapons: a row for each kind of gun, missile and turret, then the decoys
// and the pulse.
#include "ui/hud/elements/elements.h"

#define ROW_PITCH 19.0F
#define LIST_MARGIN 4.0F

enum {
    MOST_PIPS = 10
};

// Of a group with no working mount.
static const char *fate_of(const Pen *pen, const ViewWeaponGroup *group)
{
    const ViewModel *model = view_model_of(pen->view, pen->own);
    uint32_t lost = 0;
    FOR_EACH_PART (part, &pen->own->lost) {
        lost += model->parts[part].system == group->system &&
                model->parts[part].weapon == group->weapon;
    }
    return lost == group->mounts ? "Lost" : "Knocked out";
}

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

static void draw_guns(const Pen *pen, Rect *row, const ViewWeaponGroup *group)
{
    const ShipInput *input = &pen->view->cockpit.input;
    uint32_t main_gun = pen->view->cockpit.gun;
    bool is_other_gun =
        group->system == SYSTEM_GUN && group->weapon != main_gun && group->working > 0;
    bool off = is_other_gun && input->gun_group == main_gun + 1;
    vec2s right =
        begin_row(pen, row, pen->view->weapons[group->weapon].title,
                  is_other_gun ? ACTION_GUN_GROUP : ACTION_COUNT, group->working > 0 && !off);
    const char *mode = off ? "off" : input_holds(input, BUTTON_GUNS_IN_TURN) ? "in turn" : "linked";
    if (group->system == SYSTEM_TURRET) {
        mode = input_holds(input, BUTTON_HOLD_TURRETS) ? "holding fire"
               : group->mounts == 1                    ? "turret"
                                                       : "turrets";
    }
    char state[VIEW_NAME_SIZE];
    Colour colour = pen_health_colour(pen, (float)group->working / (float)group->mounts);
    if (group->working < group->mounts) {
        text_format(state, sizeof state, "%u of %u %s", group->working, group->mounts, mode);
    } else {
        text_format(state, sizeof state, "%u %s", group->mounts, mode);
        colour = pen->theme->dim;
    }
    pen_label(pen, right, colour, ALIGN_RIGHT, group->working > 0 ? state : fate_of(pen, group));
}

// The chosen kind has the key that launches it, and the others the key that chooses them.
static void draw_missiles(const Pen *pen, Rect *row, const ViewWeaponGroup *group)
{
    const ViewCockpit *cockpit = &pen->view->cockpit;
    const Theme *theme = pen->theme;
    bool chosen = group->weapon == cockpit->missile;
    vec2s right = begin_row(pen, row, pen->view->weapons[group->weapon].title,
                            chosen ? ACTION_MISSILE : ACTION_MISSILE_KIND,
                            chosen && group->rounds > 0 && group->working > 0);
    if (group->working == 0) {
        pen_label(pen, right, theme->hostile, ALIGN_RIGHT, fate_of(pen, group));
        return;
    }
    Colour ready = cockpit->target.lock >= 1 ? theme->caution : theme->ink;
    draw_pips(pen, right, group->rounds, chosen ? ready : theme->dim);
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

static float height_with(const ViewCockpit *cockpit, uint32_t groups)
{
    uint32_t rows = groups + (cockpit->unlisted_groups > 0) + (cockpit->decoy_capacity > 0) +
                    cockpit->pulse.fitted;
    return rows > 0 ? ROW_PITCH * (float)rows + 2 * LIST_MARGIN : 0;
}

float hud_weapons_height(const ViewCockpit *cockpit)
{
    return height_with(cockpit, cockpit->group_count);
}

// The turrets, which come last, are left to the list of batteries where that lies just above.
static uint32_t listed_groups(const Pen *pen)
{
    const ViewCockpit *cockpit = &pen->view->cockpit;
    uint32_t count = cockpit->group_count;
    while (pen->view->warship.battery_count > 0 && !pen->is_on_dashboard && count > 0 &&
           cockpit->groups[count - 1].system == SYSTEM_TURRET) {
        count--;
    }
    return count;
}

float hud_listed_weapons_height(const Pen *pen)
{
    return height_with(&pen->view->cockpit, listed_groups(pen));
}

void hud_draw_weapons(const Pen *pen)
{
    const ViewCockpit *cockpit = &pen->view->cockpit;
    Rect box = pen->layout.weapons;
    if (box.height <= 0) {
        return;
    }
    pen_plate(pen, box, pen->theme->dim);
    Rect row = {box.x + PLATE_PADDING, box.y + LIST_MARGIN + THIN_LINE,
                box.width - 2 * PLATE_PADDING, ROW_PITCH};
    for (uint32_t i = 0; i < listed_groups(pen); i++) {
        if (cockpit->groups[i].system == SYSTEM_LAUNCHER) {
            draw_missiles(pen, &row, &cockpit->groups[i]);
        } else {
            draw_guns(pen, &row, &cockpit->groups[i]);
        }
    }
    if (cockpit->unlisted_groups > 0) {
        char text[VIEW_NAME_SIZE];
        text_format(text, sizeof text, "and %u more", cockpit->unlisted_groups);
        begin_row(pen, &row, text, ACTION_COUNT, false);
    }
    if (cockpit->decoy_capacity > 0) {
        vec2s right = begin_row(pen, &row, "Decoys", ACTION_DECOY, cockpit->decoys > 0);
        draw_pips(pen, right, cockpit->decoys, pen->theme->ink);
    }
    if (cockpit->pulse.fitted) {
        draw_pulse(pen, &row);
    }
}
