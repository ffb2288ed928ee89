// Errors and warnings about data files, each one printable line such as
// "ships/scout.json:12:18: error: parts[2].mass: must be above 0, found -5".
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include "core/error.h"

typedef enum Severity {
    SEVERITY_WARNING, // the file is used all the same
    SEVERITY_ERROR
} Severity;

// Both count from 1, and a column is one character. Zero stands for the file as a whole.
typedef struct Position {
    uint32_t line;
    uint32_t column;
} Position;

typedef struct Diagnostic {
    Severity severity;
    Position position;
    char *text;
    size_t message_offset; // where the text goes on after the file, the position and the severity
} Diagnostic;

// Zero is an empty list. It owns its lines.
typedef struct Diagnostics {
    Diagnostic *items;
    size_t count;
    size_t error_count;
} Diagnostics;

PRINTF_LIKE(5, 6)
void diagnostics_add(Diagnostics *list, Severity severity, const char *path, Position position,
                     const char *format, ...);

void diagnostics_append(Diagnostics *list, const Diagnostics *more);

// Whether it has a line that reads just so.
bool diagnostics_hold(const Diagnostics *list, const char *text);

// Appends the warnings of `more`, but for those that `known` holds.
void diagnostics_append_new_warnings(Diagnostics *list, const Diagnostics *more,
                                     const Diagnostics *known);

// Puts the lines about one file in the order of their positions, and drops repeats.
void diagnostics_sort(Diagnostics *list);

// NULL if there is no error.
const char *diagnostics_first_error(const Diagnostics *list);

// Prints those that are at least as grave as `least`.
void diagnostics_print(const Diagnostics *list, Severity least, FILE *stream);

void diagnostics_free(Diagnostics *list);
