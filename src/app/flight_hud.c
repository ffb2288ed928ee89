// The drawing half of app/flight.h: it tells the HUD what only the application knows.
#include "app/flight.h"

#include "ui/key_names.h"
#include "ui/toolkit/widgets.h"

#define HINT_HEIGHT 30.0F

static HudSteering steering_of(const Flight *flight)
{
    MouseMode mode = flight->shell->profile.settings.mouse;
    if (!flight->controls.mouse.engaged || mode == MOUSE_IS_OFF) {
        return HUD_STEERING_NONE;
    }
    return mode == MOUSE_AIMS ? HUD_STEERING_AIM_POINT : HUD_STEERING_STICK;
}

static void draw_instruments(Flight *flight, Ui *ui)
{
    const Settings *settings = &flight->shell->profile.settings;
    const MouseAim *mouse = &flight->controls.mouse;
    HudFrame frame = {
        .view = &flight->view,
        .camera = &flight->director.rig.camera,
        .inside = camera_director_inside(&flight->director),
        .options = {(float)settings->hud_scale, settings->palette, settings->reduced_flashing},
        .bindings = &flight->shell->bindings,
        .key_names = key_names_of(&flight->shell->bindings, ui->with_pad),
        .steering = steering_of(flight),
        .aim_direction = mouse->direction,
        .stick = vec2_at((float)mouse->stick_x, (float)mouse->stick_y),
        .sight = flight->controls.sight.active ? &flight->controls.sight : NULL,
        .chosen_wing = flight->controls.chosen_wing,
        .matching_speed = flight->controls.matching_speed,
        .dragging_shields = action_state_held(&flight->actions, ACTION_SHIELD_DRAG),
        .speed = flight->speed,
        .offers_time_compression = flight_offers_time_compression(flight),
        .panel_open = flight->panel_open,
        .debug = flight->debug,
        .pointer_shown = flight->panel_open,
        .pointer = flight->pointer,
    };
    hud_draw(flight->hud, ui->canvas, &frame);
}

// Draws a key and its use at *at, and moves that on.
static void draw_hint(Ui *ui, vec2s *at, const char *key, const char *use)
{
    if (*key) {
        TextStyle style = {.size = 15, .colour = UI_INK, .shadow = true};
        at->x += ui_keycap(ui, *at, key) + UI_GAP;
        at->x += canvas_text(ui->canvas, *at, &style, use) + 1.5F * UI_PADDING;
    }
}

static void draw_action_hint(const Flight *flight, Ui *ui, vec2s *at, Action action,
                             const char *use)
{
    char key[BINDING_LABEL_SIZE];
    bindings_label(&flight->shell->bindings, action, ui->with_pad, key);
    draw_hint(ui, at, key, use);
}

static void draw_onlooker_hints(const Flight *flight, Ui *ui)
{
    ui_fit(ui);
    vec2s at = vec2_at(HINT_HEIGHT, ui->bounds.height - HINT_HEIGHT);
    if (flight_is_over(flight) && battle_is_solo(&flight->shell->battle) && !ui->with_pad) {
        draw_hint(ui, &at, "Enter",
                  battle_can_resume(&flight->shell->battle) ? "From checkpoint" : "Fly again");
    }
    draw_action_hint(flight, ui, &at, ui->with_pad ? ACTION_TARGET_HOSTILE : ACTION_TARGET_NEXT,
                     "Watch another ship");
    draw_action_hint(flight, ui, &at, ACTION_FREE_CAMERA, "Free camera");
    draw_action_hint(flight, ui, &at, ACTION_PAUSE, "Menu");
}

void flight_draw_hud(Flight *flight, Ui *ui)
{
    const ScreenType *screen = screens_top(&flight->shell->screens);
    const ReplayViewer *viewer = &flight->shell->battle.viewer;
    bool wanted = viewer->playback ? !viewer->hidden
                                   : flight->shell->battle.is_players && !flight->director.free;
    if (!flight->has_match || !wanted || (screen && !screen->shows_hud)) {
        return;
    }
    draw_instruments(flight, ui);
    if (!screen && !view_own_ship(&flight->view)) {
        draw_onlooker_hints(flight, ui);
    }
}
