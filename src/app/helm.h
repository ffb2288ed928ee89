// Turns the controls that are held or pushed into a ShipInput, once a tick. It keeps the pilot's
// standing choices in `input`, which app/ship_commands.h and the HUD edit between ticks.
#pragma once

#include <stdbool.h>

#include "app/mouse_aim.h"
#include "input/action_state.h"
#include "sim/world.h"

// Zero is a helm that takes over whichever ship it is first asked about.
typedef struct Helm {
    ShipHandle ship;
    ShipInput input;
    double throttle; // from 0 to 1; reverse lasts only while it is asked for
    bool matching_speed;
    double lever;           // where it stood when it last set the throttle
    bool follows_lever;     // nothing else has set the throttle since
    ShipHandle wanted_ship; // to take over, while there are `asking_ticks` left
    uint32_t asking_ticks;
    MouseAim mouse;
    double aim_reach; // radians from the nose within which the aim point is kept; 0 for the most
} Helm;

// Starts from the ship's own choices and speed, unless it has this ship already.
void helm_take_ship(Helm *helm, const World *world, const Ship *ship);

ShipInput helm_read(Helm *helm, ActionState *actions, const Settings *settings, const World *world,
                    const Ship *ship);

// Asks to move to that ship, or for NO_SHIP to the nearest once this one is lost.
void helm_ask_for_ship(Helm *helm, ShipHandle ship);

// Sets the throttle, and stops matching speed.
void helm_set_throttle(Helm *helm, double throttle);

// From -1 to 1: a pair of buttons and an axis together.
double helm_axis(const ActionState *actions, Action negative, Action positive, Action axis);
