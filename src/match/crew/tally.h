// Keeps the airmen's and the seats' records of a match up to date, from each tick's events.
#pragma once

#include "match/match_state.h"

extern const RecordType AIRMAN_STATE_RECORD;
extern const RecordType SEAT_TALLY_RECORD;

// After the step, and after the pods have been launched.
void tally_observe(Match *match);

// Renumbers the classes, before the match changes to another catalogue.
void tally_convert(Match *match, const Catalogue *catalogue);

bool tally_validate(const Match *match, Error *error);
