// How a scenario is played: what a player or a host chooses on top of its file. All zeros plays it
// exactly as written.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "ai/definitions.h"
#include "core/error.h"
#include "core/wire.h"

typedef enum GameMode {
    MODE_CO_OP,        // the scenario itself, with every seat on the players' team
    MODE_TEAM_BATTLE,  // seats on its first two teams take the place of its fighters and bombers
    MODE_FREE_FOR_ALL, // every seat is a team, among its scenery and its neutral ships
    MODE_COUNT
} GameMode;

typedef struct MatchRules {
    GameMode mode;
    int32_t harder; // steps of difficulty above normal, or below it if negative

    // The fewest seats to have. In co-op, the scenario's own are followed by its friendly fighters
    // and bombers, and then by spare seats, which have no ship until somebody joins.
    uint32_t seats;

    // Outside co-op.
    uint32_t filled_seats; // how many have a ship from the start; the others are spare
    uint32_t kill_limit;   // the score that wins; 0 for none

    double time_limit;    // seconds; 0 for the scenario's
    double respawn_delay; // seconds; 0 for no respawns
    double protection;    // seconds for which nothing harms a ship that joins or respawns
    bool harmless_friendly_fire;
} MatchRules;

// For the command line, and for screens.
extern const char *const MODE_NAMES[MODE_COUNT];
extern const char *const MODE_TITLES[MODE_COUNT];

Difficulty rules_difficulty(const MatchRules *rules);
void rules_set_difficulty(MatchRules *rules, Difficulty difficulty);

// The round that a host starts from.
MatchRules rules_for_hosting(GameMode mode);

// Fails, naming the rule, if rules_wire could not read these back.
bool rules_validate(const MatchRules *rules, Error *error);

// The layout in both network messages and recordings.
void rules_wire(Wire *wire, MatchRules *rules);
