// Decides when a match is over, and who has won.
#pragma once

#include "match/match_state.h"

// Looks at the step just made. A verdict, once given, stands.
void referee_judge(Match *match);

bool referee_validate(const Match *match, Error *error);
