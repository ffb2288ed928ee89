// Steering with the mouse. It either moves an aim point that stays fixed in the world while the
// ship turns to it, or holds a virtual stick. Motion only adds up, so the frame rate changes
// nothing, and either way the ship turns through its ordinary stick inputs.
#pragma once

#include <stdbool.h>

#include "game/settings.h"
#include "sim/ship.h"

#define MOUSE_DEGREES_PER_COUNT 0.1 // at a sensitivity of 1

// Zero is a mouse that is not steering.
typedef struct MouseAim {
    bool engaged;    // it has moved since another device steered
    DVec3 direction; // a unit vector in the world's axes
    double stick_x;  // right
    double stick_y;  // up
} MouseAim;

// `right` and `down` are the mouse's counts. They move the point along the screen of an eye that is
// turned as `eye`.
void mouse_aim_move(MouseAim *aim, const Settings *settings, Quat ship, Quat eye, double right,
                    double down);

// Once a tick: draws the point to within `reach` radians of the nose, and sets pitch and yaw.
void mouse_aim_steer(MouseAim *aim, const Settings *settings, const Ship *ship,
                     const ShipClass *ship_class, double reach, ShipInput *input);
