// Sweeps two bodies of a jam against each other, for speculative contacts and for how long their
// courses are safe. Unlike the search for a time of impact, it lets parts sink in a little, and it
// spends only a few advances on each pair of them: what it cannot prove, it calls unsafe.
#pragma once

#include "collision/contacts/time_of_impact.h"

enum {
    SPECULATION_MAX_POINTS = 32
};

typedef enum SpeculationGoal {
    SPECULATE_TIME,        // no points
    SPECULATE_FIRST_HIT,   // the points at which the bodies would first meet
    SPECULATE_ALL_CONTACTS // those too at which they all but touch
} SpeculationGoal;

// A contact as it stands at the start of the window, in the frame of the pair.
typedef struct SpeculativePoint {
    uint32_t parts[2];
    DVec3 position;
    DVec3 normal;
    double gap;
} SpeculativePoint;

typedef struct Speculation {
    BodyPair start;    // not set if the bodies are far apart
    double safe_until; // NEVER if they are safe for the whole window, or embedded
    // They are deeper in each other than any contact leaves them, so they were placed like this.
    // With SPECULATE_ALL_CONTACTS, there is then one point, which names two parts that overlap.
    bool embedded;
    SpeculativePoint points[SPECULATION_MAX_POINTS];
    uint32_t count;
    uint32_t advances; // what it cost
} Speculation;

void speculative_sweep(Speculation *speculation, const Sweep sweeps[2], TimeWindow window,
                       SpeculationGoal goal);
