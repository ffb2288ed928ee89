// Judges a mission's objectives, and from them its outcome.
#pragma once

#include "match/match_state.h"

// Whether a ship needs no more work for an objective to disable it.
bool objective_has_disabled(const Objective *objective, const Ship *ship);

// Opens the objectives whose time has come, and takes in the step just made.
void objectives_judge(Match *match);

bool objectives_have_failed(const Match *match);

// Whether there is a main objective other than to protect, and all such are met.
bool objectives_are_met(const Match *match);

// Whether the outcome depends on meeting any objective, and not only on who is left.
bool objectives_set_a_task(const Match *match);

// At the end of the mission: what was still being protected is met if it was won.
void objectives_close(Match *match, bool won);

bool objectives_validate(const Match *match, Error *error);
