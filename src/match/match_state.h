// The inside of a match, for the files of this folder alone.
#pragma once

#include "match/roster.h"

enum {
    MATCH_STATE_ARRAYS = WORLD_STATE_ARRAYS + PILOTS_STATE_ARRAYS + 4,
    LEADERLESS_LIMIT_TICKS = 20 * TICKS_PER_SECOND // with no player in a ship, a mission is lost
};

typedef struct MatchResult {
    uint16_t outcome;
    uint16_t winner;
    uint32_t leaderless_ticks; // for which no player has had a ship, in a mission
} MatchResult;

// The state of one trigger.
typedef struct TriggerState {
    uint32_t due_tick; // plus one; 0 while it waits for its conditions
    uint32_t firings;
} TriggerState;

struct Match {
    // State.
    World *world;
    Pilots *pilots;
    Seat seats[MATCH_MAX_SEATS];
    MatchResult result;
    ObjectiveState objectives[MISSION_MAX_OBJECTIVES];
    TriggerState triggers[MISSION_MAX_TRIGGERS];

    MatchSetup setup; // its scenario is the roster's
    Roster *roster;
    Definitions *offered; // or NULL
    ShipInput *inputs;    // room for one a slot
};

// The arrays point into the match; only a caller who may change the match may write to them.
void match_state(const Match *match, StateArray arrays[MATCH_STATE_ARRAYS]);
