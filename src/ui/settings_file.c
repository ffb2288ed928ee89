#include "ui/settings.h"

#include <string.h>

#include "core/memory.h"

#define BINDINGS_KEY "bindings"

enum {
    SETTINGS_MAX_BYTES = 1024 * 1024,
    LEVELS_IN_LINES = 3 // each binding takes one line
};

typedef struct SpelledBinding {
    char control[CONTROL_TEXT_SIZE];
    char modifier[CONTROL_TEXT_SIZE];
    AxisTuning tuning;
} SpelledBinding;

static const Property BINDING[] = {
    {TEXT("control", SpelledBinding, control)},
    {TEXT("modifier", SpelledBinding, modifier)},
    {NUMBER("dead_zone", SpelledBinding, tuning.dead_zone), .range = {0, DEAD_ZONE_LIMIT}},
    {NUMBER("curve", SpelledBinding, tuning.curve), .range = {0, 1}},
    {FLAG("inverted", SpelledBinding, tuning.inverted)},
};
static const PropertyTable AXIS_TABLE = {TABLE(SpelledBinding, BINDING)};

// A button has no tuning, so it takes only the first two.
static const PropertyTable BUTTON_TABLE = {
    .record_size = sizeof(SpelledBinding), .properties = BINDING, .count = 2};

static const PropertyTable *table_for(Action action)
{
    return action_is_axis(action) ? &AXIS_TABLE : &BUTTON_TABLE;
}

// Any other key may be a newer version's, and so is no fault.
static bool read_known_keys(Reading *reading, const PropertyTable *table, const JsonValue *object,
                            void *record)
{
    JsonValue known = *object;
    JsonValue *members = MEMORY_NEW(MEMORY_UI, JsonValue, object->count);
    if (object->type == JSON_OBJECT) {
        known.items = members;
        known.count = 0;
        for (uint32_t i = 0; i < object->count; i++) {
            if (properties_find(table, object->items[i].key)) {
                members[known.count++] = object->items[i];
            }
        }
    }
    bool sound = properties_read(reading, table, &known, record);
    memory_free(members);
    return sound;
}

static void read_binding(Reading *reading, const JsonValue *object, Action action,
                         BindingColumn column, Bindings *bindings)
{
    SpelledBinding spelled = {.tuning = bindings->of[action][column].tuning};
    if (!read_known_keys(reading, table_for(action), object, &spelled)) {
        return;
    }
    Binding binding = {.tuning = spelled.tuning};
    if (!control_parse(spelled.control, &binding.control) ||
        !control_parse(spelled.modifier, &binding.modifier)) {
        reading_error(reading, object, "there is no such control");
    } else if (!binding_fits(action, column, binding.control)) {
        reading_error(reading, object, "\"%s\" cannot be bound here", spelled.control);
    } else {
        bindings_assign(bindings, action, column, binding);
    }
}

static const JsonValue *object_member(Reading *reading, const JsonValue *object, const char *key)
{
    const JsonValue *member = json_member(object, key);
    if (member && member->type != JSON_OBJECT) {
        reading_error(reading, member, "must be an object");
    }
    return member;
}

static void read_settings(const JsonDocument *document, Settings *settings, Diagnostics *faults)
{
    Reading reading = {.document = document, .diagnostics = faults};
    read_known_keys(&reading, &SETTINGS_TABLE, json_root(document), settings);
    bindings_from_preset(&settings->bindings, settings->preset);
    const JsonValue *bindings = object_member(&reading, json_root(document), BINDINGS_KEY);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const JsonValue *row = object_member(&reading, bindings, ACTIONS[action].name);
        for (BindingColumn column = 0; column < COLUMN_COUNT; column++) {
            const JsonValue *binding = json_member(row, COLUMN_NAMES[column]);
            if (binding) {
                read_binding(&reading, binding, action, column, &settings->bindings);
            }
        }
    }
}

// Until the copy is safe the file must not be saved over, so a failure lets go of it.
static void keep_aside(SettingsFile *file, const Bytes *contents, const Settings *settings,
                       const char *fault, Error *error)
{
    char aside[PATH_SIZE];
    text_format(aside, sizeof aside, "%s.damaged", file->path);
    for (int number = 2; file_exists(aside); number++) {
        text_format(aside, sizeof aside, "%s.damaged-%d", file->path, number);
    }
    if (file_write(aside, contents->data, contents->size, error) &&
        settings_save(file, settings, error)) {
        error_set(error, "%s; the damaged file is kept as %s", fault, aside);
    } else {
        error_add_context(error, "%s; settings will not be saved", fault);
        settings_close(file);
    }
}

bool settings_load(SettingsFile *file, const char *path, Settings *settings, Error *error)
{
    *file = (SettingsFile){0};
    settings_reset(settings);
    Bytes contents = {0};
    bool exists = file_exists(path) || folder_exists(path);
    if (exists && !file_read(path, SETTINGS_MAX_BYTES, &contents, error)) {
        bytes_free(&contents);
        error_add_context(error, "settings will not be saved");
        return false;
    }
    text_copy(file->path, sizeof file->path, path);

    Diagnostics faults = {0};
    file->found = exists ? json_parse(path, contents.data, contents.size, &faults) : NULL;
    if (file->found) {
        read_settings(file->found, settings, &faults);
    }
    bool sound = faults.error_count == 0;
    if (!sound) {
        keep_aside(file, &contents, settings, diagnostics_first_error(&faults), error);
    }
    diagnostics_free(&faults);
    bytes_free(&contents);
    return sound;
}

static void write_bindings(JsonWriter *writer, const Bindings *bindings)
{
    json_begin_object(writer, NULL, LAYOUT_LINES);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        json_begin_object(writer, ACTIONS[action].name, LAYOUT_LINES);
        BindingColumn first = action_is_axis(action) ? COLUMN_PAD : COLUMN_PRIMARY;
        for (BindingColumn column = first; column < COLUMN_COUNT; column++) {
            const Binding *binding = &bindings->of[action][column];
            SpelledBinding spelled = {.tuning = binding->tuning};
            control_spell(binding->control, spelled.control);
            control_spell(binding->modifier, spelled.modifier);
            properties_write(writer, COLUMN_NAMES[column], table_for(action), &spelled);
        }
        json_end(writer);
    }
    json_end(writer);
}

// Frees the writer's text.
static JsonDocument *parse_written(JsonWriter *writer)
{
    Diagnostics faults = {0};
    JsonDocument *document = json_parse("settings", writer->text.data, writer->text.size, &faults);
    ASSERT(document);
    diagnostics_free(&faults);
    bytes_free(&writer->text);
    return document;
}

// Writes the members of `ours`, and then those that only `found` has, at every depth.
static void write_merged_members(JsonWriter *writer, const JsonValue *ours, const JsonValue *found)
{
    for (uint32_t i = 0; i < ours->count; i++) {
        const JsonValue *member = &ours->items[i];
        if (member->type == JSON_OBJECT) {
            json_begin_object(writer, member->key,
                              writer->depth < LEVELS_IN_LINES ? LAYOUT_LINES : LAYOUT_ONE_LINE);
            write_merged_members(writer, member, json_member(found, member->key));
            json_end(writer);
        } else {
            json_write_value(writer, member->key, member);
        }
    }
    for (uint32_t i = 0; found && found->type == JSON_OBJECT && i < found->count; i++) {
        const JsonValue *member = &found->items[i];
        bool is_bindings = writer->depth == 1 && text_equal(member->key, BINDINGS_KEY);
        if (!member->repeated && !is_bindings && !json_member(ours, member->key)) {
            json_write_value(writer, member->key, member);
        }
    }
}

static Bytes spell_settings(const Settings *settings, const JsonValue *found)
{
    JsonWriter writer = {0};
    properties_write(&writer, NULL, &SETTINGS_TABLE, settings);
    JsonDocument *choices = parse_written(&writer);
    write_bindings(&writer, &settings->bindings);
    JsonDocument *bindings = parse_written(&writer);

    json_begin_object(&writer, NULL, LAYOUT_LINES);
    write_merged_members(&writer, json_root(choices), found);
    json_begin_object(&writer, BINDINGS_KEY, LAYOUT_LINES);
    write_merged_members(&writer, json_root(bindings), json_member(found, BINDINGS_KEY));
    json_end(&writer);
    json_end(&writer);
    json_free(choices);
    json_free(bindings);
    return writer.text;
}

static bool create_folder_of(const char *path, Error *error)
{
    char folder[PATH_SIZE];
    text_copy(folder, sizeof folder, path);
    char *slash = strrchr(folder, '/');
    if (!slash) {
        return true;
    }
    *slash = '\0';
    return folder_create(folder, error);
}

bool settings_save(const SettingsFile *file, const Settings *settings, Error *error)
{
    if (!*file->path) {
        return true;
    }
    Bytes text = spell_settings(settings, file->found ? json_root(file->found) : NULL);
    bool saved =
        create_folder_of(file->path, error) && file_write(file->path, text.data, text.size, error);
    bytes_free(&text);
    return saved;
}

void settings_close(SettingsFile *file)
{
    json_free(file->found);
    *file = (SettingsFile){0};
}
