#include "content/formats/scenario_ship.h"

#include "content/formats/formats.h"
#include "content/json/suggestion.h"
#include "core/memory.h"
#include "match/definitions.h"
#include "match/scenario.h"

#define MOST_SPIN 100000.0 // degrees a second
#define SHORTEST_QUATERNION 1e-6

enum {
    MOST_SCRIPT_STEPS = 1000000
};

// clang-format off
#define AXIS(key, control) \
    NUMBER(key, ScriptStep, values[control]), .range = {-1, 1}, .preset_note = "unchanged"
#define BUTTON(key, control) FLAG(key, ScriptStep, values[control]), .preset_note = "unchanged"
// clang-format on

static const Property STEP[] = {
    {NUMBER("at", ScriptStep, at), .range = {0, MOST_SECONDS}, .unit = "s",
     .help = "When it takes effect, to the nearest tick."},
    {AXIS("throttle", SCRIPT_THROTTLE), .help = "Forwards."},
    {AXIS("strafe_x", SCRIPT_STRAFE_X), .help = "To the right."},
    {AXIS("strafe_y", SCRIPT_STRAFE_Y), .help = "Upwards."},
    {AXIS("pitch", SCRIPT_PITCH), .help = "Nose up."},
    {AXIS("yaw", SCRIPT_YAW), .help = "Nose right."},
    {AXIS("roll", SCRIPT_ROLL), .help = "Right wing down."},
    {BUTTON("boost", SCRIPT_BOOST), .help = "Holds the boost."},
    {BUTTON("fire", SCRIPT_FIRE), .help = "Holds the trigger."},
    {BUTTON("pulse", SCRIPT_PULSE), .help = "Holds the pulse, which strikes when let go."},
    {BUTTON("assist", SCRIPT_ASSIST), .help = "Flight assist, which starts on."},
    {.key = "shield_centre",
     ITEM(PROPERTY_NUMBERS, double[2]),
     .offset = offsetof(ScriptStep, values[SCRIPT_SHIELD_X]),
     .range = {-1, 1},
     .preset_note = "unchanged",
     .help = "Moves the centre of the shield square."},
};

// Notes which controls the step sets, and turns its flags into the numbers that a step holds.
static void finish_step(ReadContext *reading, const JsonValue *object, void *record, bool sound)
{
    (void)reading;
    ScriptStep *step = record;
    for (size_t i = 1; sound && i < COUNT_OF(STEP); i++) {
        const JsonValue *member = json_member(object, STEP[i].key);
        size_t control = (STEP[i].offset - offsetof(ScriptStep, values)) / sizeof(double);
        for (size_t part = 0; member && part < STEP[i].size / sizeof(double); part++) {
            step->sets[control + part] = true;
        }
        if (member && member->type == JSON_BOOLEAN) {
            step->values[control] = member->number;
        }
    }
}

static bool write_step(JsonWriter *writer, const Property *property, const void *record)
{
    const ScriptStep *step = record;
    if (property == STEP) {
        return false;
    }
    size_t control = (property->offset - offsetof(ScriptStep, values)) / sizeof(double);
    if (step->sets[control] && property->kind == PROPERTY_FLAG) {
        json_write_boolean(writer, property->key, step->values[control] != 0);
    }
    return !step->sets[control] || property->kind == PROPERTY_FLAG;
}

static const PropertyTable STEP_TABLE = {TABLE(ScriptStep, STEP), .finish = finish_step,
                                         .write = write_step};
static const Property STEP_ITEM = {ITEM(PROPERTY_OBJECT, ScriptStep), .table = &STEP_TABLE};
static const Property FRACTION = {ITEM(PROPERTY_NUMBER, double), .range = {0, 1}, .preset = {1},
                                  .help = "1 is whole and 0 is destroyed."};

static const Property WAVES[] = {
    {INTEGER("first", Waves, first), .range = {1, 10000}, .preset = {1},
     .help = "The first wave that it is in."},
    {NUMBER("count", Waves, count), .range = {0, SCENARIO_MAX_SHIPS}, .preset = {1},
     .help = "How many come in that wave."},
    {NUMBER("growth", Waves, growth), .range = {0, SCENARIO_MAX_SHIPS},
     .help = "How many more come in each later wave, up to the entry's count."},
};

static const PropertyTable WAVES_TABLE = {TABLE(Waves, WAVES)};

static const Property SHIP[] = {
    {TEXT("id", ScenarioShip, id), .preset_note = "the class's name",
     .help = "Its name in results and on the radio."},
    {REFERENCE("class", ScenarioShip, class_name, SOURCE_SHIP), .required = true,
     .help = "What kind of ship it is."},
    {TEXT("team", ScenarioShip, team), .preset_text = NEUTRAL_TEAM_NAME, .help = "Its side."},
    {TEXT("pilot", ScenarioShip, pilot), .preset_text = PILOT_NONE,
     .help = "\"player\" is a seat, flown by an AI while nobody holds it; \"none\" coasts; "
             "\"script\" follows the script; any other name is a file in pilots/."},
    {INTEGER("count", ScenarioShip, count), .range = {1, SCENARIO_MAX_SHIPS}, .preset = {1},
     .help = "Above 1, a wing in formation: ID.1, ID.2 and so on."},
    {TEXT("group", ScenarioShip, group),
     .help = "A name by which objectives and triggers know several entries."},
    {OBJECT("waves", ScenarioShip, waves, WAVES_TABLE), .optional = true,
     .help = "For ships that a repeating trigger brings in; without it they all come each time."},
    {NUMBER("scatter", ScenarioShip, scatter), .range = {0, MOST_METRES}, .unit = "m",
     .help = "Above 0, the ships are strewn within this radius instead."},
    {NUMBERS("position", ScenarioShip, position), .range = {-MOST_METRES, MOST_METRES}, .unit = "m",
     .help = "Of its centre of mass."},
    {NUMBERS("velocity", ScenarioShip, velocity), .range = {-MOST_SPEED, MOST_SPEED}, .unit = "m/s",
     .help = "Of its centre of mass."},
    {NUMBERS("orientation", ScenarioShip, orientation), .range = {-1000, 1000},
     .preset = {0, 0, 0, 1},
     .help = "A quaternion [x, y, z, w] of any length but 0. [0, 1, 0, 0] faces +Z."},
    {NUMBERS("spin", ScenarioShip, spin), .range = {-MOST_SPIN, MOST_SPIN}, .unit = "degrees/s",
     .help = "Its angular velocity, in the world's axes."},
    {NUMBER("morale", ScenarioShip, morale), .range = {0, 1}, .preset = {MORALE_OF_PROFILE},
     .preset_note = "the pilot's", .help = "At the start."},
    {NUMBERS("shield_centre", ScenarioShip, shield_centre), .range = {-1, 1},
     .help = "The centre of the shield square, right and forwards. Moving it away from a side "
             "grows that side."},
    {UNSTORED(PROPERTY_MAP, "damage", PartDamage), .item = &FRACTION,
     .help = "What is left of its parts at the start, by their ids."},
    {LIST("script", ScenarioShip, script, script_count, STEP_ITEM), .range = {0, MOST_SCRIPT_STEPS},
     .help = "For the pilot \"script\". Each control is held until it is set again."},
};

static void check_pilot(ReadContext *reading, const JsonValue *object, const ScenarioShip *entry)
{
    const JsonValue *at = json_member_or_self(object, "pilot");
    if (text_find(BUILT_IN_PILOTS, BUILT_IN_PILOT_COUNT, entry->pilot) < 0) {
        Suggestion suggestion = {.mistake = entry->pilot};
        bool is_file = ai_find_profile(&reading->definitions->ai, entry->pilot) != NO_PROFILE;
        suggestion_consider_all(&suggestion, BUILT_IN_PILOTS, is_file ? 0 : BUILT_IN_PILOT_COUNT);
        if (suggestion.nearest) {
            read_context_error(reading, at, "there is no pilot called \"%s\"%s", entry->pilot,
                               suggestion_text(&suggestion));
        } else {
            read_context_resolve(reading, at, SOURCE_PILOT, entry->pilot);
        }
    } else if (text_equal(entry->pilot, PILOT_PLAYER)) {
        read_context_imply(reading, SOURCE_PILOT, DEFAULT_PROFILE);
    }
    if (!text_equal(entry->pilot, PILOT_SCRIPT)) {
        format_warn_unused(reading, object, "script", "unless the pilot is \"script\"");
    }
}

static void report_unknown_part(ReadContext *reading, const JsonValue *member,
                                const ShipClass *ship_class)
{
    Suggestion suggestion = {.mistake = member->key};
    for (uint32_t i = 0; i < ship_class->part_count && !read_context_is_full(reading); i++) {
        suggestion_consider(&suggestion, ship_class->parts[i].id);
    }
    read_context_key_error(reading, member, "the ship \"%s\" has no such part%s", ship_class->name,
                           suggestion_text(&suggestion));
}

static void read_damage(ReadContext *reading, const JsonValue *damage, ScenarioShip *entry)
{
    const Catalogue *catalogue = &reading->definitions->catalogue;
    uint32_t class_index = catalogue_find_class(catalogue, entry->class_name);
    if (!damage || damage->type != JSON_OBJECT || class_index == NO_CLASS) {
        return;
    }
    const ShipClass *ship_class = &catalogue->classes[class_index];
    entry->damage =
        MEMORY_NEW(MEMORY_DEFINITIONS, PartDamage, u32_min(damage->count, ship_class->part_count));
    for (uint32_t i = 0; i < damage->count; i++) {
        const JsonValue *member = &damage->items[i];
        if (ship_class_find_part(ship_class, member->key) == NO_PART) {
            report_unknown_part(reading, member, ship_class);
        } else if (!member->repeated) {
            PartDamage *part = &entry->damage[entry->damage_count++];
            text_copy(part->part, sizeof part->part, member->key);
            part->fraction = member->number;
        }
    }
}

static void finish_ship(ReadContext *reading, const JsonValue *object, void *record, bool sound)
{
    ScenarioShip *entry = record;
    if (entry->id[0] == '\0') {
        text_copy(entry->id, sizeof entry->id, entry->class_name);
    }
    check_pilot(reading, object, entry);
    read_damage(reading, json_member(object, "damage"), entry);
    Quat q = entry->orientation;
    if (sound && quat_dot(q, q) < scalar_square(SHORTEST_QUATERNION)) {
        read_context_error(reading, json_member(object, "orientation"),
                           "a quaternion of zero length is no rotation; [0, 0, 0, 1] faces -Z");
    }
}

static bool write_ship(JsonWriter *writer, const Property *property, const void *record)
{
    const ScenarioShip *entry = record;
    if (text_equal(property->key, "damage") && entry->damage_count > 0) {
        json_begin_object(writer, property->key, LAYOUT_ONE_LINE);
        for (uint32_t i = 0; i < entry->damage_count; i++) {
            json_write_number(writer, entry->damage[i].part, entry->damage[i].fraction);
        }
        json_end(writer);
    }
    return false;
}

static const PropertyTable SHIP_TABLE = {TABLE(ScenarioShip, SHIP), .finish = finish_ship,
                                         .write = write_ship, .omits_defaults = true,
                                         .one_line = true};

const Property SCENARIO_SHIP_ITEM = {ITEM(PROPERTY_OBJECT, ScenarioShip), .table = &SHIP_TABLE};
