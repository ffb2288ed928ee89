// The state of reading one file: where its messages go, and how it finds the files that it names.
#pragma once

#include "content/json/json.h"
#include "content/source.h"

#define NO_ENTRY UINT32_MAX

enum {
    READ_CONTEXT_MAX_MESSAGES = 1000 // after which a file's faults are only counted
};

typedef struct ReadContext {
    const JsonDocument *document;
    Diagnostics *diagnostics;
    size_t error_count;
    size_t message_count;

    // Set for the files of a bundle.
    const char *name;
    const struct Definitions *definitions; // complete for the kinds before this file's
    struct Loader *loader;
    uint32_t source;
    bool incomplete; // what it extends could not be found, so a missing key is no fault
} ReadContext;

// Each adds a line with the value's position and key path.
PRINTF_LIKE(3, 4)
void read_context_error(ReadContext *reading, const JsonValue *at, const char *format, ...);
PRINTF_LIKE(3, 4)
void read_context_warning(ReadContext *reading, const JsonValue *at, const char *format, ...);

// The same at the member's key, for when it is the key that is wrong.
PRINTF_LIKE(3, 4)
void read_context_key_error(ReadContext *reading, const JsonValue *member, const char *format, ...);

// Whether further messages would be dropped, so that working them out is wasted.
bool read_context_is_full(const ReadContext *reading);

// The index in the definitions of the file that `name` refers to, or NO_ENTRY after an error at
// `at`. The file being read is known from then on to need it.
uint32_t read_context_resolve(ReadContext *reading, const JsonValue *at, SourceKind kind,
                              const char *name);

// Notes a need that the file does not spell out, such as a role's tactics. It may be absent.
void read_context_imply(ReadContext *reading, SourceKind kind, const char *name);
