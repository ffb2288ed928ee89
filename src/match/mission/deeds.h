// Notices the things that a lesson asks a player to do.
#pragma once

#include "match/match_state.h"

// Whether the pilot of a flying ship did it in the step just made.
bool deed_was_done(const Match *match, const Ship *ship, Deed deed);
