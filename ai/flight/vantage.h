// Flying round a target to the side from which it is best attacked.
#pragma once

#include "ai/pilot.h"

// Sets the mind's vantage to the nearest side from which a part, by its index, is in view.
void vantage_find_view(const Pilot *pilot, const Ship *target, uint32_t part);

// Starts or ends a bomber's way round to the side with the fewest working turrets. It moves on by
// the time of one scan.
void vantage_find_weak_side(const Pilot *pilot, const Ship *target);

// False, with no course, unless the pilot has a side to get to.
bool vantage_fly(const Pilot *pilot, const Ship *target, Course *course);
