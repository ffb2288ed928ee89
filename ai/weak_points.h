// Which part of its target a pilot shoots at. It is always one that its weapons can hurt: what a
// prize is to lose, the systems of a big ship for a bomber's torpedoes, and a warship's turrets for
// a fighter. After those comes the hull or, if that is too thick, the engines and the sensors.
#pragma once

#include "ai/firepower.h"

// Sets the mind's target part, preferring one that it can see. If it can see none of those that it
// wants, it is sent round the target.
void weak_points_choose(const Pilot *pilot, const Firepower *firepower);
