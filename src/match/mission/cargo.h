// Ships that ride `aboard` another as parts of it, such as a freighter's containers. Each is absent
// until its part has come off and drifted clear, and then takes the place of that wreck.
#pragma once

#include "match/match_state.h"

// At the start of a tick.
void cargo_update(Match *match);

// Whether the slot's ship has yet to appear, and still can.
bool cargo_may_appear(const Match *match, uint32_t slot);
