// Turns a wish to face some way into stick movements, for mouse aim and for AI pilots alike.
#pragma once

#include "sim/ship.h"

// Sets pitch and yaw to bring the nose onto `direction` as fast as the thrusters allow, without
// overshoot. `drift` is the angular velocity of the direction itself, in radians a second, so that
// a moving aim point is followed without lag. Both are in the world's axes.
void steering_face(const Ship *ship, const ShipClass *ship_class, DVec3 direction, DVec3 drift,
                   ShipInput *input);

// Sets roll to bring the ship's top as near to `up` as its nose allows.
void steering_level(const Ship *ship, const ShipClass *ship_class, DVec3 up, ShipInput *input);

// Sets throttle and strafe to ask flight assist for a velocity, or the nearest that it allows.
void steering_match_velocity(const Ship *ship, const ShipClass *ship_class, DVec3 velocity,
                             ShipInput *input);
