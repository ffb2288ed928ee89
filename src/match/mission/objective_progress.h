// How far one objective has got. A ship counts once for each time that it arrives, and stays
// counted when it flies on, is repaired, or gives its slot to the next wave.
#pragma once

#include "match/match_state.h"

// Takes in the step just made for an open objective, and returns the status that it has now.
ObjectiveStatus objective_progress_update(Match *match, uint32_t index);

// Whether a hidden objective would fail as soon as it opened, whatever happens until then.
bool objective_progress_is_hopeless(const Match *match, uint32_t index);

// Whether a ship needs no more work for an objective to disable it.
bool objective_progress_has_disabled(const World *world, const Objective *objective,
                                     const Ship *ship);
