#include "match/mission/mission_index.h"

#include <string.h>

#include "core/memory.h"
#include "match/frame.h"
#include "match/mission/circular_waits.h"

static bool slot_answers_to(const IndexedSlot *slot, const char *name)
{
    if (scenario_entry_answers_to(slot->entry, name)) {
        return true;
    }
    if (strncmp(name, slot->entry->id, strlen(slot->entry->id)) != 0) {
        return false;
    }
    char id[SHIP_ID_SIZE];
    scenario_ship_id(slot->entry, slot->member, id);
    return text_equal(id, name);
}

static Selection select_by_name(const MissionIndex *mission, const char *name)
{
    Selection selection = {.is_players = text_equal(name, PLAYERS_NAME)};
    for (uint32_t slot = 0; slot < mission->slot_count && name[0] != '\0'; slot++) {
        if (!slot_answers_to(&mission->slots[slot], name)) {
            continue;
        }
        if (!mission->slots[slot].is_left_out) {
            *MEMORY_APPEND(MEMORY_MATCH, selection.slots, selection.count) = slot;
        }
        selection.is_left_out = selection.count == 0;
    }
    return selection;
}

static BoundName bind_name(const MissionIndex *mission, const Scenario *scenario, const Term *term)
{
    uint32_t variable = scenario_find_variable(scenario, term->name);
    uint32_t step = scenario_find_step(scenario, term->name);
    if (term->argument_count == 0 && (variable != NO_VARIABLE || step != NO_STEP)) {
        return variable != NO_VARIABLE ? (BoundName){.query = QUERY_VARIABLE, .index = variable}
                                       : (BoundName){.query = QUERY_STEP, .index = step};
    }
    BoundName name = {.query = query_find(term->name)};
    bool sound =
        name.query != QUERY_UNKNOWN && term->argument_count == query_argument_count(name.query);
    for (uint32_t i = 0; sound && i < term->argument_count; i++) {
        QueryArgument kind = QUERIES[name.query].arguments[i];
        if (kind == ARGUMENT_SHIPS) {
            name.ships[i] = select_by_name(mission, term->arguments[i]);
        } else if (kind == ARGUMENT_OBJECTIVE) {
            name.index = scenario_find_step(scenario, term->arguments[i]);
            sound = name.index < scenario->objective_count;
        } else if (kind == ARGUMENT_SYSTEM) {
            name.index = (uint32_t)text_find(SYSTEM_NAMES, SYSTEM_COUNT, term->arguments[i]);
            sound = name.index < SYSTEM_COUNT;
        }
    }
    name.query = sound ? name.query : QUERY_UNKNOWN;
    return name;
}

static Formula bind(const MissionIndex *mission, const Scenario *scenario, const char *text,
                    bool (*parse)(const char *, Expression *, Error *))
{
    Formula formula = {0};
    Error unused;
    if (!parse(text, &formula.expression, &unused) || !formula_is_given(&formula)) {
        return formula;
    }
    formula.names = MEMORY_NEW(MEMORY_MATCH, BoundName, formula.expression.count);
    for (uint32_t i = 0; i < formula.expression.count; i++) {
        formula.names[i] = bind_name(mission, scenario, &formula.expression.terms[i]);
    }
    return formula;
}

static void free_formula(Formula *formula)
{
    for (uint32_t i = 0; i < formula->expression.count; i++) {
        memory_free(formula->names[i].ships[0].slots);
        memory_free(formula->names[i].ships[1].slots);
    }
    memory_free(formula->names);
    expression_free(&formula->expression);
}

static void index_slots(MissionIndex *mission, const Scenario *scenario, bool whole)
{
    for (uint32_t i = 0; i < scenario->ship_count; i++) {
        mission->slot_count += scenario->ships[i].count;
    }
    mission->slots = MEMORY_NEW(MEMORY_MATCH, IndexedSlot, mission->slot_count);
    IndexedSlot *slot = mission->slots;
    for (uint32_t i = 0; i < scenario->ship_count; i++) {
        const ScenarioShip *entry = &scenario->ships[i];
        bool is_left_out = !whole && !scenario_starts_with(scenario, entry->condition);
        for (uint32_t member = 0; member < entry->count; member++) {
            *slot++ = (IndexedSlot){
                .entry = entry,
                .member = member,
                .carrier = NO_CARRIER,
                .is_left_out = is_left_out,
                .arrives_later = is_left_out || entry->aboard.part_count > 0,
            };
        }
    }
    for (slot = mission->slots; slot < mission->slots + mission->slot_count; slot++) {
        Selection carriers = select_by_name(mission, slot->entry->aboard.ships);
        if (carriers.count > 0 && !slot->is_left_out) {
            slot->carrier = carriers.slots[0];
            mission->has_cargo = true;
        }
        memory_free(carriers.slots);
    }
}

static IndexedStep index_step(const MissionIndex *mission, const Scenario *scenario,
                              const char *after, const char *ships, const Place *place,
                              const char *condition)
{
    return (IndexedStep){
        .after = scenario_find_step(scenario, after),
        .ships = select_by_name(mission, ships),
        .near = select_by_name(mission, place->near),
        .condition = bind(mission, scenario, condition, expression_parse),
        .may_be_called_off = condition[0] != '\0',
    };
}

static IndexedObjective index_objective(MissionIndex *mission, const Scenario *scenario,
                                        const Objective *def)
{
    IndexedObjective objective = {
        .def = def,
        .step = index_step(mission, scenario, def->after, def->ships, &def->place, def->condition),
        .goal = bind(mission, scenario, def->goal, expression_parse),
        .fail_if = bind(mission, scenario, def->fail_if, expression_parse),
        .first_mark = mission->mark_count,
    };
    const Selection *ships = &objective.step.ships;
    mission->mark_count += ships->is_players ? MATCH_MAX_SEATS : ships->count;
    return objective;
}

static IndexedTrigger index_trigger(MissionIndex *mission, const Scenario *scenario,
                                    const Trigger *def)
{
    IndexedTrigger trigger = {
        .def = def,
        .step = index_step(mission, scenario, def->after, def->ships, &def->place, def->condition),
        .unless = scenario_find_step(scenario, def->unless),
        .arrivals = select_by_name(mission, def->arrive),
        .cancelled = scenario_find_step(scenario, def->cancel),
        .assignments = bind(mission, scenario, def->set, expression_parse_assignments),
        .broken = select_by_name(mission, def->break_off.ships),
        .destroyed = select_by_name(mission, def->destroy),
        .swayed = select_by_name(mission, def->morale.ships),
    };
    trigger.step.may_be_called_off |= trigger.unless != NO_STEP;
    if (trigger.cancelled < mission->objective_count) {
        mission->objectives[trigger.cancelled].step.may_be_called_off = true;
    }
    for (uint32_t i = 0; i < trigger.assignments.expression.count; i++) {
        const BoundName *name = &trigger.assignments.names[i];
        if (trigger.assignments.expression.terms[i].kind == TERM_ASSIGN &&
            name->query == QUERY_VARIABLE) {
            trigger.assigned |= UINT64_C(1) << name->index;
        }
    }
    for (uint32_t i = 0; i < trigger.arrivals.count; i++) {
        mission->slots[trigger.arrivals.slots[i]].arrives_later = true;
    }
    for (uint32_t i = 0; i < def->order_count; i++) {
        const TriggerOrder *order = &def->orders[i];
        trigger.ordered[i] = select_by_name(mission, order->ships);
        trigger.subjects[i] = select_by_name(mission, order->subject);
        bool sends = order->has_destination || order->order == ORDER_FORM_UP;
        for (uint32_t j = 0; j < trigger.ordered[i].count; j++) {
            mission->slots[trigger.ordered[i].slots[j]].is_sent_places |= sends;
        }
    }
    return trigger;
}

static bool has_mission(const Scenario *scenario)
{
    bool has = scenario->objective_count + scenario->trigger_count > 0;
    for (uint32_t i = 0; i < scenario->ship_count; i++) {
        has |= scenario->ships[i].condition[0] != '\0' || scenario->ships[i].aboard.part_count > 0;
    }
    return has;
}

static MissionIndex make(const Scenario *scenario, bool whole)
{
    MissionIndex mission = {.objective_count = scenario->objective_count,
                            .trigger_count = scenario->trigger_count};
    ASSERT(mission.objective_count <= MISSION_MAX_OBJECTIVES);
    ASSERT(mission.trigger_count <= MISSION_MAX_TRIGGERS);
    ASSERT(scenario->variable_count <= MISSION_MAX_VARIABLES);
    if (!has_mission(scenario)) {
        return mission;
    }
    index_slots(&mission, scenario, whole);
    mission.objectives = MEMORY_NEW(MEMORY_MATCH, IndexedObjective, mission.objective_count);
    mission.triggers = MEMORY_NEW(MEMORY_MATCH, IndexedTrigger, mission.trigger_count);
    for (uint32_t i = 0; i < mission.objective_count; i++) {
        mission.objectives[i] = index_objective(&mission, scenario, &scenario->objectives[i]);
    }
    for (uint32_t i = 0; i < mission.trigger_count; i++) {
        mission.triggers[i] = index_trigger(&mission, scenario, &scenario->triggers[i]);
    }
    circular_waits_break(&mission);
    return mission;
}

MissionIndex mission_index_make(const Scenario *scenario)
{
    return make(scenario, false);
}

MissionIndex mission_index_make_whole(const Scenario *scenario)
{
    return make(scenario, true);
}

void mission_index_free(MissionIndex *mission)
{
    for (uint32_t step = 0; step < mission_index_step_count(mission); step++) {
        memory_free(mission_index_step(mission, step)->ships.slots);
        memory_free(mission_index_step(mission, step)->near.slots);
        free_formula(&mission_index_step(mission, step)->condition);
    }
    for (uint32_t i = 0; i < mission->objective_count; i++) {
        free_formula(&mission->objectives[i].goal);
        free_formula(&mission->objectives[i].fail_if);
    }
    for (uint32_t i = 0; i < mission->trigger_count; i++) {
        IndexedTrigger *trigger = &mission->triggers[i];
        free_formula(&trigger->assignments);
        memory_free(trigger->arrivals.slots);
        memory_free(trigger->broken.slots);
        memory_free(trigger->destroyed.slots);
        memory_free(trigger->swayed.slots);
        for (uint32_t j = 0; j < TRIGGER_MAX_ORDERS; j++) {
            memory_free(trigger->ordered[j].slots);
            memory_free(trigger->subjects[j].slots);
        }
    }
    memory_free(mission->objectives);
    memory_free(mission->triggers);
    memory_free(mission->slots);
}

bool mission_index_comes_in_wave(const MissionIndex *mission, uint32_t slot, uint32_t wave)
{
    const Waves *waves = &mission->slots[slot].entry->waves;
    return waves->first == 0 ||
           (wave >= waves->first && mission->slots[slot].member + 1 <=
                                        waves->count + waves->growth * (wave - waves->first));
}
