// Puts ships into a match's slots, with their pilots. The caller refreshes the world afterwards.
#pragma once

#include "match/match_state.h"

void spawn_ship(Match *match, uint32_t slot, const Arrival *arrival);

// With the class, the damage and the motion that the slot's entry gives it.
void spawn_as_written(Match *match, uint32_t slot, DVec3 position);
