// UTF-8 text in fixed buffers. Every function that writes ends the buffer with a zero, and cuts
// text that is too long between characters, never inside one.
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "core/error.h"

enum {
    NAME_SIZE = 128, // bytes for an id, a file's name or a title, with its zero
    TEXT_REPLACEMENT_CHARACTER = 0xFFFD
};

// Each is false if the text had to be cut.
bool text_copy(char *buffer, size_t size, const char *text);
PRINTF_LIKE(3, 4) bool text_format(char *buffer, size_t size, const char *format, ...);
PRINTF_LIKE(3, 4) bool text_append(char *buffer, size_t size, const char *format, ...);
PRINTF_LIKE(3, 0)
bool text_format_list(char *buffer, size_t size, const char *format, va_list arguments);

// Copies text from outside, leaving out control characters, direction overrides and bytes that are
// not UTF-8, so that it is safe on a screen or in a log.
void text_copy_printable(char *buffer, size_t size, const char *text);

// Whether the byte is part of a character, but not its first.
bool text_is_continuation(char byte);

// The bytes in the character at the start of `text`, or 0 if those are not valid UTF-8.
size_t text_decode(const char *text, size_t length, uint32_t *character);

// Reads the character at *cursor and steps over it. Gives 0, and stays, at the end of the text, and
// the replacement character for a bad byte.
uint32_t text_next(const char **cursor);

bool text_equal(const char *a, const char *b);

// Takes A to Z for a to z, whatever the locale.
bool text_equal_but_for_case(const char *a, const char *b);
char text_lower_case(char letter);

// The position of `name` in `names`, or -1.
int text_find(const char *const *names, size_t count, const char *name);

// The index of the entry of that name, or UINT32_MAX. Each entry is a struct that starts with its
// name, and they are in order of it.
uint32_t text_find_sorted(const void *entries, uint32_t count, size_t entry_size, const char *name);

// As minutes and seconds, such as "12:05".
void text_format_duration(char *text, size_t size, uint32_t seconds);
