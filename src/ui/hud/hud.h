// The head-up display: everything drawn over the scene in flight. It reads a view, remembers only
// what fades (flashes, radio lines, the kill feed) and the state of its own controls, and changes
// the game only by editing a ShipInput that the caller hands it. Once a frame:
//
//     hud_update(hud, view, seconds);       before view_clear_events
//     hud_draw(hud, canvas, &frame);
//
// Pointer positions are in the framebuffer's pixels, and refer to what was last drawn.
#pragma once

#include <stdbool.h>

#include "game/settings.h"
#include "input/bindings.h"
#include "input/gunsight.h"
#include "render/canvas/canvas.h"
#include "ui/hud/key_text.h"
#include "view/view.h"

typedef struct Camera Camera;
typedef struct Hud Hud;
typedef struct QuickMenu QuickMenu;

// All zeros is the default.
typedef struct HudOptions {
    float scale; // from HUD_SMALLEST_SCALE to HUD_LARGEST_SCALE, as far as the screen has room
    Palette palette;
    bool reduced_flashing;
} HudOptions;

#define HUD_SMALLEST_SCALE 0.7F
#define HUD_LARGEST_SCALE 1.3F

typedef enum HudSteering {
    HUD_STEERING_NONE,      // keys, a gamepad or the autopilot
    HUD_STEERING_AIM_POINT, // the ship turns towards `aim_direction`
    HUD_STEERING_STICK      // the mouse holds a virtual stick at `stick`
} HudSteering;

typedef struct HudFrame {
    const View *view;
    const Camera *camera; // the one that the scene was drawn with
    ShipHandle inside;    // the ship whose cockpit that camera is in, or NO_SHIP
    HudOptions options;
    const Bindings *bindings; // for the keys beside gauges and warnings; NULL shows none
    KeyNames key_names;       // for the controls that a mission's texts name
    HudSteering steering;
    DVec3 aim_direction;   // a unit vector in the world's axes
    vec2s stick;           // right and up, from -1 to 1
    const Gunsight *sight; // NULL unless a warship's is in use
    uint32_t chosen_wing;  // on the flight deck
    bool matching_speed;
    uint32_t speed; // above 1, time is compressed that many times
    bool offers_time_compression;
    bool dragging_shields; // the key that gives the mouse to the shield square is held
    bool panel_open;       // the ship control panel
    bool debug;            // the debug overlay
    bool pointer_shown;    // the system's cursor is free, at `pointer`
    vec2s pointer;
} HudFrame;

Hud *hud_create(void);
void hud_destroy(Hud *hud);

// Takes in the view's events, and ages what is fading by `seconds` of play.
void hud_update(Hud *hud, const View *view, double seconds);

// Draws into a canvas that has been begun, and leaves its scale as it was.
void hud_draw(Hud *hud, Canvas *canvas, const HudFrame *frame);

// Shows a short line for a few seconds, such as "Flight assist off". A new one replaces the last.
void hud_notify(Hud *hud, const char *text);

// Adds a line to the radio log, for chat and for news of the network. `speaker` may be NULL.
void hud_say(Hud *hud, const char *speaker, const char *text);

// A press on the shield square or the control panel: it takes hold of the shield centre, reinforces
// a triangle, moves power or picks the repair priority. False if it was on none of them.
bool hud_press(Hud *hud, vec2s pointer, ShipInput *input);

// Moves the shield centre to the pointer, if a press took hold of it.
void hud_drag(Hud *hud, vec2s pointer, ShipInput *input);
void hud_release(Hud *hud);

// Moves the shield centre by a captured mouse's motion, as far as that would cross the square.
void hud_slide_shields(const Hud *hud, vec2s motion, ShipInput *input);

// Where the shield square was drawn, in pixels; empty if it was not.
Rect hud_shield_square(const Hud *hud);

// Steps the repair priority through the systems that the ship has, and then back to none.
void hud_cycle_repair_priority(const View *view, ShipInput *input);

// Puts the viewer's target on the escort list, or takes it off.
void hud_toggle_escort(Hud *hud, const View *view, ShipHandle target);

QuickMenu *hud_quick_menu(Hud *hud);

// Gives an order to everyone, with no menu.
void hud_order_everyone(Hud *hud, const View *view, Order order, ShipInput *input);

// The orders menu is two choices deep: who, then what. Giving the order closes it.
void hud_orders_toggle(Hud *hud);
bool hud_orders_are_open(const Hud *hud);

// Picks the line with that number, from 1 to 9.
void hud_orders_choose(Hud *hud, const View *view, int number, ShipInput *input);

// For a gamepad: moves a highlight up (-1) or down (1), and picks the highlighted line.
void hud_orders_move(Hud *hud, const View *view, int step);
void hud_orders_confirm(Hud *hud, const View *view, ShipInput *input);
