// Reflexes that interrupt a pattern for a few seconds: breaking when shot at, pulling out of a pass
// and getting out of a turning circle. The pattern goes on afterwards.
#pragma once

#include "ai/pilot.h"

// Starts a reflex if one is called for. False if none is being flown.
bool manoeuvres_fly(const Pilot *pilot, Course *course);

// Starts to fly past the target and out to the start of another pass.
Course manoeuvres_extend(const Pilot *pilot, const Ship *target);

// Swerves one way and another across the line from `danger`, an offset from the pilot. `outwards`
// is how much of each leg leads away from it, against 1 across.
Course manoeuvres_weave(const Pilot *pilot, DVec3 danger, double outwards);
