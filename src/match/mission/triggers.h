// Fires a mission's triggers: ships jump in, lines are spoken and pilots get new orders.
#pragma once

#include "match/match_state.h"

// Call at the start of a tick, before the pilots think.
void triggers_fire(Match *match);

// Call in the tick that decides the match. Speaks at once the lines that this tick has brought
// about, such as one that waits for the last objective. Such triggers still set their variables.
void triggers_speak_last_lines(Match *match);
