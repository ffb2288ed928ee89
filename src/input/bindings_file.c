// The part of input/bindings.h that reads and writes their keys in the settings file.
#include "input/bindings.h"

#include "core/text.h"

#define PRESET_KEY "preset"
#define BINDINGS_KEY "bindings"
#define JOYSTICKS_KEY "joysticks"

static const char *const PRESET_NAMES[PRESET_COUNT] = {"standard", "freespace"};
static const char *const COLUMN_NAMES[COLUMN_COUNT] = {"primary", "secondary", "gamepad",
                                                       "joystick"};

static const Property PRESET[] = {{CHOICE(PRESET_KEY, Bindings, preset, PRESET_NAMES)}};
static const PropertyTable PRESET_TABLE = {TABLE(Bindings, PRESET)};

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

// Each key is a device as its controls spell it, and each value is its make.
static void read_joysticks(ReadContext *reading, const JsonValue *object, KnownJoysticks *known)
{
    for (uint32_t i = 0; object && i < object->count; i++) {
        const JsonValue *member = &object->items[i];
        JoystickId id;
        if (member->text && joystick_id_parse(member->key, &id)) {
            known_joysticks_add(known, id, member->text);
        } else {
            read_context_error(
                reading, member,
                "expected a joystick and its make, as in \"5f3a91c2.0\": \"044f:b108\"");
        }
    }
}

static void write_joysticks(JsonWriter *writer, const KnownJoysticks *known)
{
    json_begin_object(writer, JOYSTICKS_KEY, LAYOUT_LINES);
    for (int i = 0; i < known->count; i++) {
        char key[CONTROL_TEXT_SIZE];
        text_format(key, sizeof key, "%08x.%u", known->list[i].id.model, known->list[i].id.twin);
        json_write_text(writer, key, known->list[i].make);
    }
    json_end(writer);
}

static void read_bindings(ReadContext *reading, const JsonValue *root, void *record)
{
    Bindings *bindings = record;
    KnownJoysticks known = bindings->joysticks;
    if (json_member(root, PRESET_KEY) &&
        saved_file_read_known_keys(reading, &PRESET_TABLE, root, bindings)) {
        bindings_from_preset(bindings, bindings->preset);
    }
    read_joysticks(reading, saved_file_object_member(reading, root, JOYSTICKS_KEY), &known);
    bindings->joysticks = known;
    const JsonValue *rows = saved_file_object_member(reading, root, BINDINGS_KEY);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const JsonValue *row = saved_file_object_member(reading, rows, ACTIONS[action].name);
        bindings->in_file[action] |= row != NULL;
        for (BindingColumn column = 0; column < COLUMN_COUNT; column++) {
            const JsonValue *binding = json_member(row, COLUMN_NAMES[column]);
            if (binding) {
                read_binding(reading, binding, action, column, bindings);
            }
        }
    }
}

static void write_bindings(JsonWriter *writer, const void *record)
{
    const Bindings *bindings = record;
    json_begin_object(writer, NULL, LAYOUT_LINES);
    json_write_text(writer, PRESET_KEY, PRESET_NAMES[bindings->preset]);
    write_joysticks(writer, &bindings->joysticks);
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

SavedSection bindings_section(Bindings *bindings)
{
    bindings_from_preset(bindings, PRESET_STANDARD);
    return (SavedSection){read_bindings, write_bindings, bindings, sizeof *bindings};
}
