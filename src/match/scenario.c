#include "match/scenario.h"

#include <inttypes.h>
#include <string.h>

#include "core/memory.h"
#include "match/mission/expression.h"
#include "sim/loadout.h"

Scenario scenario_default(void)
{
    return (Scenario){
        .time_limit = SCENARIO_DEFAULT_TIME_LIMIT,
        .sky =
            {
                .seed = 1,
                .nebula = {{0.03, 0.12, 0.45}, {0.02, 0.3, 0.4}},
                .sun = {0.6, 0.5, 0.3},
                .planet = {.direction = {-0.5, -0.45, -0.75},
                           .colour = {0.12, 0.22, 0.4},
                           .atmosphere = {0.25, 0.5, 1}},
            },
    };
}

ScenarioShip scenario_default_ship(void)
{
    return (ScenarioShip){
        .team = NEUTRAL_TEAM_NAME,
        .pilot = PILOT_NONE,
        .count = 1,
        .orientation = QUAT_IDENTITY,
        .morale = MORALE_OF_PROFILE,
    };
}

ScenarioShip *scenario_add_ship(Scenario *scenario, const char *id, const char *class_name,
                                const char *team, const char *pilot)
{
    ScenarioShip entry = scenario_default_ship();
    text_copy(entry.id, sizeof(entry.id), id);
    text_copy(entry.class_name, sizeof(entry.class_name), class_name);
    text_copy(entry.team, sizeof(entry.team), team);
    text_copy(entry.pilot, sizeof(entry.pilot), pilot);

    ScenarioShip *added = MEMORY_APPEND(MEMORY_MATCH, scenario->ships, scenario->ship_count);
    *added = entry;
    return added;
}

static void *duplicate(const void *items, uint32_t count, size_t item_size)
{
    return count > 0 ? memory_duplicate(MEMORY_MATCH, items, count, item_size) : NULL;
}

Scenario scenario_copy(const Scenario *scenario)
{
    Scenario copy = *scenario;
    copy.ships = duplicate(scenario->ships, scenario->ship_count, sizeof(ScenarioShip));
    copy.objectives = duplicate(copy.objectives, copy.objective_count, sizeof(Objective));
    copy.triggers = duplicate(copy.triggers, copy.trigger_count, sizeof(Trigger));
    copy.variables = duplicate(copy.variables, copy.variable_count, sizeof(Variable));
    for (uint32_t i = 0; i < copy.objective_count; i++) {
        Objective *objective = &copy.objectives[i];
        objective->parts = duplicate(objective->parts, objective->part_count, NAME_SIZE);
    }
    for (uint32_t i = 0; i < copy.trigger_count; i++) {
        PartList *list = &copy.triggers[i].break_off;
        list->parts = duplicate(list->parts, list->part_count, NAME_SIZE);
    }
    for (uint32_t i = 0; i < copy.ship_count; i++) {
        ScenarioShip *entry = &copy.ships[i];
        entry->aboard.parts = duplicate(entry->aboard.parts, entry->aboard.part_count, NAME_SIZE);
        entry->missing = duplicate(entry->missing, entry->missing_count, sizeof(MissingPart));
        entry->damage = duplicate(entry->damage, entry->damage_count, sizeof(PartDamage));
        entry->script = duplicate(entry->script, entry->script_count, sizeof(ScriptStep));
        entry->crew = duplicate(entry->crew, entry->crew_count, sizeof(CrewMember));
    }
    return copy;
}

void scenario_free_ship(ScenarioShip *entry)
{
    memory_free(entry->aboard.parts);
    memory_free(entry->missing);
    memory_free(entry->damage);
    memory_free(entry->script);
    memory_free(entry->crew);
}

void scenario_free(Scenario *scenario)
{
    for (uint32_t i = 0; i < scenario->ship_count; i++) {
        scenario_free_ship(&scenario->ships[i]);
    }
    for (uint32_t i = 0; i < scenario->objective_count; i++) {
        memory_free(scenario->objectives[i].parts);
    }
    for (uint32_t i = 0; i < scenario->trigger_count; i++) {
        memory_free(scenario->triggers[i].break_off.parts);
    }
    memory_free(scenario->variables);
    memory_free(scenario->ships);
    memory_free(scenario->objectives);
    memory_free(scenario->triggers);
    memset(scenario, 0, sizeof(*scenario));
}

const char *scenario_entry_class(const ScenarioShip *entry)
{
    return entry->refit[0] != '\0' ? entry->refit : entry->class_name;
}

void scenario_entry_fit(ScenarioShip *entry, const char *loadout)
{
    char model[NAME_SIZE];
    loadout_model(loadout, model);
    if (!text_equal(model, entry->class_name)) {
        // These name the other class's parts.
        entry->damage_count = 0;
        entry->missing_count = 0;
    }
    text_copy(entry->refit, sizeof entry->refit, text_equal(model, loadout) ? "" : loadout);
    text_copy(entry->class_name, sizeof entry->class_name, model);
}

void scenario_ship_id(const ScenarioShip *entry, uint32_t member, char id[SHIP_ID_SIZE])
{
    if (entry->count > 1) {
        text_format(id, SHIP_ID_SIZE, "%s.%" PRIu32, entry->id, member + 1);
    } else {
        text_copy(id, SHIP_ID_SIZE, entry->id);
    }
}

bool scenario_entry_answers_to(const ScenarioShip *entry, const char *name)
{
    return text_equal(entry->id, name) || text_equal(entry->group, name) ||
           text_equal(entry->team, name);
}

bool scenario_entry_has_pilot(const ScenarioShip *entry)
{
    return !text_equal(entry->pilot, PILOT_NONE) && !text_equal(entry->pilot, PILOT_SCRIPT);
}

bool scenario_has_ships(const Scenario *scenario, const char *name)
{
    for (uint32_t i = 0; i < scenario->ship_count; i++) {
        const ScenarioShip *entry = &scenario->ships[i];
        if (scenario_entry_answers_to(entry, name)) {
            return true;
        }
        bool may_be_member = strncmp(name, entry->id, strlen(entry->id)) == 0;
        for (uint32_t member = 0; may_be_member && member < entry->count; member++) {
            char id[SHIP_ID_SIZE];
            scenario_ship_id(entry, member, id);
            if (text_equal(id, name)) {
                return true;
            }
        }
    }
    return false;
}

uint32_t scenario_find_variable(const Scenario *scenario, const char *name)
{
    return variables_find(scenario->variables, scenario->variable_count, name);
}

bool scenario_starts_with(const Scenario *scenario, const char *condition)
{
    bool holds = false;
    Error unused;
    return expression_test(condition, scenario->variables, scenario->variable_count, &holds,
                           &unused) &&
           holds;
}

const char *scenario_step_id(const Scenario *scenario, uint32_t step)
{
    return step < scenario->objective_count
               ? scenario->objectives[step].id
               : scenario->triggers[step - scenario->objective_count].id;
}

uint32_t scenario_find_step(const Scenario *scenario, const char *id)
{
    uint32_t count = id[0] == '\0' ? 0 : scenario->objective_count + scenario->trigger_count;
    for (uint32_t step = 0; step < count; step++) {
        if (text_equal(scenario_step_id(scenario, step), id)) {
            return step;
        }
    }
    return NO_STEP;
}
