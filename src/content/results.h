// A match and its events as JSON, in the units of the data files.
#pragma once

#include "content/json/json_writer.h"
#include "match/match.h"

// Adds `ticks`, `hash`, `outcome`, `winner`, `ships` and `objectives` to an object that the caller
// has begun.
void results_write_match(JsonWriter *writer, const Match *match);

// One line for each event of the last step.
void results_write_events(JsonWriter *writer, const Match *match);

// The name of a ship's status, or "aboard" for one that is in its carrier's hangar.
const char *results_status_of(const Match *match, uint32_t slot);

// The winning team's name, or NULL.
const char *results_winner(const Match *match);

enum {
    RESULTS_OUTCOME_SIZE = 2 * NAME_SIZE
};

// For a line of a log, such as "blue wins" or "a draw".
void results_describe_outcome(const Match *match, char text[RESULTS_OUTCOME_SIZE]);
