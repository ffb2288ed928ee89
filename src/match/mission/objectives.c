#include "match/mission/objectives.h"

#include "match/mission/deeds.h"

static const double DISABLED_OUTPUT = 0.1; // at which a system is as good as dead

// What one ship means for an objective.
typedef enum Standing {
    STANDING_PENDING,
    STANDING_COUNTS,
    STANDING_LOST // it can never count
} Standing;

bool objective_has_disabled(const Objective *objective, const Ship *ship)
{
    return ship->status == SHIP_SURRENDERED ||
           (ship->status == SHIP_FLYING && ship->systems[objective->system] <= DISABLED_OUTPUT);
}

static Standing standing_if(bool counts, bool lost)
{
    if (counts) {
        return STANDING_COUNTS;
    }
    return lost ? STANDING_LOST : STANDING_PENDING;
}

static Standing standing_of(const Match *match, const IndexedObjective *objective, const Ship *ship)
{
    const Objective *def = objective->def;
    bool destroyed = ship->status == SHIP_DESTROYED;
    bool surrendered = ship->status == SHIP_SURRENDERED;
    bool escaped = ship->status == SHIP_ESCAPED;
    switch (def->kind) {
    case OBJECTIVE_DESTROY:
        return standing_if(destroyed || surrendered, escaped);
    case OBJECTIVE_DISABLE:
        return standing_if(objective_has_disabled(def, ship) || (destroyed && !def->capture),
                           destroyed || escaped);
    case OBJECTIVE_PROTECT:
        return standing_if(false,
                           destroyed || (surrendered && ship->team == match->roster->mission.team));
    case OBJECTIVE_ROUT:
        return standing_if(destroyed || surrendered || escaped, false);
    default: {
        // A ship that has jumped out keeps the position that it jumped from.
        bool there = (ship->status == SHIP_FLYING || escaped) &&
                     mission_index_is_at(match, ship, &def->place, &objective->near);
        return standing_if(there,
                           !objective->ships.is_players && (destroyed || surrendered || escaped));
    }
    }
}

static void capture_if_disabled(Match *match, const Objective *def, Ship *ship)
{
    if (def->kind == OBJECTIVE_DISABLE && def->capture && ship->status == SHIP_FLYING &&
        objective_has_disabled(def, ship)) {
        world_retire(match->world, ship, SHIP_SURRENDERED, ship->attacker);
    }
}

static ObjectiveStatus judge_ships(Match *match, const IndexedObjective *objective,
                                   ObjectiveState *state)
{
    const Objective *def = objective->def;
    SlotList list;
    mission_index_select(match, &objective->ships, &list);
    uint32_t tally[3] = {0};
    for (uint32_t i = 0; i < list.count; i++) {
        Ship *ship = &match->world->ships[list.slots[i]];
        capture_if_disabled(match, def, ship);
        tally[standing_of(match, objective, ship)]++;
    }
    uint32_t usual = def->kind == OBJECTIVE_REACH ? 1 : list.count;
    uint32_t needed = def->count > 0 ? u32_min(def->count, list.count) : usual;
    bool possible = list.count - tally[STANDING_LOST] >= needed;
    if (def->kind == OBJECTIVE_PROTECT) {
        return possible ? OBJECTIVE_OPEN : OBJECTIVE_FAILED;
    }
    state->needed = needed;
    state->progress = u32_min(tally[STANDING_COUNTS], needed);
    if (state->progress == needed) {
        return OBJECTIVE_MET;
    }
    return possible ? OBJECTIVE_OPEN : OBJECTIVE_FAILED;
}

static ObjectiveStatus judge_deed(const Match *match, const IndexedObjective *objective,
                                  ObjectiveState *state)
{
    const Objective *def = objective->def;
    SlotList list;
    mission_index_select(match, &objective->ships, &list);
    bool done = false;
    for (uint32_t i = 0; i < list.count && !done; i++) {
        const Ship *ship = &match->world->ships[list.slots[i]];
        done = ship->status == SHIP_FLYING && deed_was_done(match, ship, def->deed);
    }
    state->needed = u32_max(u32_max(ticks_from_seconds(def->seconds), def->count), 1);
    state->progress += done ? 1 : 0;
    return state->progress >= state->needed ? OBJECTIVE_MET : OBJECTIVE_OPEN;
}

static ObjectiveStatus judge(Match *match, const IndexedObjective *objective, ObjectiveState *state)
{
    if (objective->def->kind == OBJECTIVE_PERFORM) {
        return judge_deed(match, objective, state);
    }
    if (objective->def->kind != OBJECTIVE_SURVIVE) {
        return judge_ships(match, objective, state);
    }
    state->needed = ticks_from_seconds(objective->def->seconds);
    state->progress++;
    return state->needed > 0 && state->progress >= state->needed ? OBJECTIVE_MET : OBJECTIVE_OPEN;
}

static void set_status(Match *match, uint32_t index, ObjectiveStatus status)
{
    if (match->objectives[index].status != status) {
        match->objectives[index].status = status;
        events_add(&match->world->events,
                   (Event){.type = EVENT_OBJECTIVE, .part = index, .code = status});
    }
}

void objectives_judge(Match *match)
{
    const MissionIndex *mission = &match->roster->mission;
    for (uint32_t i = 0; i < mission->objective_count; i++) {
        const IndexedObjective *objective = &mission->objectives[i];
        ObjectiveState *state = &match->objectives[i];

        // One that has just opened waits a step, so that a single deed cannot meet two in a row.
        if (state->status == OBJECTIVE_OPEN) {
            ObjectiveStatus status = judge(match, objective, state);
            double within = objective->def->within;
            bool too_late = ++state->age >= ticks_from_seconds(within) && within > 0;
            set_status(match, i, status == OBJECTIVE_OPEN && too_late ? OBJECTIVE_FAILED : status);
        } else if (state->status == OBJECTIVE_HIDDEN &&
                   (objective->after == NO_STEP ||
                    mission_index_is_done(match, objective->after))) {
            set_status(match, i, OBJECTIVE_OPEN);
        }
    }
}

static bool is_task(const Objective *def)
{
    return !def->bonus && def->kind != OBJECTIVE_PROTECT;
}

bool objectives_have_failed(const Match *match)
{
    const MissionIndex *mission = &match->roster->mission;
    for (uint32_t i = 0; i < mission->objective_count; i++) {
        if (!mission->objectives[i].def->bonus && match->objectives[i].status == OBJECTIVE_FAILED) {
            return true;
        }
    }
    return false;
}

bool objectives_set_a_task(const Match *match)
{
    const MissionIndex *mission = &match->roster->mission;
    for (uint32_t i = 0; i < mission->objective_count; i++) {
        if (is_task(mission->objectives[i].def)) {
            return true;
        }
    }
    return false;
}

bool objectives_are_met(const Match *match)
{
    const MissionIndex *mission = &match->roster->mission;
    for (uint32_t i = 0; i < mission->objective_count; i++) {
        if (is_task(mission->objectives[i].def) && match->objectives[i].status != OBJECTIVE_MET) {
            return false;
        }
    }
    return objectives_set_a_task(match);
}

void objectives_close(Match *match, bool won)
{
    const MissionIndex *mission = &match->roster->mission;
    for (uint32_t i = 0; i < mission->objective_count && won; i++) {
        if (mission->objectives[i].def->kind == OBJECTIVE_PROTECT &&
            match->objectives[i].status == OBJECTIVE_OPEN) {
            set_status(match, i, OBJECTIVE_MET);
        }
    }
}

bool objectives_validate(const Match *match, Error *error)
{
    for (uint32_t i = 0; i < match->roster->mission.objective_count; i++) {
        if (match->objectives[i].status >= OBJECTIVE_STATUS_COUNT) {
            return FAIL(error, "goals[%u] has no such status", i);
        }
    }
    return true;
}
