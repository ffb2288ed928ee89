#include "match/mission/objectives.h"

#include "match/mission/deeds.h"

static const double DISABLED_OUTPUT = 0.1; // at which a system is as good as dead

static const Field GOAL_FIELDS[] = {
    FIELD(Goal, status, FIELD_U32),
    FIELD(Goal, progress, FIELD_U32),
    FIELD(Goal, needed, FIELD_U32),
    FIELD(Goal, age, FIELD_U32),
};
const RecordType GOAL_RECORD = RECORD_TYPE(Goal, GOAL_FIELDS);

const char *const GOAL_STATUS_NAMES[GOAL_STATUS_COUNT] = {"hidden", "open", "met", "failed"};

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

static Standing standing_of(const Match *match, const PlottedObjective *objective, const Ship *ship)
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
                           destroyed || (surrendered && ship->team == match->roster->plot.team));
    case OBJECTIVE_ROUT:
        return standing_if(destroyed || surrendered || escaped, false);
    default: {
        // A ship that has jumped out keeps the position that it jumped from.
        bool there = (ship->status == SHIP_FLYING || escaped) &&
                     plot_is_at(match, ship, &def->place, &objective->near);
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

static GoalStatus judge_ships(Match *match, const PlottedObjective *objective, Goal *goal)
{
    const Objective *def = objective->def;
    Company company;
    plot_select(match, &objective->ships, &company);
    uint32_t tally[3] = {0};
    for (uint32_t i = 0; i < company.count; i++) {
        Ship *ship = &match->world->ships[company.slots[i]];
        capture_if_disabled(match, def, ship);
        tally[standing_of(match, objective, ship)]++;
    }
    uint32_t usual = def->kind == OBJECTIVE_REACH ? 1 : company.count;
    uint32_t needed = def->count > 0 ? u32_min(def->count, company.count) : usual;
    bool possible = company.count - tally[STANDING_LOST] >= needed;
    if (def->kind == OBJECTIVE_PROTECT) {
        return possible ? GOAL_OPEN : GOAL_FAILED;
    }
    goal->needed = needed;
    goal->progress = u32_min(tally[STANDING_COUNTS], needed);
    if (goal->progress == needed) {
        return GOAL_MET;
    }
    return possible ? GOAL_OPEN : GOAL_FAILED;
}

static GoalStatus judge_deed(const Match *match, const PlottedObjective *objective, Goal *goal)
{
    const Objective *def = objective->def;
    Company company;
    plot_select(match, &objective->ships, &company);
    bool done = false;
    for (uint32_t i = 0; i < company.count && !done; i++) {
        const Ship *ship = &match->world->ships[company.slots[i]];
        done = ship->status == SHIP_FLYING && deed_was_done(match, ship, def->deed);
    }
    goal->needed = u32_max(u32_max(ticks_from_seconds(def->seconds), def->count), 1);
    goal->progress += done ? 1 : 0;
    return goal->progress >= goal->needed ? GOAL_MET : GOAL_OPEN;
}

static GoalStatus judge(Match *match, const PlottedObjective *objective, Goal *goal)
{
    if (objective->def->kind == OBJECTIVE_PERFORM) {
        return judge_deed(match, objective, goal);
    }
    if (objective->def->kind != OBJECTIVE_SURVIVE) {
        return judge_ships(match, objective, goal);
    }
    goal->needed = ticks_from_seconds(objective->def->seconds);
    goal->progress++;
    return goal->needed > 0 && goal->progress >= goal->needed ? GOAL_MET : GOAL_OPEN;
}

static void set_status(Match *match, uint32_t index, GoalStatus status)
{
    if (match->goals[index].status != status) {
        match->goals[index].status = status;
        events_add(&match->world->events,
                   (Event){.type = EVENT_OBJECTIVE, .part = index, .code = status});
    }
}

void objectives_judge(Match *match)
{
    const Plot *plot = &match->roster->plot;
    for (uint32_t i = 0; i < plot->objective_count; i++) {
        const PlottedObjective *objective = &plot->objectives[i];
        Goal *goal = &match->goals[i];

        // One that has just opened waits a step, so that a single deed cannot meet two in a row.
        if (goal->status == GOAL_OPEN) {
            GoalStatus status = judge(match, objective, goal);
            double within = objective->def->within;
            bool too_late = ++goal->age >= ticks_from_seconds(within) && within > 0;
            set_status(match, i, status == GOAL_OPEN && too_late ? GOAL_FAILED : status);
        } else if (goal->status == GOAL_HIDDEN &&
                   (objective->after == NO_STEP || plot_is_done(match, objective->after))) {
            set_status(match, i, GOAL_OPEN);
        }
    }
}

static bool is_task(const Objective *def)
{
    return !def->bonus && def->kind != OBJECTIVE_PROTECT;
}

bool objectives_have_failed(const Match *match)
{
    const Plot *plot = &match->roster->plot;
    for (uint32_t i = 0; i < plot->objective_count; i++) {
        if (!plot->objectives[i].def->bonus && match->goals[i].status == GOAL_FAILED) {
            return true;
        }
    }
    return false;
}

bool objectives_set_a_task(const Match *match)
{
    const Plot *plot = &match->roster->plot;
    for (uint32_t i = 0; i < plot->objective_count; i++) {
        if (is_task(plot->objectives[i].def)) {
            return true;
        }
    }
    return false;
}

bool objectives_are_met(const Match *match)
{
    const Plot *plot = &match->roster->plot;
    for (uint32_t i = 0; i < plot->objective_count; i++) {
        if (is_task(plot->objectives[i].def) && match->goals[i].status != GOAL_MET) {
            return false;
        }
    }
    return objectives_set_a_task(match);
}

void objectives_close(Match *match, bool won)
{
    const Plot *plot = &match->roster->plot;
    for (uint32_t i = 0; i < plot->objective_count && won; i++) {
        if (plot->objectives[i].def->kind == OBJECTIVE_PROTECT &&
            match->goals[i].status == GOAL_OPEN) {
            set_status(match, i, GOAL_MET);
        }
    }
}

bool objectives_validate(const Match *match, Error *error)
{
    for (uint32_t i = 0; i < match->roster->plot.objective_count; i++) {
        if (match->goals[i].status >= GOAL_STATUS_COUNT) {
            return FAIL(error, "goals[%u] has no such status", i);
        }
    }
    return true;
}

uint32_t mission_goal_count(const Match *match)
{
    return match->roster->plot.objective_count;
}

const Goal *mission_goal(const Match *match, uint32_t index)
{
    ASSERT(index < mission_goal_count(match));
    return &match->goals[index];
}

void mission_goal_ships(const Match *match, uint32_t index, Company *company)
{
    ASSERT(index < mission_goal_count(match));
    plot_select(match, &match->roster->plot.objectives[index].ships, company);
}

bool mission_goal_place(const Match *match, uint32_t index, DVec3 *centre)
{
    ASSERT(index < mission_goal_count(match));
    const PlottedObjective *objective = &match->roster->plot.objectives[index];
    const Place *place = &objective->def->place;
    Company near;
    plot_select(match, &objective->near, &near);
    for (uint32_t i = 0; i < near.count; i++) {
        if (ship_is_present(&match->world->ships[near.slots[i]])) {
            *centre = match->world->ships[near.slots[i]].body.position;
            return true;
        }
    }
    *centre = place->position;
    return place->radius > 0 && place->near[0] == '\0';
}
