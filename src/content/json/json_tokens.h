// The smallest pieces of JSON text: space, comments, strings, numbers and words. Each function
// steps over one piece, or says what is wrong with it in the terms of whoever typed it.
#pragma once

#include <stdbool.h>

#include "content/json/diagnostics.h"

typedef struct Cursor {
    char *text; // followed by a zero, though it may hold others
    size_t size;
    size_t offset;
    Position position;
    Position fault_position;
    Error fault;
} Cursor;

// Records a fault and is false.
#define CURSOR_FAIL(cursor, at, ...) \
    ((cursor)->fault_position = (at), FAIL(&(cursor)->fault, __VA_ARGS__))

static inline char cursor_peek(const Cursor *cursor)
{
    return cursor->text[cursor->offset];
}

static inline bool cursor_at_end(const Cursor *cursor)
{
    return cursor->offset == cursor->size;
}

// Steps over one byte.
void cursor_advance(Cursor *cursor);

// Blanks out the comments that it passes.
bool cursor_skip_space(Cursor *cursor);

bool cursor_skip_string(Cursor *cursor);

// A number, true, false or null.
bool cursor_skip_word(Cursor *cursor);

// Fails with "expected ..., found ...", and a hint if what it finds is a common mistake.
bool cursor_expected(Cursor *cursor, const char *wanted);
