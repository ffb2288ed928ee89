#include "content/json/json_writer.h"

#include <inttypes.h>
#include <string.h>

#include "core/assert.h"
#include "core/text.h"

enum {
    LEVELS_IN_LINES = 2 // for json_write_value
};

static void put_bytes(JsonWriter *writer, const char *text, size_t length)
{
    uint8_t *room = bytes_extend(&writer->text, length + 1);
    memcpy(room, text, length);
    room[length] = 0;
    writer->text.size--;
}

static void put(JsonWriter *writer, const char *text)
{
    put_bytes(writer, text, strlen(text));
}

static void put_string(JsonWriter *writer, const char *text)
{
    put(writer, "\"");
    while (*text != '\0') {
        const char *start = text;
        uint32_t character = text_next(&text);
        if (character == '"' || character == '\\') {
            bytes_print(&writer->text, "\\%c", *start);
        } else if (character < ' ' || character == TEXT_REPLACEMENT_CHARACTER) {
            bytes_print(&writer->text, "\\u%04x", character);
        } else {
            put_bytes(writer, start, (size_t)(text - start));
        }
    }
    put(writer, "\"");
}

static void start_line(JsonWriter *writer)
{
    put(writer, "\n");
    for (uint32_t i = 0; i < writer->depth; i++) {
        put(writer, "  ");
    }
}

static void begin_value(JsonWriter *writer, const char *key)
{
    if (writer->depth == 0) {
        return;
    }
    uint32_t top = writer->depth - 1;
    ASSERT((key != NULL) == (writer->levels[top].closer == '}'));
    if (writer->levels[top].has_items) {
        put(writer, ",");
    }
    if (writer->levels[top].layout == LAYOUT_LINES) {
        start_line(writer);
    } else if (writer->levels[top].has_items || key) {
        put(writer, " ");
    }
    writer->levels[top].has_items = true;
    if (key) {
        put_string(writer, key);
        put(writer, ": ");
    }
}

static void end_value(JsonWriter *writer)
{
    if (writer->depth == 0) {
        put(writer, "\n");
    }
}

static void write_word(JsonWriter *writer, const char *key, const char *word)
{
    begin_value(writer, key);
    put(writer, word);
    end_value(writer);
}

static void begin_container(JsonWriter *writer, const char *key, const char brackets[2],
                            JsonLayout layout)
{
    ASSERT(writer->depth < JSON_MAX_DEPTH);
    begin_value(writer, key);
    put_bytes(writer, brackets, 1);
    uint32_t top = writer->depth++;
    bool inside_one_line = top > 0 && writer->levels[top - 1].layout == LAYOUT_ONE_LINE;
    writer->levels[top].closer = brackets[1];
    writer->levels[top].layout = inside_one_line ? LAYOUT_ONE_LINE : layout;
    writer->levels[top].has_items = false;
}

void json_begin_object(JsonWriter *writer, const char *key, JsonLayout layout)
{
    begin_container(writer, key, "{}", layout);
}

void json_begin_array(JsonWriter *writer, const char *key, JsonLayout layout)
{
    begin_container(writer, key, "[]", layout);
}

void json_end(JsonWriter *writer)
{
    ASSERT(writer->depth > 0);
    uint32_t top = --writer->depth;
    if (writer->levels[top].has_items && writer->levels[top].layout == LAYOUT_LINES) {
        start_line(writer);
    } else if (writer->levels[top].has_items && writer->levels[top].closer == '}') {
        put(writer, " ");
    }
    put_bytes(writer, &writer->levels[top].closer, 1);
    end_value(writer);
}

void json_write_number(JsonWriter *writer, const char *key, double number)
{
    char digits[JSON_NUMBER_SIZE] = "null";
    if (isfinite(number)) {
        json_format_number(number, digits);
    }
    write_word(writer, key, digits);
}

void json_write_text(JsonWriter *writer, const char *key, const char *text)
{
    if (!text) {
        write_word(writer, key, "null");
        return;
    }
    begin_value(writer, key);
    put_string(writer, text);
    end_value(writer);
}

void json_write_boolean(JsonWriter *writer, const char *key, bool truth)
{
    write_word(writer, key, truth ? "true" : "false");
}

void json_write_integer(JsonWriter *writer, const char *key, int64_t integer)
{
    char digits[JSON_NUMBER_SIZE];
    text_format(digits, sizeof digits, "%" PRId64, integer);
    write_word(writer, key, digits);
}

void json_write_hash(JsonWriter *writer, const char *key, uint64_t hash)
{
    char digits[JSON_NUMBER_SIZE];
    text_format(digits, sizeof digits, "%016" PRIx64, hash);
    json_write_text(writer, key, digits);
}

void json_write_numbers(JsonWriter *writer, const char *key, const double *numbers, size_t count)
{
    json_begin_array(writer, key, LAYOUT_ONE_LINE);
    for (size_t i = 0; i < count; i++) {
        json_write_number(writer, NULL, numbers[i]);
    }
    json_end(writer);
}

void json_write_vector(JsonWriter *writer, const char *key, DVec3 vector)
{
    json_write_numbers(writer, key, (double[]){vector.x, vector.y, vector.z}, 3);
}

void json_write_value(JsonWriter *writer, const char *key, const JsonValue *value)
{
    if (value->type == JSON_NUMBER) {
        json_write_number(writer, key, value->number);
    } else if (value->type == JSON_BOOLEAN) {
        json_write_boolean(writer, key, value->number != 0);
    } else if (value->type == JSON_STRING || value->type == JSON_NULL) {
        json_write_text(writer, key, value->text);
    } else {
        bool is_array = value->type == JSON_ARRAY;
        bool of_numbers = is_array && value->count > 0 && value->items[0].type == JSON_NUMBER;
        bool in_lines = writer->depth < LEVELS_IN_LINES && !of_numbers;
        begin_container(writer, key, is_array ? "[]" : "{}",
                        in_lines ? LAYOUT_LINES : LAYOUT_ONE_LINE);
        for (uint32_t i = 0; i < value->count; i++) {
            json_write_value(writer, value->items[i].key, &value->items[i]);
        }
        json_end(writer);
    }
}

bool json_flush(JsonWriter *writer, FILE *stream)
{
    size_t size = writer->text.size;
    writer->text.size = 0;
    return size == 0 || fwrite(writer->text.data, 1, size, stream) == size;
}
