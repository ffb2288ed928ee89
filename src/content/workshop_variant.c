// A variant is a small file that extends the original and sets the one number.
#include "content/workshop.h"

#include <stdlib.h>
#include <string.h>

#include "content/formats/formats.h"
#include "content/formats/part.h"
#include "content/json/suggestion.h"

typedef struct Change {
    JsonWriter writer;
    const char *path; // what is left of it
    double value;
    Error *error;
} Change;

static bool write_member(Change *change, const PropertyTable *table, const JsonValue *object);

// Takes "name", ".name" or "[name]" from the front of the path.
static void take_step(Change *change, char step[NAME_SIZE])
{
    bool bracketed = *change->path == '[';
    change->path += bracketed || *change->path == '.';
    size_t length = strcspn(change->path, bracketed ? "]" : ".[");
    text_format(step, NAME_SIZE, "%.*s", (int)length, change->path);
    change->path += length + (bracketed && change->path[length] == ']');
}

static bool parse_index(const char *step, size_t count, size_t *index)
{
    char *end = NULL;
    *index = strtoul(step, &end, 10);
    return end != step && *end == '\0' && *index < count;
}

static bool write_one_of_row(Change *change, const Property *property, const JsonValue *owner)
{
    const JsonValue *row = json_member(owner, property->key);
    bool is_taper = text_equal(property->key, "taper");
    char step[NAME_SIZE];
    size_t count = property_number_count(property);
    size_t chosen = 0;
    take_step(change, step);
    if (!parse_index(step, count, &chosen)) {
        return FAIL(change->error, "%s is a list; choose one of %s[0] to %s[%zu]", property->key,
                    property->key, property->key, count - 1);
    }
    json_begin_array(&change->writer, property->key, LAYOUT_ONE_LINE);
    for (size_t i = 0; i < count; i++) {
        double usual = is_taper ? part_default_taper(owner) : property->preset[i];
        double kept = row ? row->items[i].number : usual;
        json_write_number(&change->writer, NULL, i == chosen ? change->value : kept);
    }
    json_end(&change->writer);
    return true;
}

static bool write_one_part(Change *change, const Property *property, const JsonValue *parts)
{
    char step[NAME_SIZE];
    take_step(change, step);
    size_t chosen = 0;
    const JsonValue *part = parse_index(step, parts->count, &chosen) ? &parts->items[chosen] : NULL;
    Suggestion suggestion = {.mistake = step};
    for (uint32_t i = 0; i < parts->count; i++) {
        const char *id = json_member_text(&parts->items[i], "id");
        suggestion_consider(&suggestion, id);
        part = text_equal(id, step) ? &parts->items[i] : part;
    }
    if (!part) {
        return FAIL(change->error, "there is no part \"%s\"%s", step, suggestion_text(&suggestion));
    }
    json_begin_array(&change->writer, property->key, LAYOUT_ONE_LINE);
    json_begin_object(&change->writer, NULL, LAYOUT_ONE_LINE);
    json_write_text(&change->writer, "id", json_member_text(part, "id"));
    bool written = write_member(change, property->item->table, part);
    json_end(&change->writer);
    json_end(&change->writer);
    return written;
}

static bool write_property(Change *change, const Property *property, const JsonValue *owner)
{
    const JsonValue *value = json_member(owner, property->key);
    if (property->kind == PROPERTY_NUMBER || property->kind == PROPERTY_INTEGER) {
        change->value = property->kind == PROPERTY_INTEGER ? round(change->value) : change->value;
        json_write_number(&change->writer, property->key, change->value);
        return true;
    }
    if (property->kind == PROPERTY_NUMBERS) {
        return write_one_of_row(change, property, owner);
    }
    if (property->kind == PROPERTY_LIST && property->item->table) {
        return write_one_part(change, property, value);
    }
    if (property->kind != PROPERTY_OBJECT) {
        return FAIL(change->error, "%s is not a number", property->key);
    }
    json_begin_object(&change->writer, property->key, LAYOUT_ONE_LINE);
    bool written = write_member(change, property->table, value);
    json_end(&change->writer);
    return written;
}

static bool write_member(Change *change, const PropertyTable *table, const JsonValue *object)
{
    char key[NAME_SIZE];
    take_step(change, key);
    const Property *property = properties_find(table, key);
    if (property && !property->common) {
        return write_property(change, property, object);
    }
    Suggestion suggestion = {.mistake = key};
    for (size_t i = 0; i < table->count; i++) {
        if (!table->properties[i].common) {
            suggestion_consider(&suggestion, table->properties[i].key);
        }
    }
    if (key[0] == '\0') {
        return FAIL(change->error, "the path stops short of a number%s",
                    suggestion_text(&suggestion));
    }
    return FAIL(change->error, "unknown key \"%s\"%s", key, suggestion_text(&suggestion));
}

static bool add_changed(Change *change, const Content *content, SourceKind kind, const char *base,
                        const char *name, Bundle *bundle)
{
    json_begin_object(&change->writer, NULL, LAYOUT_ONE_LINE);
    json_write_text(&change->writer, "extends", base);
    bool written = write_member(change, &FORMATS[kind]->table, content_json(content, kind, base));
    json_end(&change->writer);
    if (written && *change->path != '\0') {
        written = FAIL(change->error, "the path goes on past a number, at \"%s\"", change->path);
    }
    if (written) {
        bundle_add_text(bundle, kind, name, (const char *)change->writer.text.data);
    }
    bytes_free(&change->writer.text);
    return written;
}

// Adds a ship that carries the variant's weapon wherever the original carries `weapon`.
static bool add_rearmed(const Content *content, const Variant *variant, const char *weapon,
                        Bundle *bundle, Error *error)
{
    const JsonValue *parts =
        json_member(content_json(content, SOURCE_SHIP, variant->ship), "parts");
    Suggestion suggestion = {.mistake = weapon};
    bool carried = false;
    JsonWriter writer = {0};
    json_begin_object(&writer, NULL, LAYOUT_ONE_LINE);
    json_write_text(&writer, "extends", variant->ship);
    json_begin_array(&writer, "parts", LAYOUT_ONE_LINE);
    for (uint32_t i = 0; i < parts->count; i++) {
        const char *own = json_member_text(&parts->items[i], "weapon");
        if (own && text_equal(own, weapon)) {
            json_begin_object(&writer, NULL, LAYOUT_ONE_LINE);
            json_write_text(&writer, "id", json_member_text(&parts->items[i], "id"));
            json_write_text(&writer, "weapon", variant->name);
            json_end(&writer);
            carried = true;
        } else if (own) {
            suggestion_consider(&suggestion, own);
        }
    }
    json_end(&writer);
    json_end(&writer);
    bundle_add_text(bundle, SOURCE_SHIP, variant->name, (const char *)writer.text.data);
    bytes_free(&writer.text);
    return carried || FAIL(error, "%s carries no weapon \"%s\"%s", variant->ship, weapon,
                           suggestion_text(&suggestion));
}

bool workshop_add_variant(const Content *content, Variant *variant, Bundle *bundle, Error *error)
{
    if (content_find_class(content, variant->ship, error) == NO_CLASS) {
        return false;
    }
    Change change = {.path = variant->key_path, .value = variant->value, .error = error};
    char step[NAME_SIZE];
    take_step(&change, step);
    bool added;
    if (text_equal(step, SOURCE_FOLDERS[SOURCE_WEAPON])) {
        take_step(&change, step);
        added = add_rearmed(content, variant, step, bundle, error) &&
                add_changed(&change, content, SOURCE_WEAPON, step, variant->name, bundle);
    } else {
        change.path = variant->key_path;
        added = add_changed(&change, content, SOURCE_SHIP, variant->ship, variant->name, bundle);
    }
    variant->value = change.value;
    return added;
}
