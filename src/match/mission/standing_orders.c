#include "match/mission/standing_orders.h"

#include "match/mission/conditions.h"
#include "sim/weapons/engagement.h"

// A slot names an order by a number from 1, which counts through the orders of all triggers.
static uint16_t order_number(uint32_t trigger, uint32_t index)
{
    return (uint16_t)(trigger * TRIGGER_MAX_ORDERS + index + 1);
}

static const IndexedTrigger *trigger_of(const Match *match, uint32_t number)
{
    return &match->roster->mission.triggers[(number - 1) / TRIGGER_MAX_ORDERS];
}

static const TriggerOrder *order_of(const Match *match, uint32_t number)
{
    return &trigger_of(match, number)->def->orders[(number - 1) % TRIGGER_MAX_ORDERS];
}

static bool has_pilot(const Match *match, uint32_t slot)
{
    return match->world->ships[slot].status == SHIP_FLYING &&
           match->roster->slots[slot].squad->profile;
}

static bool needs_attention(const World *world, Order order, const Ship *subject)
{
    SystemSet systems = engagement_systems_for(order);
    return subject && subject->status == SHIP_FLYING &&
           (systems == 0 || engagement_any_is_working(world, subject, systems));
}

static const Selection *subjects_of(const Match *match, uint32_t number)
{
    return &trigger_of(match, number)->subjects[(number - 1) % TRIGGER_MAX_ORDERS];
}

// The subjects are shared out: the first ship starts from the first, the second from the second.
static ShipHandle choose_subject(const Match *match, uint32_t slot, uint32_t number, uint32_t turn)
{
    const World *world = match->world;
    SlotList subjects;
    conditions_select(match, subjects_of(match, number), &subjects);
    for (uint32_t i = 0; i < subjects.count; i++) {
        uint32_t other = subjects.slots[(turn + i) % subjects.count];
        if (other != slot &&
            needs_attention(world, order_of(match, number)->order, &world->ships[other])) {
            return world_handle_of(world, &world->ships[other]);
        }
    }
    return NO_SHIP;
}

static void brief(Match *match, uint32_t slot, uint32_t number, uint32_t turn)
{
    const TriggerOrder *order = order_of(match, number);
    pilots_brief(match->pilots, slot, order->order, choose_subject(match, slot, number, turn));
    if (order->has_destination) {
        pilots_send(match->pilots, slot, order->destination, order->jump);
    }
}

// A destination outlasts later orders that have none.
static void brief_newcomer(Match *match, uint32_t slot, uint32_t turn)
{
    MissionSlot *standing = &match->mission_slots[slot];
    if (standing->route != 0 && standing->route != standing->order) {
        brief(match, slot, standing->route, turn);
    }
    if (standing->order != 0) {
        brief(match, slot, standing->order, turn);
    }
    standing->briefed_generation = match->world->ships[slot].generation;
}

static bool is_newcomer(const Match *match, uint32_t slot)
{
    return match->mission_slots[slot].briefed_generation != match->world->ships[slot].generation;
}

static void give(Match *match, uint32_t slot, uint16_t number, uint32_t turn)
{
    if (slot < match->roster->mission.slot_count) {
        MissionSlot *standing = &match->mission_slots[slot];
        standing->order = number;
        standing->route = order_of(match, number)->has_destination ? number : standing->route;
        if (has_pilot(match, slot) && is_newcomer(match, slot)) {
            brief_newcomer(match, slot, turn);
            return;
        }
    }
    if (has_pilot(match, slot)) {
        brief(match, slot, number, turn);
    }
}

void standing_orders_give(Match *match, uint32_t trigger)
{
    const IndexedTrigger *indexed = &match->roster->mission.triggers[trigger];
    for (uint32_t index = 0; index < indexed->def->order_count; index++) {
        SlotList ordered;
        conditions_select(match, &indexed->ordered[index], &ordered);
        for (uint32_t i = 0; i < ordered.count; i++) {
            give(match, ordered.slots[i], order_number(trigger, index), i);
        }
    }
}

// A player's order takes the place of the trigger's.
static void review(Match *match, uint32_t slot)
{
    uint32_t number = match->mission_slots[slot].order;
    if (number == 0 || order_of(match, number)->subject[0] == '\0') {
        return;
    }
    const World *world = match->world;
    Order order = order_of(match, number)->order;
    PilotReport report = pilots_report(match->pilots, world, slot);
    if (!report.briefed || report.resolve != RESOLVE_NONE ||
        needs_attention(world, order, world_find_ship(world, report.order_subject))) {
        return;
    }
    ShipHandle subject = choose_subject(match, slot, number, slot);
    if (subject != NO_SHIP) {
        pilots_brief(match->pilots, slot, order, subject);
    }
}

static void send_to_place(Match *match, uint32_t index)
{
    const MissionIndex *mission = &match->roster->mission;
    const IndexedObjective *objective = &mission->objectives[index];
    DVec3 centre;
    if (match->objectives[index].status != OBJECTIVE_OPEN || !objective_has_place(objective->def) ||
        objective->def->kind == OBJECTIVE_CARRY ||
        !mission_objective_place(match, index, &centre)) {
        return;
    }
    for (uint32_t i = 0; i < objective->step.ships.count; i++) {
        uint32_t slot = objective->step.ships.slots[i];
        const Ship *ship = &match->world->ships[slot];
        bool has_been_there = match->counted_ships[objective->first_mark + i].handle ==
                              world_handle_of(match->world, ship);
        if (has_pilot(match, slot) && !mission->slots[slot].is_sent_places && !has_been_there &&
            pilots_report(match->pilots, match->world, slot).resolve == RESOLVE_NONE) {
            pilots_send(match->pilots, slot, centre, false);
        }
    }
}

void standing_orders_update(Match *match)
{
    const MissionIndex *mission = &match->roster->mission;
    bool reviews = match_tick(match) % ORDER_REVIEW_TICKS == 0;
    for (uint32_t slot = 0; slot < mission->slot_count; slot++) {
        if (match->mission_slots[slot].order == 0 || !has_pilot(match, slot)) {
            continue;
        }
        if (is_newcomer(match, slot)) {
            brief_newcomer(match, slot, slot);
        } else if (reviews) {
            review(match, slot);
        }
    }
    // Backwards, so that a ship with two places to reach is left heading for the first.
    for (uint32_t i = mission->objective_count; reviews && i > 0; i--) {
        send_to_place(match, i - 1);
    }
}

void standing_orders_visit(Match *match, StandingOrderVisitor visitor)
{
    bool visited[MISSION_MAX_TRIGGERS * TRIGGER_MAX_ORDERS + 1] = {true};
    for (uint32_t slot = 0; slot < match->roster->mission.slot_count; slot++) {
        uint32_t number = match->mission_slots[slot].order;
        if (!visited[number] && has_pilot(match, slot) &&
            pilots_report(match->pilots, match->world, slot).briefed) {
            visited[number] = true;
            visitor(match, order_of(match, number)->order, match->world->ships[slot].team,
                    subjects_of(match, number));
        }
    }
}

static bool is_an_order(const Match *match, uint32_t number)
{
    return number == 0 ||
           ((number - 1) / TRIGGER_MAX_ORDERS < match->roster->mission.trigger_count &&
            (number - 1) % TRIGGER_MAX_ORDERS < trigger_of(match, number)->def->order_count);
}

bool standing_orders_validate(const Match *match, Error *error)
{
    for (uint32_t slot = 0; slot < match->roster->mission.slot_count; slot++) {
        const MissionSlot *standing = &match->mission_slots[slot];
        if (!is_an_order(match, standing->order) || !is_an_order(match, standing->route)) {
            return FAIL(error, "mission_slots[%u] has an order that no trigger gives", slot);
        }
    }
    return true;
}
