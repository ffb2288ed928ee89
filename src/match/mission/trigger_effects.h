// What a trigger does to the ships that are there, and to the mission's objectives.
#pragma once

#include "match/match_state.h"

// Breaks parts off, destroys ships, shakes pilots and cancels an objective, as the trigger says.
void trigger_effects_apply(Match *match, const IndexedTrigger *trigger);
