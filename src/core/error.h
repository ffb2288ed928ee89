// The reason why a call failed, as one line for a person to read. The caller owns the Error, and
// the callee fills it only when it reports failure.
#pragma once

#include <stdbool.h>
#include <stdio.h>

// The game uses MinGW's own printf, whose formats are not those of Windows.
#ifdef __MINGW32__
#define PRINTF_DIALECT __MINGW_PRINTF_FORMAT
#else
#define PRINTF_DIALECT printf
#endif

#define PRINTF_LIKE(format_index, first_argument) \
    __attribute__((format(PRINTF_DIALECT, format_index, first_argument)))

enum {
    ERROR_MESSAGE_SIZE = 1024
};

typedef struct Error {
    char message[ERROR_MESSAGE_SIZE];
} Error;

// Fills the error and is false, so that a failure reads `return FAIL(error, "...")`.
#define FAIL(error, ...) (error_set((error), __VA_ARGS__), false)

PRINTF_LIKE(2, 3) void error_set(Error *error, const char *format, ...);

// Puts "context: " before the message.
PRINTF_LIKE(2, 3) void error_add_context(Error *error, const char *format, ...);
