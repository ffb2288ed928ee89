// The inside of a match, for the files of this folder alone.
#pragma once

#include "match/mission/mission.h"
#include "match/roster.h"

enum {
    MATCH_STATE_ARRAYS = WORLD_STATE_ARRAYS + PILOTS_STATE_ARRAYS + 10,
    ENDLESS_ARRIVALS = UINT16_MAX,
    LEADERLESS_LIMIT_TICKS = 20 * TICKS_PER_SECOND // with no player in a ship, a mission is lost
};

typedef struct MatchResult {
    uint16_t outcome;
    uint16_t winner;
    uint32_t leaderless_ticks; // for which no player has had a ship, in a mission
    uint32_t decided_by;       // the trigger that won or lost it, plus one; 0 for none
} MatchResult;

// Whether a step that is not done yet can still be.
typedef enum Prospect {
    PROSPECT_POSSIBLE,
    PROSPECT_IMPOSSIBLE,
    PROSPECT_CALLED_OFF // by an `unless`, a `cancel` or an `if` that can never hold
} Prospect;

// The state of one trigger.
typedef struct TriggerState {
    uint32_t due_tick; // plus one; 0 while it waits for its conditions
    uint32_t firings;
    uint32_t prospect; // of its next firing
} TriggerState;

// What a mission keeps about one slot.
typedef struct MissionSlot {
    uint16_t arrivals_left;      // how many more times triggers can bring its ship
    uint16_t order;              // the last that a trigger gave it, or 0
    uint16_t route;              // the last that had a destination, or 0
    uint16_t briefed_generation; // of the last ship that was told of them
} MissionSlot;

// The last ship of one slot or seat that an objective has counted, or given up as lost.
typedef struct CountedShip {
    ShipHandle handle;
    uint32_t scan_ticks; // that have been spent on the ship that is in the slot now
} CountedShip;

typedef struct VariableState {
    double value; // a whole number
} VariableState;

// What a carrier's hangar keeps about one of its craft.
typedef struct Berth {
    double work_left; // the share of its mending
    uint32_t aboard;
    uint16_t scrambled; // by a trigger
    uint16_t has_landed;
} Berth;

struct Match {
    // State.
    World *world;
    Pilots *pilots;
    Seat seats[MATCH_MAX_SEATS];
    MatchResult result;
    ObjectiveState objectives[MISSION_MAX_OBJECTIVES];
    TriggerState triggers[MISSION_MAX_TRIGGERS];
    VariableState variables[MISSION_MAX_VARIABLES];
    MissionSlot *mission_slots;
    CountedShip *counted_ships;
    Berth *berths;
    AirmanState *airmen;
    SeatTally tallies[MATCH_MAX_SEATS];

    MatchSetup setup; // its scenario is the roster's
    Roster *roster;
    Definitions *offered; // or NULL
    ShipInput *inputs;    // room for one a slot
};

// The arrays point into the match; only a caller who may change the match may write to them.
void match_state(const Match *match, StateArray arrays[MATCH_STATE_ARRAYS]);
