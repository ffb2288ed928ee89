#include "content/json/property.h"

#include <string.h>

#include "core/memory.h"

enum {
    FEWEST_ZEROS_FOR_EXPONENT = 6
};

const Property *properties_find(const PropertyTable *table, const char *key)
{
    for (size_t i = 0; i < table->count; i++) {
        if (text_equal(table->properties[i].key, key)) {
            return &table->properties[i];
        }
    }
    return NULL;
}

double property_load(const Property *property, const void *place)
{
    if (property->kind == PROPERTY_NUMBER) {
        return property->size == sizeof(float) ? (double)*(const float *)place
                                               : *(const double *)place;
    }
    // Integers are little-endian, as core/record.h asserts.
    uint64_t bits = 0;
    memcpy(&bits, place, property->size);
    uint64_t sign_bit = UINT64_C(1) << (8 * property->size - 1);
    if (property->range[0] < 0 && (bits & sign_bit)) {
        return -(double)(2 * sign_bit - bits);
    }
    return (double)bits;
}

void property_store(const Property *property, void *place, double value)
{
    if (property->kind != PROPERTY_NUMBER) {
        int64_t integer = (int64_t)value;
        memcpy(place, &integer, property->size);
    } else if (property->size == sizeof(float)) {
        *(float *)place = (float)value;
    } else {
        *(double *)place = value;
    }
}

size_t property_most_items(const Property *property)
{
    bool as_many_as_fit = property->kind == PROPERTY_ROW && property->range[1] == 0;
    return as_many_as_fit ? property->size / property->item->size : (size_t)property->range[1];
}

void property_preset(const Property *property, void *place)
{
    switch (property->kind) {
    case PROPERTY_NUMBER:
    case PROPERTY_INTEGER:
    case PROPERTY_FLAG:
    case PROPERTY_CHOICE:
        property_store(property, place, property->preset[0]);
        break;
    case PROPERTY_TEXT:
    case PROPERTY_REFERENCE:
        if (property_is_index(property)) {
            *(uint32_t *)place = NO_ENTRY;
        } else {
            text_copy(place, property->size, property->preset_text ? property->preset_text : "");
        }
        break;
    case PROPERTY_NUMBERS:
        ASSERT(property->size <= sizeof property->preset);
        memcpy(place, property->preset, property->size);
        break;
    case PROPERTY_OBJECT:
        if (!property->optional) {
            properties_preset(property->table, place);
        }
        break;
    case PROPERTY_KEYED:
        ASSERT(property->size == property->name_count * property->item->size);
        for (size_t i = 0; i < property->name_count; i++) {
            property_preset(property->item, (char *)place + i * property->item->size);
        }
        break;
    case PROPERTY_LIST:
    case PROPERTY_ROW:
    case PROPERTY_MAP:
        break;
    }
}

void properties_preset(const PropertyTable *table, void *record)
{
    for (size_t i = 0; i < table->count; i++) {
        const Property *property = &table->properties[i];
        if (!property->unstored) {
            property_preset(property, (char *)record + property->offset);
        }
    }
}

PropertyItems property_items(const Property *property, const void *record)
{
    PropertyItems items = {(char *)record + property->offset, (uint32_t)property->name_count};
    if (property->kind == PROPERTY_LIST) {
        memcpy(&items.first, items.first, property->size);
    }
    if (property->kind != PROPERTY_KEYED) {
        memcpy(&items.count, (const char *)record + property->count_offset, sizeof items.count);
    }
    return items;
}

void property_free(const Property *property, void *record)
{
    char *place = (char *)record + property->offset;
    if (property->unstored) {
        return;
    }
    if (property->kind == PROPERTY_OBJECT) {
        properties_free(property->table, place);
    } else if (property->item) {
        PropertyItems items = property_items(property, record);
        for (uint32_t i = 0; i < items.count; i++) {
            property_free(property->item, items.first + i * property->item->size);
        }
        if (property->kind == PROPERTY_LIST) {
            memory_free(items.first);
            memset(place, 0, property->size);
            memset((char *)record + property->count_offset, 0, sizeof items.count);
        }
    }
}

void properties_free(const PropertyTable *table, void *record)
{
    for (size_t i = 0; i < table->count; i++) {
        property_free(&table->properties[i], record);
    }
}

void property_format_bound(double bound, char text[JSON_NUMBER_SIZE])
{
    json_format_number(bound, text);
    const char *digits = text + (bound < 0);
    size_t zeros = strspn(digits + 1, "0");
    if (zeros >= FEWEST_ZEROS_FOR_EXPONENT && digits[1 + zeros] == '\0') {
        text_format(text + (bound < 0) + 1, JSON_NUMBER_SIZE - 2, "e%zu", zeros);
    }
}

void property_describe_range(const Property *property, char *buffer, size_t size)
{
    char low[JSON_NUMBER_SIZE];
    char high[JSON_NUMBER_SIZE];
    property_format_bound(property->range[0], low);
    property_format_bound(property->range[1], high);
    text_format(buffer, size, property->above ? "above %s, up to %s" : "%s to %s", low, high);
}
