#include "match/mission/formula.h"

#include "match/mission/conditions.h"
#include "match/mission/reachability.h"
#include "match/mission/ship_queries.h"

static const Interval ANY_VALUE = {-VARIABLE_LIMIT, VARIABLE_LIMIT};

typedef struct FormulaContext {
    const Match *match;
    const Formula *formula;
} FormulaContext;

static double value_of(const Match *match, const BoundName *name, const Term *term)
{
    switch (name->query) {
    case QUERY_VARIABLE:
        return match->variables[name->index].value;
    case QUERY_STEP:
        return conditions_step_is_done(match, name->index);
    case QUERY_TIME:
        return (double)match_tick(match) / TICKS_PER_SECOND;
    case QUERY_WON:
        return match->result.outcome == OUTCOME_WON &&
               match->result.winner == match->roster->players_team;
    case QUERY_FAILED:
        return match->objectives[name->index].status == OBJECTIVE_FAILED;
    case QUERY_PROGRESS:
        return mission_objective_progress(match, name->index);
    case QUERY_UNKNOWN:
        return 0;
    default:
        return ship_queries_value(match, name, term);
    }
}

static bool may_be_assigned(const Match *match, uint32_t variable)
{
    const MissionIndex *mission = &match->roster->mission;
    for (uint32_t i = 0; i < mission->trigger_count; i++) {
        if (match->triggers[i].prospect == PROSPECT_POSSIBLE &&
            mission->triggers[i].assigned >> variable & 1U) {
            return true;
        }
    }
    return false;
}

static bool is_undecided(const ObjectiveState *state)
{
    return state->status < OBJECTIVE_MET && !state->called_off;
}

// The values that it may have from now on.
static Interval outlook_of(const Match *match, const BoundName *name, const Term *term)
{
    double now = value_of(match, name, term);
    switch (name->query) {
    case QUERY_VARIABLE:
        return may_be_assigned(match, name->index) ? ANY_VALUE : interval_of(now);
    case QUERY_STEP:
        return (Interval){now, reachability_step_may_be_done(match, name->index)};
    case QUERY_TIME:
        return (Interval){now, VARIABLE_LIMIT};
    case QUERY_FAILED:
    case QUERY_PROGRESS:
        return (Interval){now, !is_undecided(&match->objectives[name->index]) ? now
                               : name->query == QUERY_FAILED                  ? 1
                                                                              : VARIABLE_LIMIT};
    case QUERY_WON:
    case QUERY_UNKNOWN:
        return interval_of(now);
    default:
        return ship_queries_outlook(match, name, now);
    }
}

static Interval read_value(const void *context, uint32_t term)
{
    const FormulaContext *in = context;
    return interval_of(
        value_of(in->match, &in->formula->names[term], &in->formula->expression.terms[term]));
}

static Interval read_outlook(const void *context, uint32_t term)
{
    const FormulaContext *in = context;
    return outlook_of(in->match, &in->formula->names[term], &in->formula->expression.terms[term]);
}

bool formula_holds(const Match *match, const Formula *formula)
{
    return interval_may_be_true(expression_evaluate(&formula->expression, 0, read_value,
                                                    &(FormulaContext){match, formula}));
}

bool formula_may_hold(const Match *match, const Formula *formula)
{
    return interval_may_be_true(expression_evaluate(&formula->expression, 0, read_outlook,
                                                    &(FormulaContext){match, formula}));
}

void formula_assign(Match *match, const Formula *formula)
{
    const Expression *expression = &formula->expression;
    uint32_t first = 0;
    for (uint32_t i = 0; i < expression->count; i++) {
        if (expression->terms[i].kind != TERM_ASSIGN) {
            continue;
        }
        Interval value =
            expression_evaluate(expression, first, read_value, &(FormulaContext){match, formula});
        if (formula->names[i].query == QUERY_VARIABLE) {
            match->variables[formula->names[i].index].value =
                scalar_round(value.low, -VARIABLE_LIMIT, VARIABLE_LIMIT);
        }
        first = i + 1;
    }
}
