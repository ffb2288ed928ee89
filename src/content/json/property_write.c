#include "content/json/property.h"

#include <stdlib.h>
#include <string.h>

static void write_property(JsonWriter *writer, const char *key, const Property *property,
                           const void *record);

// A float is written with the digits that it was typed with: 0.1, not 0.10000000149.
static double shortest_for_float(double number)
{
    char digits[JSON_NUMBER_SIZE];
    for (int count = 6; count < 9; count++) {
        text_format(digits, sizeof digits, "%.*g", count, number);
        if (strtof(digits, NULL) == (float)number) {
            return strtod(digits, NULL);
        }
    }
    return number;
}

static bool is_all_zeros(const char *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        if (bytes[i] != 0) {
            return false;
        }
    }
    return true;
}

// Whether a file that leaves the key out gives the same record.
static bool is_at_default(const Property *property, const void *record)
{
    const char *place = (const char *)record + property->offset;
    if (property->required || property->unstored) {
        return false;
    }
    if (property->kind == PROPERTY_TEXT || property->kind == PROPERTY_REFERENCE) {
        return property_is_index(property) ||
               text_equal(place, property->preset_text ? property->preset_text : "");
    }
    if (property_is_plain(property)) {
        double preset[PROPERTY_MAX_PRESETS] = {0};
        property_preset(property, preset);
        return memcmp(place, (const char *)preset, property->size) == 0;
    }
    if (property->kind != PROPERTY_OBJECT) {
        return property_items(property, record).count == 0;
    }
    bool all = !property->optional;
    for (size_t i = 0; all && i < property->table->count; i++) {
        all = is_at_default(&property->table->properties[i], place);
    }
    return all;
}

static void write_items(JsonWriter *writer, const char *key, const Property *property,
                        const void *record)
{
    bool keyed = property->kind == PROPERTY_KEYED;
    if (keyed) {
        json_begin_object(writer, key, LAYOUT_LINES);
    } else {
        json_begin_array(writer, key,
                         property_is_plain(property->item) ? LAYOUT_ONE_LINE : LAYOUT_LINES);
    }
    PropertyItems items = property_items(property, record);
    for (uint32_t i = 0; i < items.count; i++) {
        write_property(writer, keyed ? property->names[i] : NULL, property->item,
                       items.first + i * property->item->size);
    }
    json_end(writer);
}

static void write_property(JsonWriter *writer, const char *key, const Property *property,
                           const void *record)
{
    const void *place = (const char *)record + property->offset;
    switch (property->kind) {
    case PROPERTY_NUMBER:
    case PROPERTY_INTEGER: {
        double number = property_load(property, place);
        bool is_float = property->kind == PROPERTY_NUMBER && property->size == sizeof(float);
        json_write_number(writer, key, is_float ? shortest_for_float(number) : number);
        break;
    }
    case PROPERTY_FLAG:
        json_write_boolean(writer, key, property_load(property, place) != 0);
        break;
    case PROPERTY_CHOICE: {
        size_t index = (size_t)property_load(property, place);
        ASSERT(index < property->name_count);
        json_write_text(writer, key, property->names[index]);
        break;
    }
    case PROPERTY_TEXT:
    case PROPERTY_REFERENCE:
        if (!property_is_index(property)) {
            json_write_text(writer, key, place);
        }
        break;
    case PROPERTY_NUMBERS:
        json_write_numbers(writer, key, place, property_number_count(property));
        break;
    case PROPERTY_OBJECT:
        if (!property->optional || !is_all_zeros(place, property->size)) {
            properties_write(writer, key, property->table, place);
        }
        break;
    case PROPERTY_LIST:
    case PROPERTY_ROW:
    case PROPERTY_KEYED:
        write_items(writer, key, property, record);
        break;
    case PROPERTY_MAP:
        break;
    }
}

void property_write_preset(JsonWriter *writer, const char *key, const Property *property)
{
    if (property->required || property->preset_note || !property_is_plain(property)) {
        return;
    }
    if (property->kind == PROPERTY_TEXT || property->kind == PROPERTY_REFERENCE) {
        if (property->preset_text) {
            json_write_text(writer, key, property->preset_text);
        }
        return;
    }
    double place[PROPERTY_MAX_PRESETS] = {0};
    Property alone = *property;
    alone.offset = 0;
    property_preset(&alone, place);
    write_property(writer, key, &alone, place);
}

void properties_write(JsonWriter *writer, const char *key, const PropertyTable *table,
                      const void *record)
{
    json_begin_object(writer, key, table->one_line ? LAYOUT_ONE_LINE : LAYOUT_LINES);
    for (size_t i = 0; i < table->count; i++) {
        const Property *property = &table->properties[i];
        bool done = table->write && table->write(writer, property, record);
        bool omitted = table->omits_defaults && is_at_default(property, record);
        if (!done && !omitted && !property->unstored) {
            write_property(writer, property->key, property, record);
        }
    }
    json_end(writer);
}
