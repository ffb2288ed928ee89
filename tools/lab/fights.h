// Flies many seeded fights between two classes, on many threads.
//
// A fight depends on its seed alone, and a tally holds only whole-number sums. So results do not
// depend on the number of threads, and the tallies of adjoining ranges of seeds add up.
#pragma once

#include "match/definitions.h"
#include "sim/ship.h"

typedef struct Force {
    char class_name[NAME_SIZE];
    uint32_t count;
} Force;

typedef struct FightRules {
    const char *pilots[2]; // each flies every ship of its force
    double range;          // metres of clear space between the two leaders at the start
    double time_limit;     // seconds, after which the fight is a draw
    uint64_t first_seed;
    uint32_t runs;
} FightRules;

typedef struct Tally {
    uint32_t runs;
    uint32_t wins[2];
    uint32_t draws;
    uint64_t ticks; // of all the fights together
    uint32_t fewest_ticks;
    uint32_t most_ticks;
    uint64_t fates[2][SHIP_STATUS_COUNT];       // ships, by how they ended
    uint64_t parts_lost[2][COMPOUND_MAX_PARTS]; // ships that lost the part at least once
} Tally;

typedef struct Pairing {
    Definitions *definitions; // borrowed
    Force forces[2];
    Tally tally; // filled by fights_fly
} Pairing;

// A share, with its 95% confidence interval.
typedef struct Estimate {
    double share;
    double low;
    double high;
} Estimate;

// The two forces change ends, and places in the scenario, from each seed to the next. 0 threads
// means one for each core. Progress is shown if standard error is a terminal.
bool fights_fly(Pairing *pairings, size_t count, const FightRules *rules, uint32_t threads,
                Error *error);

// Wilson's interval, which stays honest near 0 and 1.
Estimate fights_estimate(double successes, uint32_t runs);

// The first force's wins and half of the draws, so that one half is an even fight.
Estimate fights_score(const Tally *tally);

double fights_mean_seconds(const Tally *tally);
