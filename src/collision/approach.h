// When two coasting, turning bodies next run into each other.
//
// For each pair of parts it steps forward only as far as a separating axis is proven to hold, so no
// speed or spin can carry one part through another unseen.
#pragma once

#include "collision/encounter.h"

#define NEVER HUGE_VAL

// A body as it is at `time`, from when it coasts. Times are seconds into the step.
typedef struct Course {
    const Body *body;
    const Compound *compound;
    double time;
} Course;

typedef struct Lookout {
    double from;
    double until;
    bool any_touch; // also report parts that touch at `from` without closing
} Lookout;

// Neither course may start after `time`.
Encounter approach_encounter(const Course courses[2], double time);

// The first time at which two parts touch and are closing, or NEVER. Parts that close so slowly
// that they cannot sink by their slop in the whole step are let be. A search that grows too long
// gives the time that it has proven safe.
double approach_first_contact(const Course courses[2], Lookout lookout);
