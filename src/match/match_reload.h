// Switching a running match to another set of definitions, as live reload does.
#pragma once

#include "match/match_state.h"

// Fails, changing nothing, if the set lacks something that the match uses.
bool match_switch_definitions(Match *match, Definitions *definitions, Error *error);
