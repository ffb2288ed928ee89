// Tables that describe the keys of a JSON format and the struct that they fill. One table drives
// the defaults, reading with its checks, writing, the JSON Schema and the reference page.
//
//     static const Property STORE[] = {
//         {NUMBER("capacity", StoreDef, capacity), .range = {0, 1e9}, .preset = {100},
//          .unit = "points", .help = "What it holds when full."},
//     };
//     static const PropertyTable STORE_TABLE = {TABLE(StoreDef, STORE)};
#pragma once

#include <stddef.h>

#include "content/json/json_writer.h"
#include "content/json/read_context.h"
#include "core/assert.h"

typedef enum PropertyKind {
    PROPERTY_NUMBER,    // a double or a float within `range`
    PROPERTY_INTEGER,   // of any width, within `range`; signed if that starts below 0
    PROPERTY_FLAG,      // a bool
    PROPERTY_TEXT,      // a char array
    PROPERTY_CHOICE,    // one of `names`, stored as its index in an enum or an integer
    PROPERTY_REFERENCE, // the name of a `refers_to` file, stored as text or as a uint32_t index
    PROPERTY_NUMBERS,   // a fixed row of doubles within `range`: an array, a DVec3 or a Quat
    PROPERTY_OBJECT,    // a struct that `table` describes
    PROPERTY_LIST,      // a pointer to `item`s on the heap, and a uint32_t count
    PROPERTY_ROW,       // an array of `item`s in place, and a uint32_t count
    PROPERTY_KEYED,     // an object with keys from `names`, stored as an array of `item`s
    PROPERTY_MAP        // an object with any keys and `item`s for values; never stored
} PropertyKind;

enum {
    PROPERTY_MAX_PRESETS = 4
};

typedef struct Property {
    const char *key;
    PropertyKind kind;
    size_t offset;
    size_t size;
    bool unstored; // only checked; the table's `finish` takes it from the JSON
    bool common;   // to all formats, and so described once on the reference page
    bool local;    // no match needs it, so guests and recordings are not given it
    const char *help;
    const char *unit;

    bool required;
    double preset[PROPERTY_MAX_PRESETS]; // the default number or numbers, flag or choice
    const char *preset_text;             // the default text, or reference stored as text
    const char *preset_note;             // for the reference page, where `finish` has the default

    double range[2]; // of a number, or of a list's length
    bool above;      // the low end of the range is itself refused
    const char *const *names;
    size_t name_count;
    SourceKind refers_to;
    const struct PropertyTable *table;
    bool optional;               // an object that is all zeros unless the file has it
    const struct Property *item; // made with ITEM
    size_t count_offset;
} Property;

typedef struct PropertyTable {
    size_t record_size;
    const Property *properties;
    size_t count;

    // Optional, and called once the keys are read, for checks across keys and for whatever is not
    // stored as written. A key that was in error has its default, and makes `sound` false.
    void (*finish)(ReadContext *reading, const JsonValue *object, void *record, bool sound);

    // Optional, and the way back from `finish`: true if it has written the key itself or left it
    // out.
    bool (*write)(JsonWriter *writer, const Property *property, const void *record);

    bool omits_defaults; // a key that is at its default is not written
    bool one_line;       // the object is written on one line
} PropertyTable;

// clang-format off
#define PROPERTY(kind_, key_, Type, member) \
    .key = (key_), .kind = (kind_), .offset = offsetof(Type, member), \
    .size = sizeof(((Type *)0)->member) /* NOLINT(bugprone-sizeof-expression) */
#define NAMES(array) .names = (array), .name_count = COUNT_OF(array)

#define NUMBER(key, Type, member) PROPERTY(PROPERTY_NUMBER, key, Type, member)
#define INTEGER(key, Type, member) PROPERTY(PROPERTY_INTEGER, key, Type, member)
#define FLAG(key, Type, member) PROPERTY(PROPERTY_FLAG, key, Type, member)
#define TEXT(key, Type, member) PROPERTY(PROPERTY_TEXT, key, Type, member)
#define NUMBERS(key, Type, member) PROPERTY(PROPERTY_NUMBERS, key, Type, member)
#define CHOICE(key, Type, member, array) PROPERTY(PROPERTY_CHOICE, key, Type, member), NAMES(array)
#define REFERENCE(key, Type, member, kind) \
    PROPERTY(PROPERTY_REFERENCE, key, Type, member), .refers_to = (kind)
#define OBJECT(key, Type, member, table_) \
    PROPERTY(PROPERTY_OBJECT, key, Type, member), .table = &(table_)
#define LIST(key, Type, member, count, item_) \
    PROPERTY(PROPERTY_LIST, key, Type, member), .count_offset = offsetof(Type, count), \
    .item = &(item_)
#define ROW(key, Type, member, count, item_) \
    PROPERTY(PROPERTY_ROW, key, Type, member), .count_offset = offsetof(Type, count), \
    .item = &(item_)
#define KEYED(key, Type, member, array, item_) \
    PROPERTY(PROPERTY_KEYED, key, Type, member), NAMES(array), .item = &(item_)

// One item of a list, a row, a keyed object or a map, which fills a whole `Type`.
#define ITEM(kind_, Type) .kind = (kind_), .size = sizeof(Type)

// `Type` is what it would be stored as, which bounds a text and counts a row of numbers.
#define UNSTORED(kind_, key_, Type) .key = (key_), ITEM(kind_, Type), .unstored = true

#define TABLE(Type, array) .record_size = sizeof(Type), .properties = (array), \
    .count = COUNT_OF(array)
// clang-format on

// Gives every member that the table describes its default. The record starts zeroed.
void properties_preset(const PropertyTable *table, void *record);

// Reads `object` over what the record holds, reporting every fault. A key that is left out or in
// error keeps its value. True if there was no error.
bool properties_read(ReadContext *reading, const PropertyTable *table, const JsonValue *object,
                     void *record);

// Writes an object with all that is stored, but for references that are held as an index.
void properties_write(JsonWriter *writer, const char *key, const PropertyTable *table,
                      const void *record);

// Frees the record's lists.
void properties_free(const PropertyTable *table, void *record);

// NULL if the table has no such key.
const Property *properties_find(const PropertyTable *table, const char *key);

// The rest is for the modules that walk tables.

typedef struct PropertyItems {
    char *first;
    uint32_t count;
} PropertyItems;

// A number, an integer, a flag or a choice, at its place in a record.
double property_load(const Property *property, const void *place);
void property_store(const Property *property, void *place, double value);

void property_preset(const Property *property, void *place);

// Writes nothing unless the default is a plain value.
void property_write_preset(JsonWriter *writer, const char *key, const Property *property);

void property_free(const Property *property, void *record);

// Of a list, a row or a keyed object.
PropertyItems property_items(const Property *property, const void *record);

// How many items a list or a row may have.
size_t property_most_items(const Property *property);

// For people, who would rather read 1e9 than count zeros.
void property_format_bound(double bound, char text[JSON_NUMBER_SIZE]);

// Such as "0 to 1".
void property_describe_range(const Property *property, char *buffer, size_t size);

// Whether it holds no other properties.
static inline bool property_is_plain(const Property *property)
{
    return property->kind < PROPERTY_OBJECT;
}

static inline size_t property_number_count(const Property *property)
{
    return property->size / sizeof(double);
}

static inline bool property_is_index(const Property *property)
{
    return property->kind == PROPERTY_REFERENCE && property->size == sizeof(uint32_t);
}
