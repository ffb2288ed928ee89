#include "match/mission/objective_progress.h"

#include "match/mission/conditions.h"
#include "match/mission/deeds.h"
#include "match/mission/reachability.h"

// What one ship means for an objective.
typedef enum Standing {
    STANDING_PENDING,
    STANDING_COUNTS,
    STANDING_LOST // it can never count
} Standing;

typedef struct Tally {
    uint64_t counted;
    uint64_t lost;
    uint64_t hopeful; // ships that are pending, or can still come
} Tally;

bool objective_progress_has_disabled(const Objective *objective, const Ship *ship)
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
        return standing_if(objective_progress_has_disabled(def, ship) ||
                               (destroyed && !def->capture),
                           destroyed || escaped);
    case OBJECTIVE_PROTECT:
    case OBJECTIVE_SURVIVE:
        return standing_if(false,
                           destroyed || (surrendered && ship->team == match->roster->players_team));
    case OBJECTIVE_ROUT:
        return standing_if(destroyed || surrendered || escaped, false);
    default: {
        // A ship that has jumped out keeps the position that it jumped from.
        bool there = (ship->status == SHIP_FLYING || escaped) &&
                     conditions_is_at(match, ship, &def->place, &objective->step.near);
        return standing_if(there, !objective->step.ships.is_players &&
                                      (destroyed || surrendered || escaped));
    }
    }
}

// How many of the ships are enough, or 0 for all.
static uint32_t count_asked(const Objective *def)
{
    return def->count == 0 && def->kind == OBJECTIVE_REACH ? 1 : def->count;
}

// "All of them" takes each slot once, since later waves may never end. A count takes in every wave.
static uint32_t ships_to_come(const Match *match, const Objective *def, uint32_t slot)
{
    uint32_t arrivals = reachability_arrivals_left(match, slot);
    if (def->count > 0 && !objective_keeps_alive(def)) {
        return arrivals == ENDLESS_ARRIVALS ? def->count : arrivals;
    }
    return match->world->ships[slot].status == SHIP_ABSENT && arrivals > 0;
}

// A count above the number of ships that there can be asks for all of them.
static uint32_t count_needed(const Objective *def, Tally tally)
{
    uint64_t total = tally.counted + tally.lost + tally.hopeful;
    uint32_t asked = count_asked(def);
    return asked > 0 && asked < total ? asked : (uint32_t)total;
}

static bool is_out_of_reach(const Match *match, const IndexedObjective *objective, Tally tally)
{
    const Objective *def = objective->def;
    bool has_nowhere = objective_has_place(def) && def->place.near[0] != '\0' &&
                       !reachability_any_may_be_present(match, &objective->step.near);
    return has_nowhere || tally.counted + tally.hopeful < count_needed(def, tally);
}

static void capture_if_disabled(Match *match, const Objective *def, Ship *ship)
{
    if (def->kind == OBJECTIVE_DISABLE && def->capture && ship->status == SHIP_FLYING &&
        objective_progress_has_disabled(def, ship)) {
        world_retire(match->world, ship, SHIP_SURRENDERED, ship->attacker);
    }
}

// A player counts once, whichever ships they fly.
static Tally count_ships(Match *match, const IndexedObjective *objective, ObjectiveState *state)
{
    const Selection *ships = &objective->step.ships;
    SlotList list;
    conditions_select(match, ships, &list);
    uint64_t hopeful = 0;
    for (uint32_t i = 0; i < list.count; i++) {
        uint32_t slot = list.slots[i];
        Ship *ship = &match->world->ships[slot];
        ShipHandle handle = world_handle_of(match->world, ship);
        uint32_t mark = ships->is_players ? match_seat_of(match, slot) : i;
        ShipHandle *settled = &match->counted_ships[objective->first_mark + mark].handle;
        hopeful += ships_to_come(match, objective->def, slot);
        if (ship->status == SHIP_ABSENT ||
            (ships->is_players ? *settled != NO_SHIP : *settled == handle)) {
            continue;
        }
        capture_if_disabled(match, objective->def, ship);
        Standing standing = standing_of(match, objective, ship);
        state->counted += standing == STANDING_COUNTS;
        state->lost += standing == STANDING_LOST;
        hopeful += standing == STANDING_PENDING;
        *settled = standing == STANDING_PENDING ? *settled : handle;
    }
    return (Tally){state->counted, state->lost, hopeful};
}

static ObjectiveStatus judge_ships(Match *match, const IndexedObjective *objective,
                                   ObjectiveState *state)
{
    Tally tally = count_ships(match, objective, state);
    if (!objective_keeps_alive(objective->def)) {
        state->needed = count_needed(objective->def, tally);
        state->progress = u32_min(state->counted, state->needed);
        if (state->progress == state->needed) {
            return state->needed == 0 && objective->def->bonus ? OBJECTIVE_FAILED : OBJECTIVE_MET;
        }
    }
    return is_out_of_reach(match, objective, tally) ? OBJECTIVE_FAILED : OBJECTIVE_OPEN;
}

static ObjectiveStatus judge_deed(Match *match, const IndexedObjective *objective,
                                  ObjectiveState *state)
{
    const Objective *def = objective->def;
    SlotList list;
    conditions_select(match, &objective->step.ships, &list);
    bool done = false;
    for (uint32_t i = 0; i < list.count && !done; i++) {
        const Ship *ship = &match->world->ships[list.slots[i]];
        done = ship->status == SHIP_FLYING && deed_was_done(match, ship, def->deed);
    }
    state->needed = u32_max(u32_max(ticks_from_seconds(def->seconds), def->count), 1);
    state->progress += done ? 1 : 0;
    if (state->progress >= state->needed) {
        return OBJECTIVE_MET;
    }
    for (uint32_t i = 0; i < list.count; i++) {
        Ship *ship = &match->world->ships[list.slots[i]];
        if (ship->status == SHIP_FLYING) {
            deed_supply(match->world, ship, def->deed);
        }
    }
    return reachability_any_may_fly(match, &objective->step.ships) ? OBJECTIVE_OPEN
                                                                   : OBJECTIVE_FAILED;
}

// Players may take over other ships, so for them it is the referee who decides that all is lost.
static ObjectiveStatus judge_survival(Match *match, const IndexedObjective *objective,
                                      ObjectiveState *state)
{
    if (!objective->step.ships.is_players &&
        judge_ships(match, objective, state) == OBJECTIVE_FAILED) {
        return OBJECTIVE_FAILED;
    }
    state->needed = ticks_from_seconds(objective->def->seconds);
    state->progress++;
    return state->needed > 0 && state->progress >= state->needed ? OBJECTIVE_MET : OBJECTIVE_OPEN;
}

ObjectiveStatus objective_progress_update(Match *match, uint32_t index)
{
    const IndexedObjective *objective = &match->roster->mission.objectives[index];
    ObjectiveState *state = &match->objectives[index];
    ObjectiveKind kind = objective->def->kind;
    ObjectiveStatus status = kind == OBJECTIVE_PERFORM   ? judge_deed(match, objective, state)
                             : kind == OBJECTIVE_SURVIVE ? judge_survival(match, objective, state)
                                                         : judge_ships(match, objective, state);
    double within = objective->def->within;
    bool too_late = ++state->age >= ticks_from_seconds(within) && within > 0;
    return status == OBJECTIVE_OPEN && too_late ? OBJECTIVE_FAILED : status;
}

bool objective_progress_is_hopeless(const Match *match, uint32_t index)
{
    const IndexedObjective *objective = &match->roster->mission.objectives[index];
    const Selection *ships = &objective->step.ships;
    Tally tally = {0};
    for (uint32_t i = 0; i < ships->count; i++) {
        uint32_t slot = ships->slots[i];
        const Ship *ship = &match->world->ships[slot];
        tally.hopeful += ships_to_come(match, objective->def, slot);
        if (ship->status != SHIP_ABSENT) {
            bool is_lost = standing_of(match, objective, ship) == STANDING_LOST &&
                           !reachability_may_come(match, slot);
            tally.lost += is_lost;
            tally.hopeful += !is_lost;
        }
    }
    return objective->def->kind != OBJECTIVE_PERFORM && is_out_of_reach(match, objective, tally);
}
