// An expression of a mission with its names looked up, and what it comes to in a running match.
#pragma once

#include "match/mission/query.h"
#include "match/mission/selection.h"

typedef struct BoundName {
    Query query;
    uint32_t index; // of the variable, the step or the system that it names
    Selection ships[TERM_MAX_ARGUMENTS];
} BoundName;

typedef struct Formula {
    Expression expression;
    BoundName *names; // one for each term
} Formula;

typedef struct Match Match;

// Whether it holds now. One that the file leaves out does.
bool formula_holds(const Match *match, const Formula *formula);

// False only if it can never hold again while the mission is undecided.
bool formula_may_hold(const Match *match, const Formula *formula);

// Carries out a list of assignments, in order.
void formula_assign(Match *match, const Formula *formula);

static inline bool formula_is_given(const Formula *formula)
{
    return formula->expression.count > 0;
}
