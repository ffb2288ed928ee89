// How a match's mission stands. A match has one only in co-op, and only if its scenario does.
#pragma once

#include "match/match.h"

typedef enum ObjectiveStatus {
    OBJECTIVE_HIDDEN, // what it comes after is not done, or its ships have not come
    OBJECTIVE_OPEN,
    OBJECTIVE_MET, // for good, as is failure
    OBJECTIVE_FAILED,
    OBJECTIVE_STATUS_COUNT
} ObjectiveStatus;

// The state of one objective.
typedef struct ObjectiveState {
    uint32_t status;
    uint32_t progress;   // ships, or ticks, or deeds
    uint32_t needed;     // 0 where progress has no measure
    uint32_t age;        // the ticks for which it has been open
    uint32_t counted;    // the ships that have met it, over all waves
    uint32_t lost;       // those that never can
    uint32_t called_off; // 1 if it stays hidden for good, and does not bear on the outcome
    uint32_t prospect;   // as far as its `if` and its `goal` go
} ObjectiveState;

// Some of a match's slots. The list may lie in `own`, so a slot list must not be copied.
typedef struct SlotList {
    const uint32_t *slots;
    uint32_t count;
    uint32_t own[MATCH_MAX_SEATS];
} SlotList;

extern const char *const OBJECTIVE_STATUS_NAMES[OBJECTIVE_STATUS_COUNT];

// They are in the order of the scenario's objectives.
uint32_t mission_objective_count(const Match *match);
const ObjectiveState *mission_objective(const Match *match, uint32_t index);

// How many ships or deeds have counted, or for how many seconds it has been kept up.
double mission_objective_progress(const Match *match, uint32_t index);

// How far the scan of the ship that is furthest on has got, from 0 to 1.
double mission_scan_share(const Match *match, uint32_t index);

// Whether an objective has counted the ship at that place in its list of ships, or given it up.
bool mission_objective_is_done_with(const Match *match, uint32_t index, uint32_t position);

// The ships that an objective is about, whatever has become of them.
void mission_objective_ships(const Match *match, uint32_t index, SlotList *list);

// Those of a ship's parts that an objective to disable is about, and that still work.
PartMask mission_parts_to_disable(const World *world, const Objective *objective, const Ship *ship);

// The middle of the place that an objective leads to. False if it has none.
bool mission_objective_place(const Match *match, uint32_t index, DVec3 *centre);

// Whether an objective that is open, or may yet open, asks for the deed.
bool mission_awaits_deed(const Match *match, Deed deed);

// They are in the order of the scenario's triggers.
uint32_t mission_trigger_firings(const Match *match, uint32_t index);

// They are in the order of the scenario's variables.
int32_t mission_variable(const Match *match, uint32_t index);

// How many times a trigger that is a checkpoint has fired.
uint32_t mission_checkpoints(const Match *match);

// The trigger that has won or lost the mission, or NULL.
const Trigger *mission_decider(const Match *match);

// The reason that a trigger gave for winning or losing the mission; empty if none did.
const char *mission_verdict(const Match *match);

// How often the first repeating trigger that brings ships in `waves` has fired; 0 if there is none.
uint32_t mission_wave(const Match *match);

// The seconds left for a player to take over a ship before the mission is lost; 0 while one flies.
double mission_leaderless_seconds_left(const Match *match);

// Sets the pilot in a slot to work on the open objectives, as the match does for a seat that nobody
// flies. The pilots may be a bot's own. Call it about once a second.
void mission_brief_pilot(const Match *match, Pilots *pilots, uint32_t slot);
