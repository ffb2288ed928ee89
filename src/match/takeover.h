// Moving a seat to another ship of its team. The ship that it leaves is flown by its AI pilot.
#pragma once

#include "match/match_state.h"

// Moves the seat if its input asks to. In a mission, a seat that nobody flies moves on by itself
// when its ship is lost.
void takeover_obey(Match *match, Seat *seat, const Frame *frame);

// Moves the seat to a slot that has room for any class, if it is not in one.
void takeover_go_home(Match *match, Seat *seat);
