#include "content/json/json.h"

#include <cjson/cJSON.h>
#include <math.h>
#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

#include "content/json/json_encoding.h"
#include "content/json/json_scanner.h"
#include "core/assert.h"
#include "core/memory.h"
#include "core/text.h"
#include "core/thread.h"

enum {
    LONGEST_QUOTED_TEXT = 60, // bytes
    FIRST_BLOCK_SIZE = 1024,
    LARGEST_BLOCK_SIZE = 1024 * 1024
};

// Its values, and cJSON's nodes and strings, are cut from a few blocks that are freed together.
struct JsonDocument {
    char *path;
    JsonValue *root;
    MemoryPool pool;
    size_t block_size;
    char *spare; // the unused end of the last block
    size_t spare_size;
};

// cJSON keeps its allocator and its last error in globals, so one thread parses at a time.
static Mutex parser_lock = MUTEX_UNLOCKED;
static JsonDocument *being_parsed;

typedef struct Builder {
    JsonDocument *document;
    const JsonPlace *next_place;
    JsonValue *next_free;
    JsonValue **members; // scratch, for sorting one object's keys
} Builder;

static void *allocate(JsonDocument *document, size_t size)
{
    size = (size + alignof(max_align_t) - 1) / alignof(max_align_t) * alignof(max_align_t);
    if (size > document->spare_size || !document->spare) {
        document->block_size *= document->block_size < LARGEST_BLOCK_SIZE ? 2 : 1;
        document->spare_size = size > document->block_size ? size : document->block_size;
        document->spare = POOL_NEW(&document->pool, MEMORY_CONTENT, char, document->spare_size);
    }
    document->spare += size;
    document->spare_size -= size;
    return document->spare - size;
}

static void *allocate_for_cjson(size_t size)
{
    return allocate(being_parsed, size);
}

static void free_with_document(void *block)
{
    (void)block;
}

static const cJSON *parse_strict_json(JsonDocument *document, const Bytes *text)
{
    mutex_lock(&parser_lock);
    being_parsed = document;
    cJSON_InitHooks(&(cJSON_Hooks){allocate_for_cjson, free_with_document});
    cJSON *parsed = cJSON_ParseWithLengthOpts((const char *)text->data, text->size + 1, NULL, true);
    cJSON_InitHooks(NULL);
    being_parsed = NULL;
    mutex_unlock(&parser_lock);
    return parsed;
}

static JsonType type_of(const cJSON *node)
{
    if (cJSON_IsNumber(node)) {
        return JSON_NUMBER;
    }
    if (cJSON_IsString(node)) {
        return JSON_STRING;
    }
    if (cJSON_IsBool(node)) {
        return JSON_BOOLEAN;
    }
    return cJSON_IsArray(node) ? JSON_ARRAY : cJSON_IsObject(node) ? JSON_OBJECT : JSON_NULL;
}

static int compare_members(const void *first, const void *second)
{
    const JsonValue *a = *(JsonValue *const *)first;
    const JsonValue *b = *(JsonValue *const *)second;
    int order = strcmp(a->key, b->key);
    return order != 0 ? order : (a->index > b->index) - (a->index < b->index);
}

static void mark_repeated_keys(Builder *builder, JsonValue *members, uint32_t count)
{
    builder->members = memory_reserve(MEMORY_CONTENT, builder->members, count, sizeof(JsonValue *));
    for (uint32_t i = 0; i < count; i++) {
        builder->members[i] = &members[i];
    }
    qsort(builder->members, count, sizeof(JsonValue *), compare_members);
    for (uint32_t i = 1; i < count; i++) {
        builder->members[i]->repeated =
            text_equal(builder->members[i]->key, builder->members[i - 1]->key);
    }
}

static void build_value(Builder *builder, const cJSON *node, JsonValue *value)
{
    const JsonPlace *place = builder->next_place++;
    value->type = type_of(node);
    value->text = node->valuestring;
    value->number = value->type == JSON_BOOLEAN ? cJSON_IsTrue(node) : node->valuedouble;
    value->number += 0.0; // turns -0 into 0, which is how it would be written again
    value->key = node->string;
    value->document = builder->document;
    value->position = place->value;
    value->key_position = place->key;
    value->count = (uint32_t)cJSON_GetArraySize(node);

    JsonValue *items = builder->next_free;
    builder->next_free += value->count;
    value->items = items;
    uint32_t index = 0;
    for (const cJSON *child = node->child; child; child = child->next) {
        items[index] = (JsonValue){.parent = value, .index = index};
        build_value(builder, child, &items[index++]);
    }
    if (value->type == JSON_OBJECT && value->count > 1) {
        mark_repeated_keys(builder, items, value->count);
    }
}

static JsonDocument *build_document(const char *path, const Bytes *text, const JsonPlaces *places)
{
    JsonDocument *document = MEMORY_NEW(MEMORY_CONTENT, JsonDocument, 1);
    document->path = memory_duplicate_text(MEMORY_CONTENT, path);
    document->block_size = FIRST_BLOCK_SIZE;
    const cJSON *parsed = parse_strict_json(document, text);
    ASSERT(parsed);
    document->root = json_allocate(document, places->count);
    Builder builder = {document, places->items, document->root + 1, NULL};
    build_value(&builder, parsed, document->root);
    memory_free(builder.members);
    return document;
}

JsonDocument *json_parse(const char *path, const void *bytes, size_t size, Diagnostics *diagnostics)
{
    if (size > JSON_MAX_BYTES) {
        diagnostics_add(diagnostics, SEVERITY_ERROR, path, (Position){1, 1}, JSON_TOO_LARGE);
        return NULL;
    }
    Bytes text = {0};
    JsonPlaces places = {0};
    JsonDocument *document = NULL;
    if (json_decode(path, bytes, size, &text, diagnostics) &&
        json_scan(path, &text, &places, diagnostics)) {
        document = build_document(path, &text, &places);
    }
    memory_free(places.items);
    bytes_free(&text);
    return document;
}

void json_free(JsonDocument *document)
{
    if (!document) {
        return;
    }
    memory_pool_free(&document->pool);
    memory_free(document->path);
    memory_free(document);
}

const JsonValue *json_root(const JsonDocument *document)
{
    return document->root;
}

const char *json_path_of_file(const JsonDocument *document)
{
    return document->path;
}

JsonValue *json_allocate(JsonDocument *document, size_t count)
{
    return allocate(document, count * sizeof(JsonValue));
}

const JsonValue *json_member(const JsonValue *object, const char *key)
{
    for (uint32_t i = 0; object && object->type == JSON_OBJECT && i < object->count; i++) {
        if (text_equal(object->items[i].key, key)) {
            return &object->items[i];
        }
    }
    return NULL;
}

const char *json_member_text(const JsonValue *object, const char *key)
{
    const JsonValue *member = json_member(object, key);
    return member ? member->text : NULL;
}

const JsonValue *json_member_or_self(const JsonValue *object, const char *key)
{
    const JsonValue *member = json_member(object, key);
    return member ? member : object;
}

void json_key_path(const JsonValue *value, char *buffer, size_t size)
{
    if (!value->parent) {
        buffer[0] = '\0';
        return;
    }
    json_key_path(value->parent, buffer, size);
    if (value->key) {
        text_append(buffer, size, "%s%s", buffer[0] != '\0' ? "." : "", value->key);
    } else {
        text_append(buffer, size, "[%u]", value->index);
    }
}

void json_describe(const JsonValue *value, char *buffer, size_t size)
{
    char text[LONGEST_QUOTED_TEXT];
    switch (value->type) {
    case JSON_NULL:
        text_copy(buffer, size, "null");
        break;
    case JSON_BOOLEAN:
        text_copy(buffer, size, value->number != 0 ? "true" : "false");
        break;
    case JSON_NUMBER:
        json_format_number(value->number, text);
        text_copy(buffer, size, isfinite(value->number) ? text : "a number too large to hold");
        break;
    case JSON_STRING: {
        bool whole = text_copy(text, sizeof text, value->text);
        text_format(buffer, size, "\"%s%s\"", text, whole ? "" : "...");
        break;
    }
    case JSON_ARRAY:
        text_format(buffer, size, "a list of %u", value->count);
        break;
    case JSON_OBJECT:
        text_copy(buffer, size, "an object");
        break;
    }
}

void json_format_number(double number, char buffer[JSON_NUMBER_SIZE])
{
    char local[JSON_NUMBER_SIZE];
    for (int digits = 15; digits <= 17; digits++) {
        text_format(local, sizeof local, "%.*g", digits, number == 0 ? 0 : number);
        if (strtod(local, NULL) == number) {
            break;
        }
    }
    // Whatever is not part of a plain number is the locale's decimal mark.
    size_t used = 0;
    for (const char *next = local; *next != '\0'; next++) {
        if (strchr("0123456789+-e", *next)) {
            buffer[used++] = *next;
        } else if (used == 0 || buffer[used - 1] != '.') {
            buffer[used++] = '.';
        }
    }
    buffer[used] = '\0';
}
