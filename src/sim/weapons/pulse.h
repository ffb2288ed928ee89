// The pulse shield: a shell that swells while its control is held and strikes when it is let go.
#pragma once

#include "sim/world.h"

// The part of `other` that the shell of `ship` would strike now, or NO_PART if none is in the band.
uint32_t pulse_part_in_band(const World *world, const Ship *ship, const Ship *other);

// Swells the shell while its control is held. Returns whether it is now to be released.
bool pulse_swell(const World *world, Ship *ship);

// Shoves the ships in the band, and adds a blow for each.
void pulse_release(World *world, Ship *ship);

// Destroys the hostile missiles that any shell meets in this tick. The missiles must be boxed.
void pulse_stop_missiles(World *world);
