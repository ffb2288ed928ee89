#include "content/formats/scenario_ship.h"

#include "content/formats/entry_warnings.h"
#include "content/formats/formats.h"
#include "content/formats/scenario_mission.h"
#include "content/json/suggestion.h"
#include "content/refit.h"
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
     .help = "The step takes effect this long after the start, to the nearest tick."},
    {AXIS("throttle", SCRIPT_THROTTLE), .help = "Positive values fly forwards."},
    {AXIS("strafe_x", SCRIPT_STRAFE_X), .help = "Positive values slide the ship to the right."},
    {AXIS("strafe_y", SCRIPT_STRAFE_Y), .help = "Positive values slide the ship upwards."},
    {AXIS("pitch", SCRIPT_PITCH), .help = "Positive values raise the nose."},
    {AXIS("yaw", SCRIPT_YAW), .help = "Positive values turn the nose to the right."},
    {AXIS("roll", SCRIPT_ROLL), .help = "Positive values lower the right wing."},
    {BUTTON("boost", SCRIPT_BOOST), .help = "While this is true, the ship boosts."},
    {BUTTON("fire", SCRIPT_FIRE), .help = "While this is true, the guns fire."},
    {BUTTON("pulse", SCRIPT_PULSE),
     .help = "While this is true, the pulse grows. It strikes when this turns false."},
    {BUTTON("assist", SCRIPT_ASSIST),
     .help = "While this is true, flight assist is on. It starts on."},
    {.key = "shield_centre",
     ITEM(PROPERTY_NUMBERS, double[2]),
     .offset = offsetof(ScriptStep, values[SCRIPT_SHIELD_X]),
     .range = {-1, 1},
     .preset_note = "unchanged",
     .help = "The centre of the shield square moves to this point."},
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
static const Property FRACTION = {
    ITEM(PROPERTY_NUMBER, double), .range = {0, 1}, .preset = {1},
    .help = "The part has this share of its hit points left: 1 is whole and 0 is destroyed."};

static const Property WEAPON = {ITEM(PROPERTY_REFERENCE, char[NAME_SIZE]),
                                .refers_to = SOURCE_WEAPON,
                                .help = "The hardpoint carries this weapon."};

static const Property WAVES[] = {
    {INTEGER("first", Waves, first), .range = {1, 10000}, .preset = {1},
     .help = "The entry's ships first come in this wave."},
    {NUMBER("count", Waves, count), .range = {0, SCENARIO_MAX_SHIPS}, .preset = {1},
     .help = "This many ships come in their first wave."},
    {NUMBER("growth", Waves, growth), .range = {0, SCENARIO_MAX_SHIPS},
     .help = "This many more come in each later wave, up to the entry's count."},
};

static const PropertyTable WAVES_TABLE = {TABLE(Waves, WAVES)};

static const Property ABOARD[] = {
    {TEXT("ship", PartList, ships), .required = true, .help = "The ship of this id carries them."},
    {LIST("parts", PartList, parts, part_count, PART_ID_ITEM), .required = true,
     .range = {1, MISSION_MAX_NAMED_PARTS},
     .help =
         "Each of the entry's ships appears in place of one of these parts, when that comes off."},
};

static const PropertyTable ABOARD_TABLE = {TABLE(PartList, ABOARD)};
static const Property MISSING_IF = {
    ITEM(PROPERTY_TEXT, char[EXPRESSION_SIZE]),
    .help = "The part is missing if this condition on the variables holds; \"true\" always does."};

static const Property SHIP[] = {
    {TEXT("id", ScenarioShip, id), .preset_note = "the class's name",
     .help = "Results, objectives, triggers and the radio know the ship by this name."},
    {REFERENCE("class", ScenarioShip, class_name, SOURCE_SHIP), .required = true,
     .help = "The ship is of this class."},
    {UNSTORED(PROPERTY_MAP, "loadout", Fitting), .item = &WEAPON,
     .help = "The hardpoints named here by their parts' ids carry other weapons than the class's."},
    {TEXT("team", ScenarioShip, team), .preset_text = NEUTRAL_TEAM_NAME,
     .help = "The ship fights for this team."},
    {TEXT("pilot", ScenarioShip, pilot), .preset_text = PILOT_NONE,
     .help =
         "This pilot flies the ship. \"player\" is a seat, flown by an AI while nobody holds it; "
         "\"none\" coasts; \"script\" follows the script; any other name is a file in pilots/."},
    {INTEGER("count", ScenarioShip, count), .range = {1, SCENARIO_MAX_SHIPS}, .preset = {1},
     .help = "Above 1, the entry is a wing of this many ships in formation: ID.1, ID.2 and so on."},
    {LIST("crew", ScenarioShip, crew, crew_count, CREW_MEMBER_ITEM),
     .range = {0, CREW_MOST_MEMBERS},
     .help = "These named pilots fly the entry's ships, in order."},
    {FLAG("squadron", ScenarioShip, squadron),
     .help = "If true, then in a campaign the pilots of the player's squadron fly the ships that "
             "the crew leaves free."},
    {TEXT("group", ScenarioShip, group),
     .help = "Objectives and triggers can name all the entries of a group at once."},
    {TEXT("if", ScenarioShip, condition),
     .help = "The ships are left out unless this condition on the variables holds at the start."},
    {OBJECT("aboard", ScenarioShip, aboard, ABOARD_TABLE), .optional = true,
     .help = "These keys make the ships cargo, which rides as parts of another ship."},
    {UNSTORED(PROPERTY_MAP, "missing", MissingPart), .item = &MISSING_IF,
     .help = "The ship starts without the parts that are named here by their ids."},
    {TEXT("carrier", ScenarioShip, carrier),
     .help =
         "The entry is a wing that starts in the hangar of the ship with this id, and goes back "
         "there to be mended."},
    {OBJECT("waves", ScenarioShip, waves, WAVES_TABLE), .optional = true,
     .help = "These keys set how many ships a repeating trigger brings in each time. Without them "
             "they all come."},
    {NUMBER("scatter", ScenarioShip, scatter), .range = {0, MOST_METRES}, .unit = "m",
     .help = "Above 0, the ships are scattered within this radius, and not put in formation."},
    {NUMBERS("position", ScenarioShip, position), .range = {-MOST_METRES, MOST_METRES}, .unit = "m",
     .help = "The ship's centre of mass starts here."},
    {NUMBERS("velocity", ScenarioShip, velocity), .range = {-MOST_SPEED, MOST_SPEED}, .unit = "m/s",
     .help = "The ship's centre of mass starts with this velocity."},
    {NUMBERS("orientation", ScenarioShip, orientation), .range = {-1000, 1000},
     .preset = {0, 0, 0, 1},
     .help = "The ship starts turned by this quaternion [x, y, z, w], of any length but 0. [0, 1, "
             "0, 0] faces +Z."},
    {NUMBERS("spin", ScenarioShip, spin), .range = {-MOST_SPIN, MOST_SPIN}, .unit = "degrees/s",
     .help = "The ship starts with this angular velocity, in the world's axes."},
    {NUMBER("morale", ScenarioShip, morale), .range = {0, 1}, .preset = {MORALE_OF_PROFILE},
     .preset_note = "the pilot's", .help = "The pilot starts with this morale."},
    {NUMBERS("shield_centre", ScenarioShip, shield_centre), .range = {-1, 1},
     .help = "The centre of the shield square starts this far right and forwards. Moving it away "
             "from a side strengthens that side."},
    {UNSTORED(PROPERTY_MAP, "damage", PartDamage), .item = &FRACTION,
     .help = "The parts named here by their ids start damaged."},
    {LIST("script", ScenarioShip, script, script_count, STEP_ITEM), .range = {0, MOST_SCRIPT_STEPS},
     .help =
         "The pilot \"script\" follows these steps. Each control is held until it is set again."},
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
}

static void check_crew(ReadContext *reading, const JsonValue *object, const ScenarioShip *entry)
{
    if (entry->crew_count > entry->count) {
        read_context_error(reading, json_member(object, "crew"),
                           "names %u pilots, but the entry's count is %u", entry->crew_count,
                           entry->count);
    } else if ((entry->crew_count > 0 || entry->squadron) && !scenario_entry_has_pilot(entry)) {
        read_context_error(reading, json_member(object, entry->squadron ? "squadron" : "crew"),
                           "needs the entry to have a \"pilot\", such as \"" DEFAULT_PROFILE "\"");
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

static void read_missing(ReadContext *reading, const JsonValue *missing, ScenarioShip *entry)
{
    const Catalogue *catalogue = &reading->definitions->catalogue;
    uint32_t class_index = catalogue_find_class(catalogue, entry->class_name);
    if (!missing || missing->type != JSON_OBJECT || class_index == NO_CLASS) {
        return;
    }
    const ShipClass *ship_class = &catalogue->classes[class_index];
    for (uint32_t i = 0; i < missing->count; i++) {
        const JsonValue *member = &missing->items[i];
        if (ship_class_find_part(ship_class, member->key) == NO_PART) {
            report_unknown_part(reading, member, ship_class);
        } else if (!member->repeated && member->type == JSON_STRING) {
            MissingPart *part =
                MEMORY_APPEND(MEMORY_DEFINITIONS, entry->missing, entry->missing_count);
            text_copy(part->part, sizeof part->part, member->key);
            text_copy(part->condition, sizeof part->condition, member->text);
        }
    }
}

static void read_loadout(ReadContext *reading, const JsonValue *fittings, ScenarioShip *entry)
{
    const Catalogue *catalogue = &reading->definitions->catalogue;
    uint32_t class_index = catalogue_find_class(catalogue, entry->class_name);
    if (!fittings || fittings->type != JSON_OBJECT || class_index == NO_CLASS) {
        return;
    }
    Loadout loadout = loadout_standard(catalogue, class_index);
    Error error;
    for (const JsonValue *item = fittings->items; item < fittings->items + fittings->count;
         item++) {
        if (!item->text || catalogue_find_weapon(catalogue, item->text) == NO_WEAPON) {
            continue; // it has been reported
        }
        Fitting fitting;
        text_copy(fitting.hardpoint, sizeof fitting.hardpoint, item->key);
        text_copy(fitting.weapon, sizeof fitting.weapon, item->text);
        if (!loadout_fit(&loadout, catalogue, &fitting, &error)) {
            read_context_error(reading, item, "%s", error.message);
        }
    }
    char name[NAME_SIZE];
    if (!loadout_name(&loadout, catalogue, name, &error)) {
        read_context_error(reading, fittings, "%s", error.message);
    }
    scenario_entry_fit(entry, name);
}

static void finish_ship(ReadContext *reading, const JsonValue *object, void *record, bool sound)
{
    ScenarioShip *entry = record;
    size_t errors_before = reading->error_count;
    if (entry->id[0] == '\0') {
        text_copy(entry->id, sizeof entry->id, entry->class_name);
    }
    check_pilot(reading, object, entry);
    if (sound) {
        check_crew(reading, object, entry);
    }
    read_loadout(reading, json_member(object, "loadout"), entry);
    read_damage(reading, json_member(object, "damage"), entry);
    read_missing(reading, json_member(object, "missing"), entry);
    Quat q = entry->orientation;
    if (sound && quat_dot(q, q) < scalar_square(SHORTEST_QUATERNION)) {
        read_context_error(reading, json_member(object, "orientation"),
                           "a quaternion of zero length is no rotation; [0, 0, 0, 1] faces -Z");
    }
    if (sound && reading->error_count == errors_before) {
        entry_warnings_add(reading, object, entry);
    }
}

static bool write_ship(JsonWriter *writer, const Property *property, const void *record)
{
    const ScenarioShip *entry = record;
    if (text_equal(property->key, "missing") && entry->missing_count > 0) {
        json_begin_object(writer, property->key, LAYOUT_ONE_LINE);
        for (uint32_t i = 0; i < entry->missing_count; i++) {
            json_write_text(writer, entry->missing[i].part, entry->missing[i].condition);
        }
        json_end(writer);
    }
    if (text_equal(property->key, "loadout")) {
        refit_write_fittings(writer, property->key, entry->refit);
    }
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
