#include "match/mission/expression.h"

#include "core/assert.h"

static Interval truth(bool certainly, bool possibly)
{
    return (Interval){certainly, possibly};
}

static bool is_surely_true(Interval value)
{
    return value.low > 0 || value.high < 0;
}

static Interval negation(Interval value)
{
    return truth(!interval_may_be_true(value), !is_surely_true(value));
}

static Interval less(Interval a, Interval b)
{
    return truth(a.high < b.low, a.low < b.high);
}

static Interval equal(Interval a, Interval b)
{
    return truth(a.low == b.high && a.high == b.low, a.low <= b.high && b.low <= a.high);
}

static Interval combine(TermKind kind, Interval a, Interval b)
{
    switch (kind) {
    case TERM_AND:
        return truth(is_surely_true(a) && is_surely_true(b),
                     interval_may_be_true(a) && interval_may_be_true(b));
    case TERM_OR:
        return truth(is_surely_true(a) || is_surely_true(b),
                     interval_may_be_true(a) || interval_may_be_true(b));
    case TERM_LESS:
        return less(a, b);
    case TERM_AT_MOST:
        return negation(less(b, a));
    case TERM_GREATER:
        return less(b, a);
    case TERM_AT_LEAST:
        return negation(less(a, b));
    case TERM_EQUAL:
        return equal(a, b);
    case TERM_UNEQUAL:
        return negation(equal(a, b));
    case TERM_PLUS:
        return (Interval){a.low + b.low, a.high + b.high};
    default:
        return (Interval){a.low - b.high, a.high - b.low};
    }
}

Interval expression_evaluate(const Expression *expression, uint32_t first, TermReader read,
                             const void *context)
{
    Interval stack[EXPRESSION_SIZE + 1]; // each value takes up a byte of the text at least
    uint32_t top = 0;
    stack[0] = interval_of(1);
    for (uint32_t i = first; i < expression->count && expression->terms[i].kind != TERM_ASSIGN;
         i++) {
        const Term *term = &expression->terms[i];
        if (term->kind == TERM_NUMBER || term->kind == TERM_NAME) {
            stack[++top] = term->kind == TERM_NAME ? read(context, i) : interval_of(term->number);
        } else if (term->kind == TERM_NOT) {
            stack[top] = negation(stack[top]);
        } else {
            ASSERT(top > 1);
            top--;
            stack[top] = combine(term->kind, stack[top], stack[top + 1]);
        }
    }
    return stack[top];
}

static Interval read_stored(const void *expression, uint32_t term)
{
    return interval_of(((const Expression *)expression)->terms[term].number);
}

bool expression_test(const char *text, const Variable *variables, uint32_t variable_count,
                     bool *holds, Error *error)
{
    Expression expression;
    bool sound = expression_parse(text, &expression, error);
    for (uint32_t i = 0; sound && i < expression.count; i++) {
        Term *term = &expression.terms[i];
        if (term->kind != TERM_NAME) {
            continue;
        }
        uint32_t variable = variables_find(variables, variable_count, term->name);
        if (variable == NO_VARIABLE || term->argument_count > 0) {
            sound = FAIL(error, "there is no variable called \"%s\"", term->name);
        } else {
            term->number = variables[variable].value;
        }
    }
    *holds = sound &&
             interval_may_be_true(expression_evaluate(&expression, 0, read_stored, &expression));
    expression_free(&expression);
    return sound;
}
