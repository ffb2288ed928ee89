// Everything that treats a match's state as a row of arrays: snapshots, copies, hashes and checks.
// match.h declares those that other folders use.
#pragma once

#include "match/match_state.h"

// Both matches have the same setup and the same definitions.
void match_copy_state(Match *match, const Match *source);
