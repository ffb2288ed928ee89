// The answers to the queries that are about ships, such as flying(raiders) and hull(convoy).
#pragma once

#include "match/match_state.h"

double ship_queries_value(const Match *match, const BoundName *name, const Term *term);

// The values that it may have from now on, given the one that it has.
Interval ship_queries_outlook(const Match *match, const BoundName *name, double now);
