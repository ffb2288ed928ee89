// Fires a mission's triggers: ships jump in, lines are spoken and pilots get new orders.
#pragma once

#include "match/match_state.h"

// Call at the start of a tick, before the pilots think.
void triggers_fire(Match *match);

// Whether a trigger that could still fire would bring the ship in this slot.
bool triggers_await(const Match *match, uint32_t slot);
