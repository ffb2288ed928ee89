#include "ui/settings.h"

#define BINDINGS_KEY "bindings"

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

static void read_binding(ReadContext *reading, const JsonValue *object, Action action,
                         BindingColumn column, Bindings *bindings)
{
    SpelledBinding spelled = {.tuning = bindings->of[action][column].tuning};
    if (!saved_file_read_known_keys(reading, table_for(action), object, &spelled)) {
        return;
    }
    Binding binding = {.tuning = spelled.tuning};
    if (!control_parse(spelled.control, &binding.control) ||
        !control_parse(spelled.modifier, &binding.modifier)) {
        read_context_error(reading, object, "there is no such control");
    } else if (!binding_fits(action, column, binding.control)) {
        read_context_error(reading, object, "\"%s\" cannot be bound here", spelled.control);
    } else {
        bindings_assign(bindings, action, column, binding);
    }
}

static void read_settings(ReadContext *reading, const JsonValue *root, void *record)
{
    Settings *settings = record;
    saved_file_read_known_keys(reading, &SETTINGS_TABLE, root, settings);
    bindings_from_preset(&settings->bindings, settings->preset);
    const JsonValue *bindings = saved_file_object_member(reading, root, BINDINGS_KEY);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const JsonValue *row = saved_file_object_member(reading, bindings, ACTIONS[action].name);
        for (BindingColumn column = 0; column < COLUMN_COUNT; column++) {
            const JsonValue *binding = json_member(row, COLUMN_NAMES[column]);
            if (binding) {
                read_binding(reading, binding, action, column, &settings->bindings);
            }
        }
    }
}

static void write_bindings(JsonWriter *writer, const Bindings *bindings)
{
    json_begin_object(writer, NULL, LAYOUT_LINES);
    json_begin_object(writer, BINDINGS_KEY, LAYOUT_LINES);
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
    json_end(writer);
}

bool settings_save(const SavedFile *file, const Settings *settings, Error *error)
{
    JsonWriter parts[2] = {0};
    properties_write(&parts[0], NULL, &SETTINGS_TABLE, settings);
    write_bindings(&parts[1], &settings->bindings);
    return saved_file_save(file, parts, COUNT_OF(parts), error);
}

bool settings_load(SavedFile *file, const char *path, Settings *settings, Error *error)
{
    settings_reset(settings);
    if (saved_file_load(file, path, read_settings, settings, error)) {
        return true;
    }
    // Saving what was sound has the damage reported once. If that fails, so will the next save.
    Error ignored;
    settings_save(file, settings, &ignored);
    return false;
}
