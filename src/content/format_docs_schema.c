// A schema accepts all that the reader does. It cannot see across keys or files, so it also accepts
// some files that the reader refuses.
#include "content/format_docs.h"

#include "content/formats/formats.h"

static void write_property(JsonWriter *writer, const char *key, const Property *property,
                           bool nullable);

static void write_type(JsonWriter *writer, const char *type, bool nullable)
{
    if (!nullable) {
        json_write_text(writer, "type", type);
        return;
    }
    json_begin_array(writer, "type", LAYOUT_ONE_LINE);
    json_write_text(writer, NULL, type);
    json_write_text(writer, NULL, "null");
    json_end(writer);
}

static void write_range(JsonWriter *writer, const Property *property)
{
    json_write_number(writer, property->above ? "exclusiveMinimum" : "minimum", property->range[0]);
    json_write_number(writer, "maximum", property->range[1]);
}

static void write_required(JsonWriter *writer, const PropertyTable *table)
{
    bool any = false;
    for (size_t i = 0; i < table->count; i++) {
        if (table->properties[i].required) {
            if (!any) {
                json_begin_array(writer, "required", LAYOUT_ONE_LINE);
            }
            any = true;
            json_write_text(writer, NULL, table->properties[i].key);
        }
    }
    if (any) {
        json_end(writer);
    }
}

// Null drops an inherited key, so it is allowed wherever a key may be left out.
static void write_members(JsonWriter *writer, const PropertyTable *table)
{
    json_write_boolean(writer, "additionalProperties", false);
    json_begin_object(writer, "properties", LAYOUT_LINES);
    for (size_t i = 0; i < table->count; i++) {
        const Property *property = &table->properties[i];
        write_property(writer, property->key, property, !property->required);
    }
    json_end(writer);
}

static void write_choice(JsonWriter *writer, const Property *property, bool nullable)
{
    json_begin_array(writer, "enum", LAYOUT_ONE_LINE);
    for (size_t i = 0; i < property->name_count; i++) {
        json_write_text(writer, NULL, property->names[i]);
    }
    if (nullable) {
        json_write_text(writer, NULL, NULL);
    }
    json_end(writer);
}

static void write_array(JsonWriter *writer, const Property *property)
{
    if (property->kind == PROPERTY_NUMBERS) {
        json_write_number(writer, "minItems", (double)property_number_count(property));
        json_write_number(writer, "maxItems", (double)property_number_count(property));
        json_begin_object(writer, "items", LAYOUT_ONE_LINE);
        json_write_text(writer, "type", "number");
        write_range(writer, property);
        json_end(writer);
    } else {
        json_write_number(writer, "minItems", property->range[0]);
        json_write_number(writer, "maxItems", (double)property_most_items(property));
        write_property(writer, "items", property->item, false);
    }
}

static void write_object(JsonWriter *writer, const Property *property)
{
    if (property->kind == PROPERTY_OBJECT) {
        write_required(writer, property->table);
        write_members(writer, property->table);
        return;
    }
    if (property->kind == PROPERTY_KEYED) {
        json_write_boolean(writer, "additionalProperties", false);
        json_begin_object(writer, "properties", LAYOUT_LINES);
        for (size_t i = 0; i < property->name_count; i++) {
            write_property(writer, property->names[i], property->item, true);
        }
        json_end(writer);
    } else {
        write_property(writer, "additionalProperties", property->item, false);
    }
}

static void write_constraints(JsonWriter *writer, const Property *property, bool nullable)
{
    switch (property->kind) {
    case PROPERTY_NUMBER:
    case PROPERTY_INTEGER:
        write_type(writer, property->kind == PROPERTY_NUMBER ? "number" : "integer", nullable);
        write_range(writer, property);
        break;
    case PROPERTY_FLAG:
        write_type(writer, "boolean", nullable);
        break;
    case PROPERTY_TEXT:
    case PROPERTY_REFERENCE:
        write_type(writer, "string", nullable);
        json_write_number(writer, "maxLength",
                          property->kind == PROPERTY_TEXT ? (double)property->size - 1
                                                          : NAME_SIZE - 1);
        break;
    case PROPERTY_CHOICE:
        write_choice(writer, property, nullable);
        break;
    case PROPERTY_NUMBERS:
    case PROPERTY_LIST:
    case PROPERTY_ROW:
        write_type(writer, "array", nullable);
        write_array(writer, property);
        break;
    case PROPERTY_OBJECT:
    case PROPERTY_KEYED:
    case PROPERTY_MAP:
        write_type(writer, "object", nullable);
        write_object(writer, property);
        break;
    }
}

static void write_property(JsonWriter *writer, const char *key, const Property *property,
                           bool nullable)
{
    json_begin_object(writer, key, property_is_plain(property) ? LAYOUT_ONE_LINE : LAYOUT_LINES);
    if (property->help) {
        char description[ERROR_MESSAGE_SIZE];
        text_format(description, sizeof description, "%s The unit is %s.", property->help,
                    property->unit ? property->unit : "");
        json_write_text(writer, "description", property->unit ? description : property->help);
    }
    write_constraints(writer, property, nullable);
    if (nullable) {
        property_write_preset(writer, "default", property);
    }
    json_end(writer);
}

static void write_reference_to_no_nulls(JsonWriter *writer, const char *key)
{
    json_begin_object(writer, key, LAYOUT_ONE_LINE);
    json_write_text(writer, "$ref", "#/definitions/no_nulls");
    json_end(writer);
}

// A file that extends nothing must have the required keys, and has nothing to drop with a null.
static void write_rules_for_whole_files(JsonWriter *writer, const PropertyTable *table)
{
    json_begin_object(writer, "if", LAYOUT_ONE_LINE);
    json_begin_array(writer, "required", LAYOUT_ONE_LINE);
    json_write_text(writer, NULL, "extends");
    json_end(writer);
    json_end(writer);

    json_begin_object(writer, "else", LAYOUT_ONE_LINE);
    write_required(writer, table);
    write_reference_to_no_nulls(writer, "additionalProperties");
    json_end(writer);

    json_begin_object(writer, "definitions", LAYOUT_LINES);
    json_begin_object(writer, "no_nulls", LAYOUT_ONE_LINE);
    json_begin_object(writer, "not", LAYOUT_ONE_LINE);
    json_write_text(writer, "type", "null");
    json_end(writer);
    write_reference_to_no_nulls(writer, "additionalProperties");
    write_reference_to_no_nulls(writer, "items");
    json_end(writer);
    json_end(writer);
}

Bytes format_docs_schema(SourceKind kind)
{
    const Format *format = FORMATS[kind];
    char title[NAME_SIZE];
    text_format(title, sizeof title, "Cobalt Wake %s", SOURCE_NOUNS[kind]);
    JsonWriter writer = {0};
    json_begin_object(&writer, NULL, LAYOUT_LINES);
    json_write_text(&writer, "$schema", "http://json-schema.org/draft-07/schema#");
    json_write_text(&writer, "title", title);
    json_write_text(&writer, "description", format->summary);
    json_write_boolean(&writer, "allowComments", true);
    json_write_boolean(&writer, "allowTrailingCommas", true);
    json_write_text(&writer, "type", "object");
    write_rules_for_whole_files(&writer, &format->table);
    write_members(&writer, &format->table);
    json_end(&writer);
    return writer.text;
}
