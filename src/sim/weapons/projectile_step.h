// The flight of all the bolts and missiles through one tick.
#pragma once

#include "sim/world.h"

// Fills the world's missile_boxes with where each missile will fly in this tick.
void projectile_step_box_missiles(World *world);

// Call with the space refreshed and the missiles boxed, before the ships have moved. It adds
// blows, and lands none.
void projectile_step_fly(World *world);
