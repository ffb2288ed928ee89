#include "match/mission/mission_index.h"

#include "core/memory.h"
#include "match/lineup.h"
#include "match/match_state.h"

static bool roster_slot_answers_to(const RosterSlot *roster_slot, const char *name)
{
    return text_equal(roster_slot->id, name) ||
           scenario_entry_answers_to(roster_slot->squad->entry, name);
}

static Selection select_by_name(const Roster *roster, const char *name)
{
    Selection selection = {.is_players = text_equal(name, PLAYERS_NAME)};
    size_t capacity = 0;
    for (uint32_t slot = 0; slot < roster->slot_count && name[0] != '\0'; slot++) {
        if (!roster->slots[slot].spare && roster_slot_answers_to(&roster->slots[slot], name)) {
            selection.slots = memory_grow(MEMORY_MATCH, selection.slots, &capacity,
                                          selection.count + 1, sizeof(uint32_t));
            selection.slots[selection.count++] = slot;
        }
    }
    return selection;
}

static IndexedObjective index_objective(const Roster *roster, const Objective *def)
{
    return (IndexedObjective){
        .def = def,
        .after = scenario_find_step(&roster->scenario, def->after),
        .ships = select_by_name(roster, def->ships),
        .near = select_by_name(roster, def->place.near),
    };
}

static IndexedTrigger index_trigger(const Roster *roster, const Trigger *def)
{
    IndexedTrigger trigger = {
        .def = def,
        .after = scenario_find_step(&roster->scenario, def->after),
        .unless = scenario_find_step(&roster->scenario, def->unless),
        .ships = select_by_name(roster, def->ships),
        .near = select_by_name(roster, def->place.near),
        .arrivals = select_by_name(roster, def->arrive),
    };
    for (uint32_t i = 0; i < def->order_count; i++) {
        trigger.ordered[i] = select_by_name(roster, def->orders[i].ships);
        trigger.subjects[i] = select_by_name(roster, def->orders[i].subject);
    }
    return trigger;
}

void mission_index_make(Roster *roster, GameMode mode)
{
    const Scenario *scenario = &roster->scenario;
    MissionIndex *mission = &roster->mission;
    int team = text_find(roster->teams, roster->team_count, lineup_players_team(scenario));
    mission->team = team < 0 ? TEAM_NEUTRAL : (uint16_t)team;
    mission->objectives = MEMORY_NEW(MEMORY_MATCH, IndexedObjective, scenario->objective_count);
    mission->triggers = MEMORY_NEW(MEMORY_MATCH, IndexedTrigger, scenario->trigger_count);
    if (mode != MODE_CO_OP) {
        return;
    }
    mission->objective_count = scenario->objective_count;
    mission->trigger_count = scenario->trigger_count;
    ASSERT(mission->objective_count <= MISSION_MAX_OBJECTIVES);
    ASSERT(mission->trigger_count <= MISSION_MAX_TRIGGERS);
    for (uint32_t i = 0; i < mission->objective_count; i++) {
        mission->objectives[i] = index_objective(roster, &scenario->objectives[i]);
    }
    for (uint32_t i = 0; i < mission->trigger_count; i++) {
        mission->triggers[i] = index_trigger(roster, &scenario->triggers[i]);
        const Selection *arrivals = &mission->triggers[i].arrivals;
        for (uint32_t j = 0; j < arrivals->count; j++) {
            roster->slots[arrivals->slots[j]].trigger = i;
        }
    }
}

void mission_index_free(MissionIndex *mission)
{
    for (uint32_t i = 0; i < mission->objective_count; i++) {
        memory_free(mission->objectives[i].ships.slots);
        memory_free(mission->objectives[i].near.slots);
    }
    for (uint32_t i = 0; i < mission->trigger_count; i++) {
        IndexedTrigger *trigger = &mission->triggers[i];
        memory_free(trigger->ships.slots);
        memory_free(trigger->near.slots);
        memory_free(trigger->arrivals.slots);
        for (uint32_t j = 0; j < TRIGGER_MAX_ORDERS; j++) {
            memory_free(trigger->ordered[j].slots);
            memory_free(trigger->subjects[j].slots);
        }
    }
    memory_free(mission->objectives);
    memory_free(mission->triggers);
}

// A wingman's seat is a player's only while somebody has it; the first seat always is.
void mission_index_select(const Match *match, const Selection *selection, SlotList *list)
{
    if (!selection->is_players) {
        list->slots = selection->slots;
        list->count = selection->count;
        return;
    }
    list->slots = list->own;
    list->count = 0;
    for (uint32_t i = 0; i < match->roster->seat_count; i++) {
        if (i == 0 || match->seats[i].taken) {
            list->own[list->count++] = match->seats[i].slot;
        }
    }
}

bool mission_index_is_done(const Match *match, uint32_t step)
{
    uint32_t objectives = match->roster->mission.objective_count;
    if (step == NO_STEP) {
        return false;
    }
    return step < objectives ? match->objectives[step].status == OBJECTIVE_MET
                             : match->triggers[step - objectives].firings > 0;
}

bool mission_index_is_at(const Match *match, const Ship *ship, const Place *place,
                         const Selection *near)
{
    if (place->near[0] == '\0') {
        return dvec3_distance(ship->body.position, place->position) <= place->radius;
    }
    SlotList list;
    mission_index_select(match, near, &list);
    for (uint32_t i = 0; i < list.count; i++) {
        const Ship *other = &match->world->ships[list.slots[i]];
        if (other != ship && ship_is_present(other) &&
            dvec3_distance(ship->body.position, other->body.position) <= place->radius) {
            return true;
        }
    }
    return false;
}
