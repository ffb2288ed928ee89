// The patterns that bring the nose onto an enemy.
#pragma once

#include "ai/pilot.h"

// Gets behind the target and stays there.
Course attack_chase(const Pilot *pilot, const Ship *target);

// Dives in at full speed, fires, pulls out and comes round again.
Course attack_run(const Pilot *pilot, const Ship *target);

// Points at the target, and closes or backs away to `range`.
Course attack_from_range(const Pilot *pilot, const Ship *target, double range);
