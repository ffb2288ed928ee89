// The helm assist that keeps a broadside on an enemy: it closes to the range of the turrets, and
// then turns and rolls so that the most of them, and the best shield, face it.
#pragma once

#include "sim/world.h"

// That of the first battery that has one, or else the pilot's own target; NULL for neither.
const Ship *broadside_target(const World *world, const Ship *ship);

// The share of the working turrets' damage that can fire on the target now, from 0 to 1. Only the
// turrets that suit the target's size count, if there are any.
double broadside_share_on(const World *world, const Ship *ship, const Ship *target);

// Works those axes of the stick in the ship's input that the pilot has left centred.
void broadside_steer(const World *world, Ship *ship);
