// A melee of random ships under random controls, validated after every tick. It needs no test
// library, so the long soak in tools/bench uses it too.
#pragma once

#include "content/content.h"
#include "match/match.h"

enum {
    SOAK_STUCK_TICKS = 3 * TICKS_PER_SECOND
};

typedef struct SoakTally {
    uint64_t ticks;
    uint64_t impacts;
    uint64_t ticks_buried; // for each pair with one ship deep inside the other
} SoakTally;

// The first sound design that the seed gives. The seed also picks how extreme it is.
Content *soak_design(uint64_t seed);

// Adds to the tally. Fails on a state that is not valid, or on a ship that stays deep inside
// another for SOAK_STUCK_TICKS.
bool soak_run(uint64_t seed, uint32_t ticks, SoakTally *tally, Error *error);
