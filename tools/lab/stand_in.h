// An AI pilot in the player's place. It lives outside the match and sends what a person would, so
// the match treats the first seat as a person's: the difficulty applies, and deeds count.
#pragma once

#include "match/match.h"

typedef struct StandIn {
    Pilots *pilots; // NULL for a player who touches nothing
    uint32_t profile;
    ShipHandle ship;
} StandIn;

// `pilot` is a profile that the match's definitions have, or PILOT_NONE.
StandIn stand_in_make(const Match *match, const char *pilot);
void stand_in_free(StandIn *stand_in);

// The frame for the next step; call it before every one. The pilot follows the objectives, and
// takes over another ship when it loses its own.
Frame stand_in_frame(StandIn *stand_in, const Match *match);
