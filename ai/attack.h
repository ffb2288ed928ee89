// The patterns that are flown against one enemy.
#pragma once

#include "ai/mind.h"

// Gets behind the target and stays there.
Course attack_chase(const Pilot *pilot, const Ship *target);

// Dives in at full speed, fires, pulls out and comes round again.
Course attack_run(const Pilot *pilot, const Ship *target);

// Keeps a side to the target, within the reach of the turrets.
Course attack_broadside(const Pilot *pilot, const Ship *target);

// Stays just outside the enemy's reach, shooting if its own is longer.
Course attack_keep_distance(const Pilot *pilot, const Ship *enemy);
