// Puts ships into a match's slots, with their pilots. The caller refreshes the world afterwards.
#pragma once

#include "match/match_state.h"

void spawn_ship(Match *match, uint32_t slot, const Arrival *arrival);

// Out of a carrier's hangar. Unless it has been `mended` there, it has the damage that its entry
// gives it.
void spawn_from_hangar(Match *match, uint32_t slot, ShipHandle carrier, Body body, bool mended);

// With the class, the damage and the motion that the slot's entry gives it.
void spawn_as_written(Match *match, uint32_t slot, DVec3 position);
