// Notices the things that a lesson asks a player to do, and keeps them possible.
#pragma once

#include "match/match_state.h"

// Whether the pilot of a flying ship did it in the step just made.
bool deed_was_done(const Match *match, const Ship *ship, Deed deed);

// Hands a flying ship the missile or the decoy that the deed needs, if it has run out.
void deed_supply(World *world, Ship *ship, Deed deed);
