// The flight of bolts and missiles through one tick: what they hit, and where they burst.
#pragma once

#include "sim/world.h"

// Ends a missile with a harmless flash. It leaves its pool at the end of shots_fly.
void shots_destroy_missile(World *world, Missile *missile);

// Fills the world's missile_boxes with where each missile will fly in this tick.
void shots_box_missiles(World *world);

// Call with the space refreshed and the missiles boxed, before the ships have moved.
void shots_fly(World *world);
