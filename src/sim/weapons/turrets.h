// Turrets, which follow and fire at targets by themselves, unless a pilot aims their beams by hand.
#pragma once

#include "sim/world.h"

void turrets_step(World *world, Ship *ship);
