// Which part of its target a pilot shoots at: what a prize is to lose, the systems of a big ship
// for a bomber, its hull and turrets for a fighter, and otherwise the middle.
#pragma once

#include "ai/pilot.h"

// Sets the mind's target part, preferring one that it can see.
void weak_points_choose(const Pilot *pilot);
