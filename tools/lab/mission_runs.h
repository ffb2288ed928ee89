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

enum {
    LULL_TICKS = 5 * TICKS_PER_SECOND // so long with no shot from anybody is a lull
};

typedef struct MissionRuns {
    MatchSetup setup;  // with the first seed
    const char *pilot; // in the player's place, or PILOT_NONE
    uint32_t count;
} MissionRuns;

// What enemies did to the ships of one objective.
typedef struct GuardTally {
    uint32_t attacked;  // runs in which they were hit
    uint64_t damage;    // points, to shields and parts, over all runs
    uint64_t destroyed; // ships, over all runs
} GuardTally;

// Its 32-bit numbers are counts of runs, and the rest are sums over the runs. Objectives, triggers
// and variables are in the scenario's order.
typedef struct MissionTally {
    uint32_t ends[MISSION_END_COUNT];
    uint64_t ticks[MISSION_END_COUNT]; // of all the runs that ended so
    uint32_t met[MISSION_MAX_OBJECTIVES];
    uint32_t failed[MISSION_MAX_OBJECTIVES];
    uint32_t fired[MISSION_MAX_TRIGGERS];
    GuardTally guarded[MISSION_MAX_OBJECTIVES];
    int64_t variables[MISSION_MAX_VARIABLES];
    uint32_t shot_down;        // the player lost a ship
    uint64_t first_shot_ticks; // a run with no shot counts its whole length
    uint64_t quiet_ticks;      // in lulls
    uint64_t longest_quiet_ticks;
} MissionTally;

// 0 threads means one for each core.
bool mission_runs_fly(const MissionRuns *runs, uint32_t threads, MissionTally *tally, Error *error);

// Whether the objective's ships are ones to keep safe.
bool mission_runs_guards(const Objective *objective);

// The share of all the time flown that was in lulls.
double mission_runs_quiet_share(const MissionTally *tally);

// Of a match that is decided.
MissionEnd mission_runs_end_of(const Match *match);
