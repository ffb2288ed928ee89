// The patterns that circle an enemy at a distance.
#pragma once

#include "ai/pilot.h"

// Keeps a side to the target, within the reach of the turrets.
Course standoff_broadside(const Pilot *pilot, const Ship *target);

// Stays just outside the enemy's reach, shooting if its own is longer.
Course standoff_keep_distance(const Pilot *pilot, const Ship *enemy);
