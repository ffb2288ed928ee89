#include "content/formats/formats.h"

#include <stdlib.h>
#include <string.h>

#include "content/formats/carriers.h"
#include "content/formats/mission_warnings.h"
#include "content/formats/scenario_mission.h"
#include "content/formats/scenario_ship.h"
#include "content/formats/teams.h"
#include "content/scenario_writer.h"
#include "core/memory.h"
#include "match/scenario.h"

#define DIRECTION(key, Type, member) NUMBERS(key, Type, member), .range = {-1e6, 1e6}

static const Property PLANET[] = {
    {NUMBER("size", ScenarioPlanet, size), .range = {0, 170}, .unit = "degrees",
     .help = "The planet's disc spans this angle. With 0 there is no planet."},
    {DIRECTION("direction", ScenarioPlanet, direction), .preset = {-0.5, -0.45, -0.75},
     .help = "The planet lies in this direction. The vector may have any length."},
    {COLOUR("colour", ScenarioPlanet, colour), .preset = {0.12, 0.22, 0.4},
     .help = "The planet's surface has this colour."},
    {COLOUR("atmosphere", ScenarioPlanet, atmosphere), .preset = {0.25, 0.5, 1},
     .help = "The planet's rim glows in this colour."},
    {FLAG("rings", ScenarioPlanet, rings), .help = "If true, the planet has rings."},
};

static const PropertyTable PLANET_TABLE = {TABLE(ScenarioPlanet, PLANET), .one_line = true};

static const Property CLOUD_COLOUR = {ITEM(PROPERTY_NUMBERS, double[3]), .range = {0, 1},
                                      .unit = "linear RGB"};

static const Property SKY[] = {
    {INTEGER("seed", ScenarioSky, seed), .range = {0, UINT32_MAX}, .preset = {1},
     .help = "Each seed gives other stars and clouds."},
    {UNSTORED(PROPERTY_LIST, "nebula", double[2][3]), .item = &CLOUD_COLOUR, .range = {2, 2},
     .preset_note = "deep blue and teal", .help = "The clouds have these two colours."},
    {DIRECTION("sun", ScenarioSky, sun), .preset = {0.6, 0.5, 0.3},
     .help = "The sun lies in this direction. The vector may have any length."},
    {OBJECT("planet", ScenarioSky, planet, PLANET_TABLE),
     .help = "These keys put a planet in the distance."},
};

static bool write_sky(JsonWriter *writer, const Property *property, const void *record)
{
    const ScenarioSky *sky = record;
    if (text_equal(property->key, "nebula")) {
        json_begin_array(writer, property->key, LAYOUT_ONE_LINE);
        json_write_numbers(writer, NULL, sky->nebula[0], 3);
        json_write_numbers(writer, NULL, sky->nebula[1], 3);
        json_end(writer);
    }
    return false;
}

static const PropertyTable SKY_TABLE = {TABLE(ScenarioSky, SKY), .write = write_sky};

static const Property CHOICE_ITEM = {ITEM(PROPERTY_REFERENCE, char[NAME_SIZE]),
                                     .refers_to = SOURCE_SHIP};

static const Property CHAPTER[] = {
    {TEXT("campaign", Chapter, campaign),
     .help = "Scenarios that name the same campaign are played in turn. One that extends another "
             "joins only if it gives this key or the number itself."},
    {INTEGER("number", Chapter, number), .range = {0, 1000},
     .help = "The campaign's scenarios are played in the order of this number."},
    {TEXT("briefing", Chapter, briefing), .help = "This text is shown before the mission."},
    {TEXT("won", Chapter, won), .help = "This text is shown after a victory."},
    {TEXT("lost", Chapter, lost), .help = "This text is shown after a defeat."},
    {ROW("choices", Chapter, choices, choice_count, CHOICE_ITEM), .range = {0, CHAPTER_MAX_CHOICES},
     .local = true, .help = "The player chooses a ship from these classes."},
};

static const PropertyTable CHAPTER_TABLE = {TABLE(Chapter, CHAPTER)};

static const Property SCENARIO[] = {
    FILE_PROPERTIES,
    {TEXT("name", Scenario, title), .preset_note = "the file's name",
     .help = "Players see this name."},
    {TEXT("description", Scenario, description), .local = true,
     .help = "This text is shown before the battle."},
    {NUMBER("time_limit", Scenario, time_limit), .range = {0, MOST_SECONDS}, .above = true,
     .preset = {SCENARIO_DEFAULT_TIME_LIMIT}, .unit = "s",
     .help = "The battle is a draw after this long."},
    {OBJECT("sky", Scenario, sky, SKY_TABLE),
     .help = "These keys set the backdrop, which has no effect on play."},
    {LIST("ships", Scenario, ships, ship_count, SCENARIO_SHIP_ITEM),
     .range = {0, SCENARIO_MAX_SHIPS}, .help = "Each entry is one ship or one wing."},
    {NUMBER("arena", Scenario, arena), .range = {0, 2 * MOST_METRES}, .unit = "m",
     .help = "Every ship is held within this distance of the origin. With 0 there is no edge."},
    {UNSTORED(PROPERTY_MAP, "variables", Variable), .item = &VARIABLE_ITEM,
     .help = "Conditions test these whole numbers by name, and triggers set them."},
    {LIST("objectives", Scenario, objectives, objective_count, OBJECTIVE_ITEM),
     .range = {0, MISSION_MAX_OBJECTIVES}, .help = "The players' team must meet these to win."},
    {LIST("triggers", Scenario, triggers, trigger_count, TRIGGER_ITEM),
     .range = {0, MISSION_MAX_TRIGGERS},
     .help = "Each trigger waits for its conditions, and then brings in ships, gives orders or "
             "says a line."},
    {OBJECT("chapter", Scenario, chapter, CHAPTER_TABLE),
     .help = "These keys make the scenario part of a campaign."},
};

typedef struct NamedShip {
    char id[SHIP_ID_SIZE];
    uint32_t entry;
} NamedShip;

static int compare_ids(const void *first, const void *second)
{
    const NamedShip *a = first;
    const NamedShip *b = second;
    int order = strcmp(a->id, b->id);
    return order != 0 ? order : (a->entry > b->entry) - (a->entry < b->entry);
}

static void check_ids(ReadContext *reading, const JsonValue *list, const Scenario *scenario,
                      size_t total)
{
    NamedShip *ships = MEMORY_NEW(MEMORY_CONTENT, NamedShip, total);
    bool *reported = MEMORY_NEW(MEMORY_CONTENT, bool, scenario->ship_count);
    size_t count = 0;
    for (uint32_t entry = 0; entry < scenario->ship_count; entry++) {
        const ScenarioShip *ship = &scenario->ships[entry];
        for (uint32_t member = 0; member < ship->count && ship->id[0] != '\0'; member++) {
            ships[count].entry = entry;
            scenario_ship_id(ship, member, ships[count++].id);
        }
    }
    qsort(ships, count, sizeof(NamedShip), compare_ids);
    for (size_t i = 1; i < count; i++) {
        if (text_equal(ships[i].id, ships[i - 1].id) && !reported[ships[i].entry]) {
            reported[ships[i].entry] = true;
            read_context_error(reading, json_member_or_self(&list->items[ships[i].entry], "id"),
                               "duplicate id: \"%s\" is already a ship on line %u", ships[i].id,
                               list->items[ships[i - 1].entry].position.line);
        }
    }
    memory_free(reported);
    memory_free(ships);
}

static void read_nebula(const JsonValue *nebula, ScenarioSky *sky)
{
    const ScenarioSky usual = scenario_default().sky;
    for (int cloud = 0; cloud < 2; cloud++) {
        for (int channel = 0; channel < 3; channel++) {
            sky->nebula[cloud][channel] =
                nebula ? nebula->items[cloud].items[channel].number : usual.nebula[cloud][channel];
        }
    }
}

static void finish_scenario(ReadContext *reading, const JsonValue *object, void *record, bool sound)
{
    Scenario *scenario = record;
    format_set_names(reading, scenario->name, scenario->title);
    if (sound) {
        read_nebula(json_member(json_member(object, "sky"), "nebula"), &scenario->sky);
    }
    scenario_mission_read_variables(reading, json_member(object, "variables"), scenario);
    const JsonValue *list = json_member(object, "ships");
    size_t total = 0;
    for (uint32_t i = 0; i < scenario->ship_count; i++) {
        total += scenario->ships[i].count;
    }
    if (total > SCENARIO_MAX_SHIPS) {
        read_context_error(reading, list,
                           "the counts add up to %zu ships, more than the limit of %d", total,
                           SCENARIO_MAX_SHIPS);
    } else {
        check_ids(reading, list, scenario, total);
        teams_unify(scenario);
        teams_review(reading, list, scenario);
        carriers_check(reading, list, scenario);
        if (sound) {
            scenario_mission_check(reading, object, scenario);
        }
        if (sound && reading->error_count == 0) {
            mission_warnings_add(reading, object, scenario);
        }
    }
}

static bool write_scenario(JsonWriter *writer, const Property *property, const void *record)
{
    const Scenario *scenario = record;
    if (text_equal(property->key, "variables") && scenario->variable_count > 0) {
        json_begin_object(writer, property->key, LAYOUT_ONE_LINE);
        for (uint32_t i = 0; i < scenario->variable_count; i++) {
            json_write_number(writer, scenario->variables[i].name, scenario->variables[i].value);
        }
        json_end(writer);
    }
    if (text_equal(property->key, "format")) {
        json_write_number(writer, property->key, FORMAT_VERSION);
    }
    return false;
}

static void release_scenario(void *definition)
{
    scenario_free(definition);
}

const Format SCENARIO_FORMAT = {
    .summary = "A battle: who is there, on which side, and where. Different teams are hostile, "
               "but for \"" NEUTRAL_TEAM_NAME "\", and the last with ships in the fight wins.",
    .table = {TABLE(Scenario, SCENARIO), .finish = finish_scenario, .write = write_scenario,
              .omits_defaults = true},
    .definition_size = sizeof(Scenario),
    .release = release_scenario,
};

void scenario_write(JsonWriter *writer, const Scenario *scenario)
{
    properties_write(writer, NULL, &SCENARIO_FORMAT.table, scenario);
}
