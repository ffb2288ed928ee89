#include "match/mission/objective_progress.h"

#include "match/mission/conditions.h"
#include "match/mission/deeds.h"
#include "match/mission/reachability.h"

static const double SCANNER_COSINE = 0.87; // of the angle off the nose, which is 30 degrees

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

bool objective_progress_has_disabled(const World *world, const Objective *objective,
                                     const Ship *ship)
{
    if (ship->status != SHIP_FLYING) {
        return ship->status == SHIP_SURRENDERED;
    }
    return objective->part_count > 0
               ? part_mask_count(mission_parts_to_disable(world, objective, ship)) == 0
               : ship->systems[objective->system] <= DISABLED_OUTPUT;
}

// A scanner works on its ship's target, and on whatever the nose points at.
static bool is_being_scanned(const Match *match, const Objective *def, const Ship *ship)
{
    const World *world = match->world;
    SlotList players;
    conditions_select(match, &(Selection){.is_players = true}, &players);
    for (uint32_t i = 0; i < players.count; i++) {
        const Ship *own = &world->ships[players.slots[i]];
        DVec3 way = dvec3_direction(dvec3_sub(ship->body.position, own->body.position), DVEC3_UP);
        if (own->status == SHIP_FLYING &&
            world_gap_to(world, own->body.position, ship) <= def->place.radius &&
            (own->input.target == world_handle_of(world, ship) ||
             dvec3_dot(way, body_forward(&own->body)) >= SCANNER_COSINE)) {
            return true;
        }
    }
    return false;
}

// A scan that is broken off runs back down as fast as it went up.
static bool finishes_scan(const Match *match, const Objective *def, const Ship *ship,
                          CountedShip *mark)
{
    if (def->kind != OBJECTIVE_SCAN || !ship_is_present(ship)) {
        mark->scan_ticks = 0;
    } else if (!is_being_scanned(match, def, ship)) {
        mark->scan_ticks -= mark->scan_ticks > 0;
    } else if (++mark->scan_ticks >= ticks_from_seconds(def->seconds)) {
        mark->scan_ticks = 0;
        return true;
    }
    return false;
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
        return standing_if(objective_progress_has_disabled(match->world, def, ship) ||
                               (destroyed && !def->capture),
                           destroyed || escaped);
    case OBJECTIVE_PROTECT:
    case OBJECTIVE_SURVIVE:
        return standing_if(false,
                           destroyed || (surrendered && ship->team == match->roster->players_team));
    case OBJECTIVE_ROUT:
        return standing_if(destroyed || surrendered || escaped, false);
    case OBJECTIVE_SCAN:
        return standing_if(false, destroyed || escaped);
    case OBJECTIVE_CARRY:
        return standing_if(ship_is_present(ship) &&
                               conditions_is_at(match, ship, &def->place, &objective->step.near),
                           destroyed || escaped);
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
        objective_progress_has_disabled(match->world, def, ship)) {
        world_retire(match->world, ship, SHIP_SURRENDERED, ship->attacker);
    }
}

// Loose cargo that is brought to a ship is taken aboard.
static void stow_if_delivered(Match *match, const Objective *def, Ship *ship)
{
    if (def->kind == OBJECTIVE_CARRY && def->place.near[0] != '\0' &&
        world_class_of(match->world, ship)->role == ROLE_SCENERY) {
        world_retire(match->world, ship, SHIP_ESCAPED, NO_SHIP);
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
        CountedShip *record = &match->counted_ships[objective->first_mark + mark];
        ShipHandle *settled = &record->handle;
        hopeful += ships_to_come(match, objective->def, slot);
        if (ship->status == SHIP_ABSENT ||
            (ships->is_players ? *settled != NO_SHIP : *settled == handle)) {
            continue;
        }
        capture_if_disabled(match, objective->def, ship);
        Standing standing = finishes_scan(match, objective->def, ship, record)
                                ? STANDING_COUNTS
                                : standing_of(match, objective, ship);
        if (standing == STANDING_COUNTS) {
            stow_if_delivered(match, objective->def, ship);
        }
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
            // Enemies who never come are as good as beaten, but cargo that never does is lost.
            ObjectiveKind kind = objective->def->kind;
            bool needs_some = objective->def->bonus || kind == OBJECTIVE_CARRY;
            return state->needed == 0 && needs_some ? OBJECTIVE_FAILED : OBJECTIVE_MET;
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

static ObjectiveStatus judge_stay(Match *match, const IndexedObjective *objective,
                                  ObjectiveState *state)
{
    const Objective *def = objective->def;
    SlotList list;
    conditions_select(match, &objective->step.ships, &list);
    bool stays = false;
    for (uint32_t i = 0; i < list.count && !stays; i++) {
        const Ship *ship = &match->world->ships[list.slots[i]];
        stays = ship->status == SHIP_FLYING && (!def->hidden || ship->flags & SHIP_HIDDEN) &&
                conditions_is_at(match, ship, &def->place, &objective->step.near);
    }
    state->needed = u32_max(ticks_from_seconds(def->seconds), 1);
    state->progress += stays;
    if (state->progress >= state->needed) {
        return OBJECTIVE_MET;
    }
    bool may_stay = reachability_any_may_fly(match, &objective->step.ships) &&
                    !is_out_of_reach(match, objective, (Tally){0});
    return may_stay ? OBJECTIVE_OPEN : OBJECTIVE_FAILED;
}

static ObjectiveStatus judge(Match *match, const IndexedObjective *objective, ObjectiveState *state)
{
    switch (objective->def->kind) {
    case OBJECTIVE_PERFORM:
        return judge_deed(match, objective, state);
    case OBJECTIVE_SURVIVE:
        return judge_survival(match, objective, state);
    case OBJECTIVE_STAY_NEAR:
        return judge_stay(match, objective, state);
    case OBJECTIVE_ACHIEVE:
        return formula_holds(match, &objective->goal) ? OBJECTIVE_MET
               : state->prospect == PROSPECT_POSSIBLE ? OBJECTIVE_OPEN
                                                      : OBJECTIVE_FAILED;
    case OBJECTIVE_PREVENT:
        return OBJECTIVE_OPEN;
    default:
        return judge_ships(match, objective, state);
    }
}

ObjectiveStatus objective_progress_update(Match *match, uint32_t index)
{
    const IndexedObjective *objective = &match->roster->mission.objectives[index];
    ObjectiveState *state = &match->objectives[index];
    bool spoilt =
        formula_is_given(&objective->fail_if) && formula_holds(match, &objective->fail_if);
    ObjectiveStatus status = spoilt ? OBJECTIVE_FAILED : judge(match, objective, state);
    double within = objective->def->within;
    bool too_late = ++state->age >= ticks_from_seconds(within) && within > 0;
    return status == OBJECTIVE_OPEN && too_late ? OBJECTIVE_FAILED : status;
}

bool objective_progress_is_hopeless(const Match *match, uint32_t index)
{
    const IndexedObjective *objective = &match->roster->mission.objectives[index];
    const Selection *ships = &objective->step.ships;
    ObjectiveKind kind = objective->def->kind;
    if (kind == OBJECTIVE_ACHIEVE || kind == OBJECTIVE_PREVENT) {
        return match->objectives[index].prospect == PROSPECT_IMPOSSIBLE;
    }
    if (kind == OBJECTIVE_STAY_NEAR) {
        return !reachability_any_may_fly(match, ships) ||
               is_out_of_reach(match, objective, (Tally){0});
    }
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
    return kind != OBJECTIVE_PERFORM && is_out_of_reach(match, objective, tally);
}
