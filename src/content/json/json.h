// JSON files as people save them, read into an immutable tree whose values know where they stand.
//
// Beyond strict JSON it takes comments, trailing commas, and any Unicode encoding that a byte order
// mark names.
// It refuses what other readers let slip: repeated keys, bad escapes and text after the end.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "content/json/diagnostics.h"

enum {
    JSON_MAX_BYTES = 16 * 1024 * 1024,
    JSON_MAX_DEPTH = 64,
    JSON_MAX_VALUES = 3000000,
    JSON_NUMBER_SIZE = 32,
    JSON_KEY_PATH_SIZE = 256,
    JSON_DESCRIPTION_SIZE = 80
};

#define JSON_TOO_LARGE "the file is larger than the limit of 16 MB (16777216 bytes)"

typedef enum JsonType {
    JSON_NULL,
    JSON_BOOLEAN,
    JSON_NUMBER,
    JSON_STRING,
    JSON_ARRAY,
    JSON_OBJECT
} JsonType;

typedef struct JsonDocument JsonDocument;

typedef struct JsonValue {
    JsonType type;
    uint32_t count; // of an array's items or an object's members
    const struct JsonValue *items;
    const char *text; // valid UTF-8; NULL unless it is a string
    double number;    // infinite if too large for a double; 0 or 1 for a boolean
    const char *key;  // NULL unless it is a member of an object

    // Where it was written, which merging does not change.
    const JsonDocument *document;
    const struct JsonValue *parent;
    uint32_t index;
    bool repeated; // an earlier member of its object has the same key
    Position position;
    Position key_position;
} JsonValue;

// NULL, with one error added, if the bytes are not JSON. `path` is for messages.
JsonDocument *json_parse(const char *path, const void *bytes, size_t size,
                         Diagnostics *diagnostics);

// Accepts NULL.
void json_free(JsonDocument *document);

const JsonValue *json_root(const JsonDocument *document);
const char *json_path_of_file(const JsonDocument *document);

// Zeroed values that live as long as the document, for trees that are derived from it.
JsonValue *json_allocate(JsonDocument *document, size_t count);

// NULL if there is no such member, or if `object` is NULL or not an object.
const JsonValue *json_member(const JsonValue *object, const char *key);

// NULL unless the member is a string.
const char *json_member_text(const JsonValue *object, const char *key);

// The member, or else the object itself: the best place for a message about that key.
const JsonValue *json_member_or_self(const JsonValue *object, const char *key);

// Such as "parts[2].mass"; empty for the root.
void json_key_path(const JsonValue *value, char *buffer, size_t size);

// For "found ..." in a message: the value if it is short, else what kind of thing it is.
void json_describe(const JsonValue *value, char *buffer, size_t size);

// The shortest digits that read back as the same finite number, with a point in any locale.
void json_format_number(double number, char buffer[JSON_NUMBER_SIZE]);
