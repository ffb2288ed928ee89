// The eight movement patterns. Each can always be flown: one that lacks its subject, such as an
// escort with nobody to guard, does the nearest thing that makes sense.
#pragma once

#include "ai/pilot.h"

// The course for the mind's pattern, or for travel when no enemy is in sight.
Course patterns_fly(const Pilot *pilot);

static inline bool pattern_attacks(Pattern pattern)
{
    return pattern == PATTERN_CHASE || pattern == PATTERN_ATTACK_RUN ||
           pattern == PATTERN_BROADSIDE;
}
