// The part of a match that never changes: who is in each slot, on which team, flown by what, and
// starting where. It is worked out once from the setup, and shared by a match and its clones.
#pragma once

#include <stdatomic.h>

#include "match/carried_wings.h"
#include "match/crew/crew.h"
#include "match/match.h"
#include "match/mission/mission_index.h"
#include "match/script.h"

// The ships of one entry of the lineup.
typedef struct Squad {
    Wing wing;
    const ScenarioShip *entry;
    const char *profile; // NULL for ships with no mind, which fly by `script`
    Script script;
    const CarriedWing *carried; // NULL unless a carrier of this match carries it
    uint32_t class_index;       // in the definitions that the match began with
    PartMask missing;           // which items of the entry's `missing` hold
    uint16_t team;
    bool added; // by the rules, with no care for what else is in its place
} Squad;

typedef struct RosterSlot {
    char id[SHIP_ID_SIZE];
    const Squad *squad;
    Body home;
    uint32_t seat;   // that starts here, or NO_SEAT
    uint32_t airman; // whose ship or pod it is, or NO_AIRMAN
    bool spare;
} RosterSlot;

typedef struct Roster {
    atomic_uint references;
    Definitions *definitions; // that the match began with, by which its ships were placed
    Scenario scenario;        // as it was given
    Scenario lineup;
    Squad *squads;     // one for each entry of the lineup
    RosterSlot *slots; // one for each slot
    uint32_t slot_count;
    const char **teams;
    uint32_t team_count;
    uint32_t seat_slots[MATCH_MAX_SEATS];
    uint32_t seat_count;
    Airman *airmen;
    uint32_t airman_count;
    uint16_t players_team;
    CarriedWings carried;
    MissionIndex mission; // in co-op, the scenario's ships have the first slots, in its order
} Roster;

Roster *roster_create(const MatchSetup *setup, Error *error);
Roster *roster_retain(Roster *roster);
void roster_release(Roster *roster);
