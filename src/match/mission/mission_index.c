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
        if (slot_answers_to(&mission->slots[slot], name)) {
            *MEMORY_APPEND(MEMORY_MATCH, selection.slots, selection.count) = slot;
        }
    }
    return selection;
}

static void index_slots(MissionIndex *mission, const Scenario *scenario)
{
    for (uint32_t i = 0; i < scenario->ship_count; i++) {
        mission->slot_count += scenario->ships[i].count;
    }
    mission->slots = MEMORY_NEW(MEMORY_MATCH, IndexedSlot, mission->slot_count);
    IndexedSlot *slot = mission->slots;
    for (uint32_t i = 0; i < scenario->ship_count; i++) {
        for (uint32_t member = 0; member < scenario->ships[i].count; member++) {
            *slot++ = (IndexedSlot){.entry = &scenario->ships[i], .member = member};
        }
    }
}

static IndexedStep index_step(const MissionIndex *mission, const Scenario *scenario,
                              const char *after, const char *ships, const Place *place)
{
    return (IndexedStep){
        .after = scenario_find_step(scenario, after),
        .ships = select_by_name(mission, ships),
        .near = select_by_name(mission, place->near),
    };
}

static IndexedObjective index_objective(MissionIndex *mission, const Scenario *scenario,
                                        const Objective *def)
{
    IndexedObjective objective = {
        .def = def,
        .step = index_step(mission, scenario, def->after, def->ships, &def->place),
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
        .step = index_step(mission, scenario, def->after, def->ships, &def->place),
        .unless = scenario_find_step(scenario, def->unless),
        .arrivals = select_by_name(mission, def->arrive),
    };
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

MissionIndex mission_index_make(const Scenario *scenario)
{
    MissionIndex mission = {.objective_count = scenario->objective_count,
                            .trigger_count = scenario->trigger_count};
    ASSERT(mission.objective_count <= MISSION_MAX_OBJECTIVES);
    ASSERT(mission.trigger_count <= MISSION_MAX_TRIGGERS);
    if (mission_index_step_count(&mission) == 0) {
        return mission;
    }
    index_slots(&mission, scenario);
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

void mission_index_free(MissionIndex *mission)
{
    for (uint32_t step = 0; step < mission_index_step_count(mission); step++) {
        memory_free(mission_index_step(mission, step)->ships.slots);
        memory_free(mission_index_step(mission, step)->near.slots);
    }
    for (uint32_t i = 0; i < mission->trigger_count; i++) {
        IndexedTrigger *trigger = &mission->triggers[i];
        memory_free(trigger->arrivals.slots);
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
