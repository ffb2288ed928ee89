// What objectives and triggers ask of a running match: which ships, where, and what is done.
#pragma once

#include "match/match_state.h"

void conditions_select(const Match *match, const Selection *selection, SlotList *list);

// The nearest of the ships that is in space, other than `from` itself; or NULL.
const Ship *conditions_nearest(const Match *match, const Selection *ships, const Ship *from);

// Whether an objective is met, or a trigger has fired. NO_STEP is never done.
bool conditions_step_is_done(const Match *match, uint32_t step);

bool conditions_is_at(const Match *match, const Ship *ship, const Place *place,
                      const Selection *near);

// Whether one of the ships that have come, whatever has become of it, is down to that share of its
// hull.
bool conditions_any_is_hurt(const Match *match, const Selection *ships, double hull);

// Whether a step's ships, or those that mark its place, are all left out of this match.
static inline bool conditions_is_about_nobody(const IndexedStep *step)
{
    return step->ships.is_left_out || step->near.is_left_out;
}
