// The language of a mission's conditions, such as "saved and not hull(convoy) < 0.5", and of its
// assignments, such as "saved = 1, waves = waves + 1". This module knows the grammar and the
// arithmetic; what a name means is up to the caller.
//
// Every value is a number, and any but 0 is true. Values are worked out as intervals, so that the
// same code says what a condition is now and whether it could ever hold.
#pragma once

#include "match/mission/mission_def.h"

enum {
    TERM_MAX_ARGUMENTS = 2
};

typedef enum TermKind {
    TERM_NUMBER,
    TERM_NAME, // with arguments, it is a function
    TERM_NOT,
    TERM_AND,
    TERM_OR,
    TERM_LESS,
    TERM_AT_MOST,
    TERM_GREATER,
    TERM_AT_LEAST,
    TERM_EQUAL,
    TERM_UNEQUAL,
    TERM_PLUS,
    TERM_MINUS,
    TERM_ASSIGN // gives `name` the value before it
} TermKind;

typedef struct Term {
    TermKind kind;
    double number;
    char name[NAME_SIZE];
    char arguments[TERM_MAX_ARGUMENTS][NAME_SIZE];
    uint32_t argument_count;
} Term;

// Its terms are in postfix order. With none, it is true.
typedef struct Expression {
    Term *terms;
    uint32_t count;
} Expression;

// The least and the most that a value can be.
typedef struct Interval {
    double low;
    double high;
} Interval;

// Gives the value of the TERM_NAME at that index.
typedef Interval (*TermReader)(const void *context, uint32_t term);

// The text is shorter than EXPRESSION_SIZE. After a failure the expression is empty.
bool expression_parse(const char *text, Expression *expression, Error *error);
bool expression_parse_assignments(const char *text, Expression *expression, Error *error);
void expression_free(Expression *expression);

// Works out the terms from `first` up to the next assignment or the end.
Interval expression_evaluate(const Expression *expression, uint32_t first, TermReader read,
                             const void *context);

// Parses and tests a condition that is about variables alone. It fails on any other name.
bool expression_test(const char *text, const Variable *variables, uint32_t variable_count,
                     bool *holds, Error *error);

// Whether the text can stand as a name with no quotes round it.
bool expression_is_plain_name(const char *text);

static inline Interval interval_of(double value)
{
    return (Interval){value, value};
}

static inline bool interval_may_be_true(Interval value)
{
    return value.low != 0 || value.high != 0;
}
