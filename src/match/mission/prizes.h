// Marks the ships that a mission wants whole, so that every pilot and turret of a team spares them.
#pragma once

#include "match/match_state.h"

// Once a tick, after the standing orders.
void prizes_update(Match *match);
