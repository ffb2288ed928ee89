// Flies one scenario over many seeds, on many threads, and counts how it goes for the players.
//
// A run depends on its seed alone, and a tally holds only whole-number sums. So results do not
// depend on the number of threads, and the tallies of adjoining ranges of seeds add up.
#pragma once

#include "match/match.h"

typedef enum MissionEnd {
    MISSION_WON,
    MISSION_LOST, // which takes in a draw before time is up, when nobody is left
    MISSION_TIMED_OUT,
    MISSION_END_COUNT
} MissionEnd;

typedef struct MissionRuns {
    MatchSetup setup;  // with the first seed
    const char *pilot; // in the player's place, or PILOT_NONE
    uint32_t count;
} MissionRuns;

// All but the ticks are counts of runs. Objectives and triggers are in the scenario's order.
typedef struct MissionTally {
    uint32_t ends[MISSION_END_COUNT];
    uint64_t ticks[MISSION_END_COUNT]; // of all the runs that ended so
    uint32_t met[MISSION_MAX_OBJECTIVES];
    uint32_t failed[MISSION_MAX_OBJECTIVES];
    uint32_t fired[MISSION_MAX_TRIGGERS];
} MissionTally;

// 0 threads means one for each core.
bool mission_runs_fly(const MissionRuns *runs, uint32_t threads, MissionTally *tally, Error *error);

// Of a match that is decided.
MissionEnd mission_runs_end_of(const Match *match);
