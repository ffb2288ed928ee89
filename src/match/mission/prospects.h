// Works out which of a mission's steps can still be done, and so which ships can still come.
// reachability.h reads the result.
#pragma once

#include "match/match_state.h"

// Sets each step's `prospect` and each slot's `arrivals_left`.
void prospects_update(Match *match);
