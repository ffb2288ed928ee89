#include "content/format_docs.h"

#include <ctype.h>

#include "content/formats/formats.h"

#define TABLE_HEADING "\n| Key | Value | Default | Meaning |\n|---|---|---|---|\n"

static const char INTRODUCTION[] =
    "# Data reference\n\n"
    "Every key of every data file. [Data files](data-files.md) explains where files go, how they\n"
    "extend each other and what the messages mean; [modding](modding.md) is the place to start.\n"
    "`cobaltwake-lab formats .` writes this page and the schemas in `data/schemas/` from the "
    "tables\n"
    "in `src/content/formats/`, so make changes there.\n\n"
    "+X is right, +Y is up and -Z is forward.\n\n"
    "## Every file\n";

static void put_row(Bytes *page, const char *path, const Property *property);

static void put_names(Bytes *page, const Property *property)
{
    for (size_t i = 0; i < property->name_count; i++) {
        bytes_print(page, "%s`%s`", i > 0 ? ", " : "", property->names[i]);
    }
}

static void put_range(Bytes *page, const Property *property)
{
    char range[NAME_SIZE];
    property_describe_range(property, range, sizeof range);
    bytes_print(page, "%s%s%s", range, property->unit ? " " : "",
                property->unit ? property->unit : "");
}

static void put_value(Bytes *page, const Property *property)
{
    switch (property->kind) {
    case PROPERTY_NUMBER:
        put_range(page, property);
        break;
    case PROPERTY_INTEGER:
        bytes_print(page, "a whole number, ");
        put_range(page, property);
        break;
    case PROPERTY_NUMBERS:
        bytes_print(page, "%zu numbers, ", property_number_count(property));
        put_range(page, property);
        break;
    case PROPERTY_FLAG:
        bytes_print(page, "true or false");
        break;
    case PROPERTY_TEXT:
        bytes_print(page, "text, up to %zu bytes", property->size - 1);
        break;
    case PROPERTY_CHOICE:
        put_names(page, property);
        break;
    case PROPERTY_REFERENCE:
        bytes_print(page, "a name in `%s/`", SOURCE_FOLDERS[property->refers_to]);
        break;
    case PROPERTY_LIST:
    case PROPERTY_ROW:
        bytes_print(page, "a list of %.0f", property->range[0]);
        if ((size_t)property->range[0] != property_most_items(property)) {
            bytes_print(page, " to %zu", property_most_items(property));
        }
        if (!property->item->table) {
            bytes_print(page, ", each ");
            put_value(page, property->item);
        }
        break;
    case PROPERTY_KEYED:
        bytes_print(page, "an object with the keys ");
        put_names(page, property);
        break;
    case PROPERTY_OBJECT:
    case PROPERTY_MAP:
        bytes_print(page, "an object");
        break;
    }
}

static void put_default(Bytes *page, const Property *property)
{
    JsonWriter writer = {0};
    property_write_preset(&writer, NULL, property);
    if (writer.text.size > 0) {
        bytes_print(page, "`%.*s`", (int)writer.text.size - 1, (const char *)writer.text.data);
    } else if (property->preset_note) {
        bytes_print(page, "%s", property->preset_note);
    } else if (property->required) {
        bytes_print(page, "required");
    } else {
        bool has_defaults = property->kind == PROPERTY_OBJECT && !property->optional;
        bytes_print(page, has_defaults ? "as below" : "none");
    }
    bytes_free(&writer.text);
}

static void put_members(Bytes *page, const char *prefix, const PropertyTable *table, bool common)
{
    for (size_t i = 0; i < table->count; i++) {
        char path[JSON_KEY_PATH_SIZE];
        text_format(path, sizeof path, "%s%s", prefix, table->properties[i].key);
        if (table->properties[i].common == common) {
            put_row(page, path, &table->properties[i]);
        }
    }
}

static void put_row(Bytes *page, const char *path, const Property *property)
{
    bytes_print(page, "| `%s` | ", path);
    put_value(page, property);
    bytes_print(page, " | ");
    put_default(page, property);
    bytes_print(page, " | %s |\n", property->help ? property->help : "");

    char inner[JSON_KEY_PATH_SIZE];
    if (property->table) {
        text_format(inner, sizeof inner, "%s.", path);
        put_members(page, inner, property->table, false);
    } else if (property->kind == PROPERTY_KEYED || property->kind == PROPERTY_MAP) {
        text_format(inner, sizeof inner, "%s.*", path);
        put_row(page, inner, property->item);
    } else if (property->item && property->item->table) {
        text_format(inner, sizeof inner, "%s[].", path);
        put_members(page, inner, property->item->table, false);
    }
}

static void put_format(Bytes *page, SourceKind kind)
{
    const char *noun = SOURCE_NOUNS[kind];
    bytes_print(page, "\n## %c%s\n\n%s\nIn `%s/`; the schema is `" MANUAL_SCHEMA_PATH "`.\n",
                toupper(noun[0]), noun + 1, FORMATS[kind]->summary, SOURCE_FOLDERS[kind], noun);
    bytes_print(page, TABLE_HEADING);
    put_members(page, "", &FORMATS[kind]->table, false);
}

Bytes format_docs_reference(void)
{
    static const SourceKind order[SOURCE_KIND_COUNT] = {
        SOURCE_SHIP,     SOURCE_WEAPON,  SOURCE_SCENARIO, SOURCE_CAMPAIGN,   SOURCE_PILOT,
        SOURCE_SQUADRON, SOURCE_TACTICS, SOURCE_RADIO,    SOURCE_DIFFICULTY,
    };
    Bytes page = {0};
    bytes_print(&page, "%s" TABLE_HEADING, INTRODUCTION);
    put_members(&page, "", &SHIP_FORMAT.table, true);
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        put_format(&page, order[i]);
    }
    return page;
}
