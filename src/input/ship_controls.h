// Turns the controls that are held or pushed into a ShipInput, once a tick. It keeps the pilot's
// standing choices in `input`, which key presses and the HUD edit between ticks.
#pragma once

#include <stdbool.h>

#include "input/action_state.h"
#include "input/assists.h"
#include "input/auto_target.h"
#include "input/gunsight.h"
#include "input/mouse_aim.h"
#include "sim/world.h"

// Zero takes over whichever ship it is first asked about.
typedef struct ShipControls {
    ShipHandle ship;
    ShipInput input;
    double throttle; // from 0 to 1; reverse lasts only while it is asked for
    bool matching_speed;
    double lever;           // where it stood when it last set the throttle
    bool follows_lever;     // nothing else has set the throttle since
    ShipHandle wanted_ship; // to take over, while there are `asking_ticks` left
    uint32_t asking_ticks;
    AutoTarget auto_target;
    ShieldAssist shield_assist;
    Action last_search; // the last key to target the nearest of a kind
    uint32_t search_tick;
    MouseAim mouse;
    Gunsight sight;
    uint32_t chosen_wing; // of those that the ship carries
    double aim_reach;   // radians from the nose within which the aim point is kept; 0 for the most
    double aim_slowing; // the share of pitch and yaw that keys and sticks give up, while zoomed in
} ShipControls;

// Starts from the ship's own choices and speed, unless it has this ship already.
void ship_controls_take_ship(ShipControls *controls, const World *world, const Ship *ship);

ShipInput ship_controls_read(ShipControls *controls, ActionState *actions, const Settings *settings,
                             const World *world, const Ship *ship);

// Asks to move to that ship, or for NO_SHIP to the nearest once this one is lost.
void ship_controls_ask_for_ship(ShipControls *controls, ShipHandle ship);

// Sets the throttle, and stops matching speed.
void ship_controls_set_throttle(ShipControls *controls, double throttle);

// From -1 to 1: a pair of buttons and an axis together.
double ship_controls_axis(const ActionState *actions, Action negative, Action positive,
                          Action axis);
