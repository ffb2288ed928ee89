#include "content/formats/formats.h"

#include "content/campaign_def.h"
#include "content/loader.h"
#include "core/memory.h"
#include "match/mission/expression.h"

static const Property SHIP_NAME = {ITEM(PROPERTY_REFERENCE, char[NAME_SIZE]),
                                   .refers_to = SOURCE_SHIP};
static const Property WEAPON_NAME = {ITEM(PROPERTY_REFERENCE, char[NAME_SIZE]),
                                     .refers_to = SOURCE_WEAPON};

static const Property UNLOCKS[] = {
    {LIST("ships", Unlocks, ships, ship_count, SHIP_NAME), .range = {0, CAMPAIGN_MOST_CARRIED},
     .help = "The player may choose these classes from then on."},
    {LIST("weapons", Unlocks, weapons, weapon_count, WEAPON_NAME),
     .range = {0, CAMPAIGN_MOST_CARRIED}, .help = "The player may fit these weapons from then on."},
};
static const PropertyTable UNLOCKS_TABLE = {TABLE(Unlocks, UNLOCKS)};

static const Property MISSION[] = {
    {REFERENCE("scenario", CampaignMission, scenario, SOURCE_SCENARIO), .required = true,
     .help = "This scenario is flown."},
    {TEXT("branch", CampaignMission, branch),
     .help = "Neighbours in the list that give the same name here are alternatives. Winning any "
             "one leads on."},
    {TEXT("if", CampaignMission, condition),
     .help = "The mission is offered only if this holds of what has been carried to it. If none of "
             "its alternatives is offered either, the campaign goes on without them."},
    {TEXT("hint", CampaignMission, hint),
     .help = "This text tells the player why the mission is not offered."},
    {OBJECT("unlocks", CampaignMission, unlocks, UNLOCKS_TABLE),
     .help = "Winning or skipping the mission unlocks these for good."},
};
static const PropertyTable MISSION_TABLE = {TABLE(CampaignMission, MISSION)};
static const Property MISSION_ITEM = {ITEM(PROPERTY_OBJECT, CampaignMission),
                                      .table = &MISSION_TABLE};

static const Property SHIP[] = {
    {TEXT("id", CampaignShip, id), .required = true,
     .help = "The entry with this id is the same ship in every mission."},
    {TEXT("name", CampaignShip, title), .preset_note = "its id",
     .help = "The campaign screen calls the ship this."},
};
static const PropertyTable SHIP_TABLE = {TABLE(CampaignShip, SHIP)};
static const Property SHIP_ITEM = {ITEM(PROPERTY_OBJECT, CampaignShip), .table = &SHIP_TABLE};

static const Property NOTE[] = {
    {TEXT("if", CampaignNote, condition), .required = true,
     .help = "The note is shown while this holds of what has been carried."},
    {TEXT("text", CampaignNote, text), .required = true, .help = "This text is shown."},
};
static const PropertyTable NOTE_TABLE = {TABLE(CampaignNote, NOTE)};
static const Property NOTE_ITEM = {ITEM(PROPERTY_OBJECT, CampaignNote), .table = &NOTE_TABLE};

static const Property VARIABLE_NAME = {ITEM(PROPERTY_TEXT, char[NAME_SIZE]), .required = true};

static const Property CAMPAIGN[] = {
    FILE_PROPERTIES,
    {TEXT("name", CampaignDef, title), .preset_note = "the file's name",
     .help = "Players see this name, and a scenario's chapter.campaign refers to it."},
    {TEXT("description", CampaignDef, description),
     .help = "This text is shown beside the campaign in the menu."},
    {LIST("missions", CampaignDef, missions, mission_count, MISSION_ITEM), .required = true,
     .range = {1, CAMPAIGN_MOST_CHAPTERS}, .help = "The missions are flown in this order."},
    {OBJECT("unlocks", CampaignDef, unlocks, UNLOCKS_TABLE),
     .help = "These are unlocked from the start."},
    {LIST("variables", CampaignDef, variables, variable_count, VARIABLE_NAME),
     .range = {0, CAMPAIGN_MOST_CARRIED},
     .help = "A mission that declares one of these starts with the value that earlier missions "
             "left in it."},
    {LIST("ships", CampaignDef, ships, ship_count, SHIP_ITEM), .range = {0, CAMPAIGN_MOST_CARRIED},
     .help = "These ships keep their fate and their lost parts from one mission to the next."},
    {LIST("notes", CampaignDef, notes, note_count, NOTE_ITEM), .range = {0, CAMPAIGN_MOST_CARRIED},
     .help = "These tell the player, on the campaign screen, what the variables mean."},
};

static const JsonValue *item_of(const JsonValue *object, const char *list, uint32_t index)
{
    return &json_member(object, list)->items[index];
}

static const Scenario *scenario_of(const ReadContext *reading, const CampaignMission *mission)
{
    const Loader *loader = reading->loader;
    return &loader->scenarios[loader_find(loader, SOURCE_SCENARIO, mission->scenario)->entry];
}

static void check_condition(ReadContext *reading, const JsonValue *object, const CampaignDef *def,
                            const char *condition)
{
    uint32_t count = 0;
    Variable *variables = campaign_def_variables(def, &count);
    bool holds = false;
    Error error;
    if (*condition && !expression_test(condition, variables, count, &holds, &error)) {
        read_context_error(reading, json_member(object, "if"), "%s", error.message);
    }
    memory_free(variables);
}

// How many missions up to and including this one stand side by side.
static uint32_t count_alternatives(const CampaignDef *def, uint32_t index)
{
    const char *branch = def->missions[index].branch;
    uint32_t count = 1;
    while (*branch && count <= index && text_equal(def->missions[index - count].branch, branch)) {
        count++;
    }
    return count;
}

static void check_mission(ReadContext *reading, const JsonValue *object, const CampaignDef *def,
                          uint32_t index)
{
    const CampaignMission *mission = &def->missions[index];
    if (campaign_def_mission(def, mission->scenario) != mission) {
        read_context_error(reading, json_member(object, "scenario"),
                           "\"%s\" is in the list already; to fly it twice, list a scenario that "
                           "extends it",
                           mission->scenario);
    }
    uint32_t alternatives = count_alternatives(def, index);
    bool is_last = index + 1 == def->mission_count || count_alternatives(def, index + 1) == 1;
    if (alternatives > CAMPAIGN_MOST_BRANCHES) {
        read_context_error(reading, json_member(object, "branch"),
                           "more missions share this branch than the limit of %d",
                           CAMPAIGN_MOST_BRANCHES);
    }
    const KeyUse uses[] = {
        {object, "branch", !*mission->branch || alternatives > 1 || !is_last,
         "unless the mission before or after it gives the same name"},
        {object, "hint", *mission->condition != '\0', "without \"if\""},
    };
    format_review_keys(reading, uses, COUNT_OF(uses));
    check_condition(reading, object, def, mission->condition);
}

static void check_variable(ReadContext *reading, const JsonValue *at, const CampaignDef *def,
                           const char *name)
{
    for (uint32_t i = 0; i < def->mission_count; i++) {
        if (scenario_find_variable(scenario_of(reading, &def->missions[i]), name) != NO_VARIABLE) {
            return;
        }
    }
    read_context_warning(reading, at, "none of the missions declares a variable \"%s\"", name);
}

static void check_ship(ReadContext *reading, const JsonValue *at, const CampaignDef *def,
                       const char *id)
{
    bool found = false;
    for (uint32_t i = 0; i < def->mission_count; i++) {
        const Scenario *scenario = scenario_of(reading, &def->missions[i]);
        for (uint32_t j = 0; j < scenario->ship_count; j++) {
            const ScenarioShip *entry = &scenario->ships[j];
            bool is_named = text_equal(entry->id, id);
            found |= is_named;
            if (is_named && (entry->count > 1 || text_equal(entry->pilot, PILOT_PLAYER))) {
                read_context_warning(reading, at, "\"%s\" is %s in %s, so it is not carried there",
                                     id, entry->count > 1 ? "a wing" : "a player's seat",
                                     scenario->name);
            }
        }
    }
    if (!found) {
        read_context_warning(reading, at, "none of the missions has an entry with the id \"%s\"",
                             id);
    }
}

static void finish_campaign(ReadContext *reading, const JsonValue *object, void *record, bool sound)
{
    CampaignDef *def = record;
    format_set_names(reading, def->name, def->title);
    if (!sound || reading->error_count > 0) {
        return;
    }
    for (uint32_t i = 0; i < def->mission_count; i++) {
        check_mission(reading, item_of(object, "missions", i), def, i);
    }
    for (uint32_t i = 0; i < def->variable_count; i++) {
        check_variable(reading, item_of(object, "variables", i), def, def->variables[i]);
    }
    for (uint32_t i = 0; i < def->ship_count; i++) {
        CampaignShip *ship = &def->ships[i];
        check_ship(reading, json_member(item_of(object, "ships", i), "id"), def, ship->id);
        if (!*ship->title) {
            text_copy(ship->title, sizeof ship->title, ship->id);
        }
    }
    for (uint32_t i = 0; i < def->note_count; i++) {
        check_condition(reading, item_of(object, "notes", i), def, def->notes[i].condition);
    }
}

static void release_campaign(void *definition)
{
    properties_free(&CAMPAIGN_FORMAT.table, definition);
}

const Format CAMPAIGN_FORMAT = {
    .summary = "Missions that are flown in turn, with their branches, their unlocks and what is "
               "carried from one to the next.",
    .table = {TABLE(CampaignDef, CAMPAIGN), .finish = finish_campaign},
    .definition_size = sizeof(CampaignDef),
    .release = release_campaign,
};
