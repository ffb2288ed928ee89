// Writes JSON text, with numbers that read back exactly.
//
// Every value is given with its key, which is NULL at the top and inside an array.
#pragma once

#include "content/json/json.h"
#include "core/bytes.h"
#include "core/dvec3.h"

typedef enum JsonLayout {
    LAYOUT_LINES,   // one item a line
    LAYOUT_ONE_LINE // along with everything inside it
} JsonLayout;

// Zero is an empty writer. Each finished top value ends its line. The caller frees `text`, which is
// always followed by a zero that its size does not count.
typedef struct JsonWriter {
    Bytes text;
    uint32_t depth;
    struct {
        char closer;
        JsonLayout layout;
        bool has_items;
    } levels[JSON_MAX_DEPTH];
} JsonWriter;

void json_begin_object(JsonWriter *writer, const char *key, JsonLayout layout);
void json_begin_array(JsonWriter *writer, const char *key, JsonLayout layout);
void json_end(JsonWriter *writer);

// An infinity or a NaN is written as null, and so is a NULL text.
void json_write_number(JsonWriter *writer, const char *key, double number);
void json_write_text(JsonWriter *writer, const char *key, const char *text);
void json_write_boolean(JsonWriter *writer, const char *key, bool truth);

// With all its digits, though some readers keep only 53 bits of them.
void json_write_integer(JsonWriter *writer, const char *key, int64_t integer);

// As 16 hexadecimal digits, since a JSON number cannot hold 64 bits.
void json_write_hash(JsonWriter *writer, const char *key, uint64_t hash);

void json_write_numbers(JsonWriter *writer, const char *key, const double *numbers, size_t count);
void json_write_vector(JsonWriter *writer, const char *key, DVec3 vector);

// Lays it out as data files are: the top two levels in lines, and the rest, and any list of
// numbers, on one.
void json_write_value(JsonWriter *writer, const char *key, const JsonValue *value);

// Writes out the text so far and forgets it. False if the stream refuses it.
bool json_flush(JsonWriter *writer, FILE *stream);
