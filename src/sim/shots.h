// The flight of bolts and missiles through one tick: what they hit, and where they burst.
#pragma once

#include "sim/world.h"

// Ends a missile with a harmless flash. It leaves its pool at the end of shots_fly.
void shots_destroy_missile(World *world, Missile *missile);

// Call with the space refreshed, and before the ships have moved.
void shots_fly(World *world);
