// Rearming: a supply ship hands missiles and decoys to the friends beside it.
#pragma once

#include "sim/world.h"

// Does nothing unless the ship is a supplier and its interval has come round.
void supply_step(World *world, const Ship *supplier);
