// Rearming: a supply ship hands missiles and decoys to the friends beside it.
#pragma once

#include "sim/world.h"

// Does nothing unless the ship is a supplier and its interval has come round.
// Whether the ship hands anything out in this tick.
bool supply_is_due(const World *world, const Ship *supplier);

void supply_hand_out(World *world, Ship *supplier);
