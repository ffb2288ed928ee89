// A mission's objectives as a whole: when each opens, and what they say of the outcome.
#pragma once

#include "match/match_state.h"

// At the start of a tick: opens the objectives whose time has come.
void objectives_open(Match *match);

// At the end of a tick: takes in the step just made.
void objectives_judge(Match *match);

bool objectives_have_failed(const Match *match);

// Whether there is a main objective other than to protect, and all such are met.
bool objectives_are_met(const Match *match);

// Whether the outcome depends on meeting any objective, and not only on who is left.
bool objectives_set_a_task(const Match *match);

// When the mission is won: what was still being protected is met.
void objectives_close(Match *match);

bool objectives_validate(const Match *match, Error *error);
