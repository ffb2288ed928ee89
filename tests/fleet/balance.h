// Seeded trials of the shipped fleet's balance. The tests fly a few runs of each, and
// `bench-balance` flies many and prints the figures.
#pragma once

#include "tests/ai/arena.h"

enum {
    MOST_SQUADRONS = 5,
    MIX_COUNT = 4
};

typedef struct Squadron {
    const char *class_name;
    uint32_t count;
} Squadron;

// The squadrons that are not used have no class.
typedef struct Lineup {
    Squadron squadrons[MOST_SQUADRONS];
} Lineup;

// Sums over some runs.
typedef struct BattleTally {
    uint32_t runs;
    uint32_t wins[2];
    uint32_t with_lost_parts; // runs in which a part came off a ship that flew on
    uint32_t with_collisions;
    uint32_t pulses;
    double seconds;
    double damage; // to shields and parts, by the weapons of fighters and bombers
    double pulse_damage;
} BattleTally;

// The classes that one faction has for each role.
typedef struct Roster {
    const char *light_fighters[2];
    const char *heavy_fighter;
    const char *bomber;
    const char *corvette;
    const char *frigate;
} Roster;

extern const Roster BALANCE_ROSTERS[2]; // the Guard's and the clans'

extern const char *const BALANCE_SCENARIOS[5]; // the single battles, which should show wreckage

double balance_cost(const Arena *arena, const Lineup *lineup);

// As many of one class as come nearest to a cost.
Lineup balance_lineup_of(const Arena *arena, const char *class_name, double cost);

// One of MIX_COUNT fleets of warships, bombers and fighters, which all cost the same.
Lineup balance_mixed_lineup(const Roster *roster, uint32_t mix);

// Seconds from the first hit until a ship is destroyed, when it sits 250 m in front of another's
// guns and shows them `side`. With `shields_turned`, that side has all that it can be given.
double balance_steady_fire(Arena *arena, const char *shooter, const char *victim, Side side,
                           bool shields_turned);

// Veterans fight from `range` metres apart, changing ends after each run, for five minutes at most.
BattleTally balance_battles(Arena *arena, const Lineup lineups[2], double range, uint32_t runs);

// A veteran flies the player's ship in a shipped scenario, for ten minutes at most.
BattleTally balance_scenario(const Arena *arena, const char *name, uint32_t runs);
