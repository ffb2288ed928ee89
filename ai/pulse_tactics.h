// When a pilot uses its pulse. It is kept for a decisive moment: a kill, several enemies in the
// band at once, or a missile that nothing else will stop. A ship with no other weapon uses it
// freely.
#pragma once

#include "ai/pilot.h"

// `missile_distance` is that of a missile that the pilot has noticed, or 0.
void pulse_tactics_start(const Pilot *pilot, double missile_distance);

// Lets go of a swelling shell at the right moment.
void pulse_tactics_release(const Pilot *pilot);
