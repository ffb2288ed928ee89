#include "match/mission/mission.h"

#include "match/mission/conditions.h"

const char *const OBJECTIVE_STATUS_NAMES[OBJECTIVE_STATUS_COUNT] = {"hidden", "open", "met",
                                                                    "failed"};

uint32_t mission_objective_count(const Match *match)
{
    return match->roster->mission.objective_count;
}

const ObjectiveState *mission_objective(const Match *match, uint32_t index)
{
    ASSERT(index < mission_objective_count(match));
    return &match->objectives[index];
}

void mission_objective_ships(const Match *match, uint32_t index, SlotList *list)
{
    ASSERT(index < mission_objective_count(match));
    conditions_select(match, &match->roster->mission.objectives[index].step.ships, list);
}

bool mission_objective_place(const Match *match, uint32_t index, DVec3 *centre)
{
    ASSERT(index < mission_objective_count(match));
    const IndexedObjective *objective = &match->roster->mission.objectives[index];
    const Place *place = &objective->def->place;
    SlotList near;
    conditions_select(match, &objective->step.near, &near);
    for (uint32_t i = 0; i < near.count; i++) {
        if (ship_is_present(&match->world->ships[near.slots[i]])) {
            *centre = match->world->ships[near.slots[i]].body.position;
            return true;
        }
    }
    *centre = place->position;
    return place->radius > 0 && place->near[0] == '\0';
}

bool mission_awaits_deed(const Match *match, Deed deed)
{
    for (uint32_t i = 0; i < mission_objective_count(match); i++) {
        const Objective *def = match->roster->mission.objectives[i].def;
        const ObjectiveState *state = &match->objectives[i];
        if (def->kind == OBJECTIVE_PERFORM && def->deed == deed && state->status < OBJECTIVE_MET &&
            !state->called_off) {
            return true;
        }
    }
    return false;
}

uint32_t mission_trigger_firings(const Match *match, uint32_t index)
{
    ASSERT(index < match->roster->mission.trigger_count);
    return match->triggers[index].firings;
}

uint32_t mission_wave(const Match *match)
{
    const MissionIndex *mission = &match->roster->mission;
    for (uint32_t i = 0; i < mission->trigger_count; i++) {
        const Selection *arrivals = &mission->triggers[i].arrivals;
        for (uint32_t j = 0; j < arrivals->count && mission->triggers[i].def->repeat; j++) {
            if (mission->slots[arrivals->slots[j]].entry->waves.first > 0) {
                return match->triggers[i].firings;
            }
        }
    }
    return 0;
}

double mission_leaderless_seconds_left(const Match *match)
{
    uint32_t ticks = match->result.leaderless_ticks;
    return ticks > 0 ? scalar_max(LEADERLESS_LIMIT_TICKS - (double)ticks, 0) * TICK_SECONDS : 0;
}
