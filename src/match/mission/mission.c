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

double mission_objective_progress(const Match *match, uint32_t index)
{
    const Objective *def = match->roster->mission.objectives[index].def;
    bool is_timed = def->kind == OBJECTIVE_SURVIVE || def->kind == OBJECTIVE_STAY_NEAR ||
                    (def->kind == OBJECTIVE_PERFORM && def->seconds > 0);
    return (double)mission_objective(match, index)->progress / (is_timed ? TICKS_PER_SECOND : 1);
}

double mission_scan_share(const Match *match, uint32_t index)
{
    const IndexedObjective *objective = &match->roster->mission.objectives[index];
    uint32_t most = 0;
    for (uint32_t i = 0; i < objective->step.ships.count; i++) {
        most = u32_max(most, match->counted_ships[objective->first_mark + i].scan_ticks);
    }
    return scalar_min((double)most / u32_max(ticks_from_seconds(objective->def->seconds), 1), 1);
}

bool mission_objective_is_done_with(const Match *match, uint32_t index, uint32_t position)
{
    const IndexedObjective *objective = &match->roster->mission.objectives[index];
    const Selection *ships = &objective->step.ships;
    return position < ships->count &&
           match->counted_ships[objective->first_mark + position].handle ==
               world_handle_of(match->world, &match->world->ships[ships->slots[position]]);
}

void mission_objective_ships(const Match *match, uint32_t index, SlotList *list)
{
    ASSERT(index < mission_objective_count(match));
    conditions_select(match, &match->roster->mission.objectives[index].step.ships, list);
}

PartMask mission_parts_to_disable(const World *world, const Objective *objective, const Ship *ship)
{
    const ShipClass *ship_class = world_class_of(world, ship);
    PartMask working = {{0}};
    for (uint32_t part = 0; part < ship_class->part_count; part++) {
        const PartDef *def = &ship_class->parts[part];
        bool wanted = objective->part_count == 0 && def->system == objective->system;
        for (uint32_t i = 0; i < objective->part_count; i++) {
            wanted |= text_equal(objective->parts[i], def->id);
        }
        if (wanted && world_parts_of(world, ship)[part].fraction > DISABLED_OUTPUT) {
            part_mask_add(&working, part);
        }
    }
    return working;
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
    return objective_has_place(objective->def) && place->radius > 0 && place->near[0] == '\0';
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

int32_t mission_variable(const Match *match, uint32_t index)
{
    ASSERT(index < match->roster->scenario.variable_count);
    return (int32_t)match->variables[index].value;
}

uint32_t mission_checkpoints(const Match *match)
{
    const MissionIndex *mission = &match->roster->mission;
    uint32_t count = 0;
    for (uint32_t i = 0; i < mission->trigger_count; i++) {
        count += mission->triggers[i].def->checkpoint ? match->triggers[i].firings : 0;
    }
    return count;
}

const Trigger *mission_decider(const Match *match)
{
    uint32_t number = match->result.decided_by;
    return number == 0 ? NULL : match->roster->mission.triggers[number - 1].def;
}

const char *mission_verdict(const Match *match)
{
    const Trigger *decider = mission_decider(match);
    return !decider ? "" : decider->lose[0] != '\0' ? decider->lose : decider->win;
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
