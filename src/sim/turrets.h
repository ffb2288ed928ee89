// Turrets, which choose, follow and fire at targets by themselves.
#pragma once

#include "sim/world.h"

// Where a turret points, in the ship's axes.
DVec3 turret_direction(const MountDef *mount, const MountState *state);

void turrets_step(World *world, Ship *ship);
