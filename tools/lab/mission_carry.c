#include "tools/lab/mission_carry.h"

#include <stdlib.h>
#include <string.h>

#include "game/carried_state.h"

// The value, or NULL.
static const char *split(const char *option, const char *item, char name[NAME_SIZE], Error *error)
{
    const char *equals = strchr(item, '=');
    if (!equals) {
        error_set(error, "%s: \"%s\" needs an equals sign and a value", option, item);
        return NULL;
    }
    text_format(name, NAME_SIZE, "%.*s", (int)(equals - item), item);
    return equals + 1;
}

static bool add_variable(CarriedState *state, const Scenario *scenario, const char *item,
                         Error *error)
{
    char name[NAME_SIZE];
    const char *text = split("--set", item, name, error);
    if (!text) {
        return false;
    }
    if (scenario_find_variable(scenario, name) == NO_VARIABLE) {
        return FAIL(error, "--set: %s declares no variable \"%s\"", scenario->name, name);
    }
    char *end = NULL;
    long long value = strtoll(text, &end, 10);
    if (end == text || *end || value < -VARIABLE_LIMIT || value > VARIABLE_LIMIT) {
        return FAIL(error, "--set: \"%s\" is not a whole number within %d of 0", text,
                    VARIABLE_LIMIT);
    }
    carried_state_set(state, name, (int32_t)value);
    return true;
}

static const ScenarioShip *find_entry(const Scenario *scenario, const char *id)
{
    for (uint32_t i = 0; i < scenario->ship_count; i++) {
        if (text_equal(scenario->ships[i].id, id) && carried_state_takes(&scenario->ships[i])) {
            return &scenario->ships[i];
        }
    }
    return NULL;
}

static bool add_fate(CarriedState *state, const Scenario *scenario, const char *item, Error *error)
{
    char id[NAME_SIZE];
    const char *text = split("--fate", item, id, error);
    int fate = FATE_SURVIVED;
    if (!text || !options_choose("--fate", text, FATE_NAMES, FATE_COUNT, &fate, error)) {
        return false;
    }
    const ScenarioShip *entry = find_entry(scenario, id);
    bool is_known = entry != NULL;
    for (int which = 0; which < SHIP_VARIABLE_COUNT; which++) {
        char variable[NAME_SIZE];
        campaign_def_ship_variable(id, which, variable);
        is_known |= scenario_find_variable(scenario, variable) != NO_VARIABLE;
    }
    if (!is_known) {
        return FAIL(error, "--fate: %s has no single ship \"%s\", and no variable for its fate",
                    scenario->name, id);
    }
    CarriedShip *ship = carried_state_open_ship(state, id);
    ship->fate = (Fate)fate;
    text_copy(ship->team, sizeof ship->team, entry ? entry->team : "");
    return true;
}

static bool add_part(CarriedState *state, const Catalogue *catalogue, const Scenario *scenario,
                     const char *item, Error *error)
{
    char id[NAME_SIZE];
    const char *part = split("--missing", item, id, error);
    if (!part) {
        return false;
    }
    const ScenarioShip *entry = find_entry(scenario, id);
    if (!entry) {
        return FAIL(error, "--missing: %s has no single ship \"%s\"", scenario->name, id);
    }
    uint32_t class_index = catalogue_find_class(catalogue, entry->class_name);
    if (ship_class_find_part(&catalogue->classes[class_index], part) == NO_PART) {
        return FAIL(error, "--missing: the class \"%s\" has no part \"%s\"", entry->class_name,
                    part);
    }
    carried_state_lose_part(carried_state_open_ship(state, id), part);
    return true;
}

bool mission_carry_in(const CarryOptions *options, const Catalogue *catalogue, Scenario *scenario,
                      Error *error)
{
    CarriedState state = {0};
    bool sound = true;
    for (size_t i = 0; sound && i < options->variables.count; i++) {
        sound = add_variable(&state, scenario, options->variables.items[i], error);
    }
    for (size_t i = 0; sound && i < options->fates.count; i++) {
        sound = add_fate(&state, scenario, options->fates.items[i], error);
    }
    for (size_t i = 0; sound && i < options->parts.count; i++) {
        sound = add_part(&state, catalogue, scenario, options->parts.items[i], error);
    }
    if (sound) {
        carried_state_apply(&state, catalogue, scenario);
    }
    carried_state_free(&state);
    return sound;
}
