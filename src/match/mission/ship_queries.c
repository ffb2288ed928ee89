#include "match/mission/ship_queries.h"

#include "match/mission/conditions.h"
#include "match/mission/reachability.h"

static bool is_seen(const World *world, const Ship *ship)
{
    for (const Ship *other = world->ships; other < world->ships + world->ship_count; other++) {
        if (ship_is_enemy(ship, other) && world_senses(world, other, ship) &&
            world_class_of(world, other)->role != ROLE_SCENERY) {
            return true;
        }
    }
    return false;
}

static bool is_among(const Match *match, const Selection *ships, ShipHandle handle)
{
    SlotList list;
    conditions_select(match, ships, &list);
    for (uint32_t i = 0; i < list.count && handle != NO_SHIP; i++) {
        if (list.slots[i] == handle_index(handle)) {
            return true;
        }
    }
    return false;
}

// What one ship adds to a query that counts.
static uint32_t count_for(const Match *match, const BoundName *name, uint32_t slot)
{
    const Ship *ship = &match->world->ships[slot];
    switch (name->query) {
    case QUERY_ARRIVED:
        return ship->status != SHIP_ABSENT;
    case QUERY_FLYING:
        return ship->status == SHIP_FLYING;
    case QUERY_DESTROYED:
        return ship->status == SHIP_DESTROYED;
    case QUERY_ESCAPED:
        return ship->status == SHIP_ESCAPED;
    case QUERY_SURRENDERED:
        return ship->status == SHIP_SURRENDERED;
    case QUERY_TOWED:
        return ship_is_present(ship) && ship->flags & SHIP_TOWED;
    case QUERY_HIDDEN:
        return ship->status == SHIP_FLYING && ship->flags & SHIP_HIDDEN;
    case QUERY_SEEN:
        return ship->status == SHIP_FLYING && is_seen(match->world, ship);
    case QUERY_BEATEN_BY:
        return (ship->status == SHIP_DESTROYED || ship->status == SHIP_SURRENDERED) &&
               is_among(match, &name->ships[1], ship->attacker);
    default: {
        uint32_t seat = match_seat_of(match, slot);
        return seat == NO_SEAT ? 0 : match->seats[seat].kills;
    }
    }
}

// A ship that has jumped out keeps the state that it left in.
static double share_left(const World *world, const Ship *ship, const BoundName *name,
                         const Term *term)
{
    if (ship->status == SHIP_ABSENT || ship->status == SHIP_DESTROYED) {
        return ship->status == SHIP_ABSENT;
    }
    if (name->query != QUERY_PART) {
        return ship->systems[name->query == QUERY_SYSTEM ? name->index : SYSTEM_HULL];
    }
    uint32_t part = ship_class_find_part(world_class_of(world, ship), term->arguments[1]);
    return part == NO_PART ? 1 : world_parts_of(world, ship)[part].fraction;
}

static double mean_morale(const Match *match, const SlotList *list)
{
    double sum = 0;
    uint32_t count = 0;
    for (uint32_t i = 0; i < list->count; i++) {
        PilotReport report = pilots_report(match->pilots, match->world, list->slots[i]);
        if (report.seated && match->world->ships[list->slots[i]].status == SHIP_FLYING) {
            sum += report.morale;
            count++;
        }
    }
    return count > 0 ? sum / count : 0;
}

static double least_distance(const Match *match, const SlotList *first, const Selection *others)
{
    SlotList second;
    conditions_select(match, others, &second);
    double least = VARIABLE_LIMIT;
    for (uint32_t i = 0; i < first->count; i++) {
        const Ship *a = &match->world->ships[first->slots[i]];
        for (uint32_t j = 0; j < second.count && ship_is_present(a); j++) {
            const Ship *b = &match->world->ships[second.slots[j]];
            if (b != a && ship_is_present(b)) {
                least = scalar_min(least, dvec3_distance(a->body.position, b->body.position));
            }
        }
    }
    return least;
}

static bool is_a_share(Query query)
{
    return query == QUERY_HULL || query == QUERY_SYSTEM || query == QUERY_PART;
}

double ship_queries_value(const Match *match, const BoundName *name, const Term *term)
{
    SlotList list;
    conditions_select(match, &name->ships[0], &list);
    if (name->query == QUERY_MORALE) {
        return mean_morale(match, &list);
    }
    if (name->query == QUERY_DISTANCE) {
        return least_distance(match, &list, &name->ships[1]);
    }
    const World *world = match->world;
    double value = is_a_share(name->query) ? 1 : 0;
    for (uint32_t i = 0; i < list.count; i++) {
        uint32_t slot = list.slots[i];
        value = is_a_share(name->query)
                    ? scalar_min(value, share_left(world, &world->ships[slot], name, term))
                    : value + count_for(match, name, slot);
    }
    return value;
}

// What one ship may come to add to a query that counts.
static Interval count_outlook(const Match *match, const BoundName *name, uint32_t slot)
{
    ShipStatus status = match->world->ships[slot].status;
    uint32_t now = count_for(match, name, slot);
    if (name->query == QUERY_ARRIVED && now > 0) {
        return interval_of(1);
    }
    bool may_still_count = name->query == QUERY_DESTROYED || name->query == QUERY_TOWED ||
                           name->query == QUERY_SURRENDERED || name->query == QUERY_BEATEN_BY;
    bool may_change = status == SHIP_FLYING || reachability_may_come(match, slot) ||
                      (status == SHIP_SURRENDERED && may_still_count);
    return may_change ? (Interval){0, 1} : interval_of(now);
}

Interval ship_queries_outlook(const Match *match, const BoundName *name, double now)
{
    const Selection *ships = &name->ships[0];
    if (name->query == QUERY_DISTANCE) {
        bool may_meet = reachability_any_may_be_present(match, ships) &&
                        reachability_any_may_be_present(match, &name->ships[1]);
        return (Interval){may_meet ? 0 : now, VARIABLE_LIMIT};
    }
    if (is_a_share(name->query) || name->query == QUERY_MORALE) {
        return reachability_any_may_be_present(match, ships) ? (Interval){0, 1} : interval_of(now);
    }
    if (ships->is_players || name->query == QUERY_KILLS) {
        return (Interval){0, VARIABLE_LIMIT};
    }
    Interval sum = {0};
    for (uint32_t i = 0; i < ships->count; i++) {
        Interval one = count_outlook(match, name, ships->slots[i]);
        sum = (Interval){sum.low + one.low, sum.high + one.high};
    }
    return sum;
}
