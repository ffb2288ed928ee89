// "Did you mean": finds, among the names that are allowed, the one nearest to a mistaken name.
#pragma once

#include <stddef.h>

#include "core/text.h"

enum {
    SUGGESTION_SIZE = 512
};

// Start with `(Suggestion){.mistake = name}`. It borrows the names that it is given.
typedef struct Suggestion {
    const char *mistake;
    const char *nearest; // NULL while none is near enough
    size_t distance;
    const char *far_guess; // the nearest that is half right, for when the list is too long to show
    size_t far_distance;
    size_t name_count;
    size_t listed_count;
    char list[SUGGESTION_SIZE - NAME_SIZE];
    char text[SUGGESTION_SIZE];
} Suggestion;

void suggestion_consider(Suggestion *suggestion, const char *name);
void suggestion_consider_all(Suggestion *suggestion, const char *const *names, size_t count);

// The end of a message: `; did you mean "mass"?`, or else `; expected one of: a, b, c`.
const char *suggestion_text(Suggestion *suggestion);
