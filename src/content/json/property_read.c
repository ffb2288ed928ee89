// Reads JSON values as their properties say. A NULL place or record means check, but do not store.
#include "content/json/property.h"

#include <string.h>

#include "content/json/suggestion.h"
#include "core/memory.h"

// Quantities that must be above 0 are divided by, so they cannot be too close to it either.
#define SMALLEST_POSITIVE 1e-6

static void read_value(ReadContext *reading, const Property *property, const JsonValue *value,
                       char *record);

static bool report_mismatch(ReadContext *reading, const JsonValue *value, const char *wanted,
                            const char *hint)
{
    char found[JSON_DESCRIPTION_SIZE];
    json_describe(value, found, sizeof found);
    read_context_error(reading, value, "must be %s, found %s%s", wanted, found, hint);
    return false;
}

static const char *hint_for_type(const JsonValue *value, JsonType wanted)
{
    if (value->type == JSON_NULL) {
        return "; leave the key out to get its default";
    }
    if (value->type == JSON_STRING && wanted == JSON_NUMBER) {
        return strchr(value->text, ',')
                   ? "; write it without quotes, with a decimal point and no comma"
                   : "; write numbers without quotes or units";
    }
    if (value->type == JSON_STRING && wanted == JSON_BOOLEAN) {
        return "; write it without quotes";
    }
    return wanted == JSON_STRING && value->type < JSON_STRING ? "; put it in double quotes" : "";
}

static bool has_type(ReadContext *reading, const JsonValue *value, JsonType type,
                     const char *wanted)
{
    return value->type == type ||
           report_mismatch(reading, value, wanted, hint_for_type(value, type));
}

static bool check_number(ReadContext *reading, const Property *property, const JsonValue *value)
{
    bool whole = property->kind == PROPERTY_INTEGER;
    if (!has_type(reading, value, JSON_NUMBER, whole ? "a whole number" : "a number")) {
        return false;
    }
    double number = value->number;
    double low = property->range[0];
    double high = property->range[1];
    if (!isfinite(number)) {
        return report_mismatch(reading, value, "finite", "");
    }
    if (property->above && number > 0 && number < SMALLEST_POSITIVE) {
        return report_mismatch(reading, value, "at least 0.000001", " (the limit of smallness)");
    }
    if (number >= low && number <= high && !(property->above && number == low)) {
        return !whole || number == floor(number) ||
               report_mismatch(reading, value, "a whole number", "");
    }
    char bound[JSON_NUMBER_SIZE];
    char wanted[NAME_SIZE];
    property_format_bound(number > high ? high : low, bound);
    const char *relation = property->above ? "above" : "at least";
    text_format(wanted, sizeof wanted, "%s %s", number > high ? "at most" : relation, bound);
    char hint[NAME_SIZE] = "";
    if (number > high) {
        char range[NAME_SIZE];
        property_describe_range(property, range, sizeof range);
        text_format(hint, sizeof hint, " (the limits are %s%s%s)", range, property->unit ? " " : "",
                    property->unit ? property->unit : "");
    }
    return report_mismatch(reading, value, wanted, hint);
}

static void read_numbers(ReadContext *reading, const Property *property, const JsonValue *value,
                         char *place)
{
    size_t count = property_number_count(property);
    if (value->type != JSON_ARRAY || value->count != count) {
        char wanted[NAME_SIZE];
        text_format(wanted, sizeof wanted, "a list of %zu numbers", count);
        bool too_many = value->type == JSON_ARRAY && value->count > count;
        report_mismatch(reading, value, wanted,
                        too_many ? "; a decimal comma splits a number, so write 1.5, not 1,5" : "");
        return;
    }
    for (size_t i = 0; i < count; i++) {
        if (check_number(reading, property, &value->items[i]) && place) {
            memcpy(place + i * sizeof(double), &value->items[i].number, sizeof(double));
        }
    }
}

static bool check_text(ReadContext *reading, const JsonValue *value, size_t size, bool required)
{
    if (!has_type(reading, value, JSON_STRING, "text")) {
        return false;
    }
    size_t length = strlen(value->text);
    if (length >= size) {
        read_context_error(reading, value, "is longer than the limit of %zu bytes, at %zu",
                           size - 1, length);
        return false;
    }
    for (size_t i = 0; i < length; i++) {
        unsigned char byte = (unsigned char)value->text[i];
        if (byte < ' ' && byte != '\n' && byte != '\t') {
            read_context_error(reading, value, "may not hold the control character U+%04X", byte);
            return false;
        }
    }
    return length > 0 || !required || report_mismatch(reading, value, "some text", "");
}

static void read_reference(ReadContext *reading, const Property *property, const JsonValue *value,
                           char *place)
{
    if (!check_text(reading, value, NAME_SIZE, true)) {
        return;
    }
    uint32_t index = read_context_resolve(reading, value, property->refers_to, value->text);
    if (place && property_is_index(property)) {
        memcpy(place, &index, sizeof index);
    } else if (place && index != NO_ENTRY) {
        text_copy(place, property->size, value->text);
    }
}

static void read_choice(ReadContext *reading, const Property *property, const JsonValue *value,
                        char *place)
{
    int index = value->text ? text_find(property->names, property->name_count, value->text) : -1;
    if (index < 0) {
        Suggestion suggestion = {.mistake = value->text ? value->text : ""};
        if (!read_context_is_full(reading)) {
            suggestion_consider_all(&suggestion, property->names, property->name_count);
        }
        char found[JSON_DESCRIPTION_SIZE];
        json_describe(value, found, sizeof found);
        read_context_error(reading, value, "unknown value %s%s", found,
                           suggestion_text(&suggestion));
    } else if (place) {
        property_store(property, place, index);
    }
}

static bool is_repeated(ReadContext *reading, const JsonValue *member)
{
    if (member->repeated) {
        const JsonValue *first =
            read_context_is_full(reading) ? member : json_member(member->parent, member->key);
        read_context_key_error(reading, member, "duplicate key; it is already set on line %u",
                               first->key_position.line);
    }
    return member->repeated;
}

static void read_keyed(ReadContext *reading, const Property *property, const JsonValue *object,
                       char *place)
{
    for (uint32_t i = 0; i < object->count; i++) {
        const JsonValue *member = &object->items[i];
        if (is_repeated(reading, member)) {
            continue;
        }
        int index = text_find(property->names, property->name_count, member->key);
        if (index >= 0 && place) {
            read_value(reading, property->item, member,
                       place + (size_t)index * property->item->size);
        } else if (index >= 0 || property->kind == PROPERTY_MAP) {
            read_value(reading, property->item, member, NULL);
        } else if (!read_context_is_full(reading) || reading->error_count == 0) {
            Suggestion suggestion = {.mistake = member->key};
            suggestion_consider_all(&suggestion, property->names, property->name_count);
            read_context_key_error(reading, member, "unknown key%s", suggestion_text(&suggestion));
        }
    }
}

// Empties a list or a row, and makes room for `count` items.
static char *make_room(const Property *property, char *record, uint32_t count)
{
    property_free(property, record);
    char *items = record + property->offset;
    memset(items, 0, property->size);
    if (property->kind == PROPERTY_LIST) {
        items = memory_alloc(MEMORY_DEFINITIONS, count, property->item->size);
        memcpy(record + property->offset, &items, sizeof items);
    }
    memcpy(record + property->count_offset, &count, sizeof count);
    return items;
}

static void read_list(ReadContext *reading, const Property *property, const JsonValue *list,
                      char *record)
{
    if (list->count > property_most_items(property)) {
        read_context_error(reading, list, "has %u items, more than the limit of %zu", list->count,
                           property_most_items(property));
        return;
    }
    if (list->count < property->range[0]) {
        read_context_error(reading, list, "must have at least %.0f item%s, found %u",
                           property->range[0], property->range[0] == 1 ? "" : "s", list->count);
        return;
    }
    char *items = record ? make_room(property, record, list->count) : NULL;
    for (uint32_t i = 0; i < list->count; i++) {
        char *item = items ? items + i * property->item->size : NULL;
        if (item) {
            property_preset(property->item, item);
        }
        read_value(reading, property->item, &list->items[i], item);
    }
}

static void read_value(ReadContext *reading, const Property *property, const JsonValue *value,
                       char *record)
{
    record = property->unstored ? NULL : record;
    char *place = record ? record + property->offset : NULL;
    if (reading->incomplete && value->type == JSON_NULL && value->key) {
        return; // it may have dropped an inherited key
    }
    switch (property->kind) {
    case PROPERTY_NUMBER:
    case PROPERTY_INTEGER:
        if (check_number(reading, property, value) && place) {
            property_store(property, place, value->number);
        }
        break;
    case PROPERTY_FLAG:
        if (has_type(reading, value, JSON_BOOLEAN, "true or false") && place) {
            property_store(property, place, value->number);
        }
        break;
    case PROPERTY_TEXT:
        if (check_text(reading, value, property->size, property->required) && place) {
            text_copy(place, property->size, value->text);
        }
        break;
    case PROPERTY_CHOICE:
        read_choice(reading, property, value, place);
        break;
    case PROPERTY_REFERENCE:
        read_reference(reading, property, value, place);
        break;
    case PROPERTY_NUMBERS:
        read_numbers(reading, property, value, place);
        break;
    case PROPERTY_OBJECT:
        if (property->optional && place) {
            properties_preset(property->table, place);
        }
        properties_read(reading, property->table, value, place);
        break;
    case PROPERTY_LIST:
    case PROPERTY_ROW:
        if (has_type(reading, value, JSON_ARRAY, "a list in [ ]")) {
            read_list(reading, property, value, record);
        }
        break;
    case PROPERTY_KEYED:
    case PROPERTY_MAP:
        if (has_type(reading, value, JSON_OBJECT, "an object in { }")) {
            read_keyed(reading, property, value, place);
        }
        break;
    }
}

// Returns the key that was probably meant, if any.
static const char *report_unknown_key(ReadContext *reading, const PropertyTable *table,
                                      const JsonValue *member)
{
    Suggestion suggestion = {.mistake = member->key};
    for (size_t i = 0; i < table->count && !read_context_is_full(reading); i++) {
        suggestion_consider(&suggestion, table->properties[i].key);
    }
    read_context_key_error(reading, member, "unknown key%s", suggestion_text(&suggestion));
    return suggestion.nearest;
}

bool properties_read(ReadContext *reading, const PropertyTable *table, const JsonValue *object,
                     void *record)
{
    if (!has_type(reading, object, JSON_OBJECT, "an object in { }")) {
        return false;
    }
    size_t errors_before = reading->error_count;
    const char *misspelt = NULL; // and so not also reported as missing
    for (uint32_t i = 0; i < object->count; i++) {
        const JsonValue *member = &object->items[i];
        const Property *property = properties_find(table, member->key);
        if (!property) {
            const char *meant = report_unknown_key(reading, table, member);
            misspelt = meant && properties_find(table, meant)->required ? meant : misspelt;
        } else if (!is_repeated(reading, member)) {
            read_value(reading, property, member, record);
        }
    }
    for (size_t i = 0; i < table->count && !reading->incomplete; i++) {
        const Property *property = &table->properties[i];
        if (property->required && property->key != misspelt &&
            !json_member(object, property->key)) {
            read_context_error(reading, object, "the key \"%s\" is missing", property->key);
        }
    }
    if (table->finish && record) {
        table->finish(reading, object, record, reading->error_count == errors_before);
    }
    return reading->error_count == errors_before;
}
