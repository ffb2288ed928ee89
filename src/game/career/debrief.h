// Closes a flight: reports on it, credits it to the career, and says what came of that.
#pragma once

#include "game/career/standing.h"

typedef struct Debrief {
    FlightReport report;
    FlightReport resumed_from; // the checkpoint that the flight began at, or zero
    Consequence consequence;
    char news[2 * REPORT_REASON_SIZE]; // on the squadron and the player's rank; may be empty
} Debrief;

// Adds the report's flight to the career, unless it is a lesson, and writes the news. What
// came before its checkpoint was counted with the attempt that got there. `level` is
// the player's rank from before the flight was credited to their progress.
void debrief_credit(Debrief *debrief, Career *career, const Progress *progress,
                    const Content *content, uint32_t level);
