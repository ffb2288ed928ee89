// Fixed guns, which fire together or in turn while the trigger is held. Beams and charged guns
// take no turns.
#pragma once

#include "sim/world.h"

void guns_step(World *world, Ship *ship);
