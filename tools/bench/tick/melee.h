// The battle that is timed, and the record of what its ticks cost.
#pragma once

#include "match/match.h"

enum {
    TIMED_TICKS = 8 * TICKS_PER_SECOND
};

// Times are seconds of processor time. All but `mark` and `ticks` are sums over the timed ticks.
typedef struct Melee {
    Match *match;
    uint32_t tick_count;
    double ticks[TIMED_TICKS];
    double stages[STAGE_COUNT];
    double total;
    double ships; // still flying
    double wrecks;
    double bolts;
    double mark; // when the last stage ended
} Melee;

// Two teams strewn through one ball, at one density whatever their number, and already fighting.
Match *melee_start(Definitions *definitions, uint32_t ships);

void melee_time_tick(Melee *melee);
void melee_print(Melee *melee);
