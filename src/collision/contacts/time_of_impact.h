// When two coasting, turning bodies next run into each other.
//
// For each pair of parts it steps forward only as far as a separating axis is proven to hold, so no
// speed or spin can carry one part through another unseen.
#pragma once

#include "collision/contacts/body_pair.h"

#define NEVER HUGE_VAL
#define HORIZON_TURN 0.3 // radians; the most that a body should turn in one search

// A body as it is at `time`, from when it coasts. Times are seconds into the step.
typedef struct Sweep {
    const Body *body;
    const Compound *compound;
    double time;
} Sweep;

typedef struct TimeWindow {
    double from;
    double until;
    bool any_touch;         // also report parts that touch at `from` without closing
    uint32_t most_advances; // a search that needs more gives up, and its answer means nothing
} TimeWindow;

// The next time at which a pair needs attention.
typedef struct TimeOfImpact {
    double time;       // NEVER if they stay clear until the end
    bool contact;      // if not, they are clear so far, and the search goes on from there
    uint32_t advances; // what the search cost: 1, and 1 for each pair of parts measured
} TimeOfImpact;

// Neither sweep may start after `time`.
BodyPair time_of_impact_pair(const Sweep sweeps[2], double time);

// Whether the bounding spheres come within `range` of each other.
bool time_of_impact_spheres_meet(const Sweep sweeps[2], TimeWindow window, double range);

// Looks for the first time at which two parts touch and are closing. Parts that close so slowly
// that they cannot sink by their slop in the whole step are let be. Bodies that spin fast are
// followed only a short way ahead, since another collision often makes the rest of the search void.
TimeOfImpact time_of_impact_find(const Sweep sweeps[2], TimeWindow window);
