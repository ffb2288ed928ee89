// Repair, which mends every part but the hull once a ship has been left alone for a while.
#pragma once

#include "sim/world.h"

// While the pilot's chosen system has a part that can be mended, only that system is, and faster.
void repair_step(World *world, Ship *ship);
