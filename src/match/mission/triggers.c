#include "match/mission/triggers.h"

#include "match/placement.h"
#include "match/spawn.h"

static const uint64_t ARRIVAL_STREAM = 0xA222ULL << 48U; // plus the tick

static bool ships_are_as_asked(const Match *match, const IndexedTrigger *trigger)
{
    const Trigger *def = trigger->def;
    SlotList list;
    mission_index_select(match, &trigger->ships, &list);
    bool there = def->place.radius == 0;
    bool hurt = def->hull >= 1;
    uint32_t left = 0;
    for (uint32_t i = 0; i < list.count; i++) {
        const Ship *ship = &match->world->ships[list.slots[i]];
        bool flying = ship->status == SHIP_FLYING;
        there = there || (flying && mission_index_is_at(match, ship, &def->place, &trigger->near));
        hurt = hurt || (ship->status != SHIP_ABSENT && ship->systems[SYSTEM_HULL] <= def->hull);

        // Ships that have yet to come are not beaten, but endless waves must start from nothing.
        left += flying || (ship->status == SHIP_ABSENT && !def->repeat) ? 1 : 0;
    }
    return there && hurt && (def->left < 0 || left <= (uint32_t)def->left);
}

static bool conditions_hold(const Match *match, const IndexedTrigger *trigger)
{
    return match_tick(match) >= ticks_from_seconds(trigger->def->time) &&
           (trigger->after == NO_STEP || mission_index_is_done(match, trigger->after)) &&
           ships_are_as_asked(match, trigger);
}

static bool comes_in_wave(const RosterSlot *roster_slot, uint32_t slot, uint32_t wave)
{
    const Waves *waves = &roster_slot->squad->entry->waves;
    uint32_t member = slot - roster_slot->squad->wing.first_slot;
    return waves->first == 0 ||
           (wave >= waves->first &&
            member + 1 <= waves->count + waves->growth * (wave - waves->first));
}

static void bring_ships(Match *match, const Selection *arrivals, uint32_t wave)
{
    World *world = match->world;
    Random random = random_seeded(match->setup.seed, ARRIVAL_STREAM + match_tick(match));
    for (uint32_t i = 0; i < arrivals->count; i++) {
        uint32_t slot = arrivals->slots[i];
        const RosterSlot *roster_slot = &match->roster->slots[slot];
        if (world->ships[slot].status != SHIP_FLYING && comes_in_wave(roster_slot, slot, wave)) {
            double radius =
                world->catalogue->classes[world->slots[slot].plan.class_index].compound.radius;
            spawn_as_written(
                match, slot,
                placement_find_gap(world, slot, roster_slot->home.position, radius, &random));
        }
    }
    if (arrivals->count > 0) {
        world_refresh(world);
    }
}

// The next flying ship of the slot list after *cursor, going round, or NO_SHIP.
static ShipHandle next_subject(const World *world, const SlotList *subjects, uint32_t *cursor)
{
    for (uint32_t tries = 0; tries < subjects->count; tries++) {
        const Ship *ship = &world->ships[subjects->slots[(*cursor)++ % subjects->count]];
        if (ship->status == SHIP_FLYING) {
            return world_handle_of(world, ship);
        }
    }
    return NO_SHIP;
}

static void give_order(Match *match, const IndexedTrigger *trigger, uint32_t index)
{
    const TriggerOrder *order = &trigger->def->orders[index];
    SlotList ordered;
    SlotList subjects;
    mission_index_select(match, &trigger->ordered[index], &ordered);
    mission_index_select(match, &trigger->subjects[index], &subjects);
    uint32_t cursor = 0;
    for (uint32_t i = 0; i < ordered.count; i++) {
        uint32_t slot = ordered.slots[i];
        if (match->world->ships[slot].status != SHIP_FLYING ||
            !match->roster->slots[slot].squad->profile) {
            continue;
        }
        pilots_brief(match->pilots, slot, order->order,
                     next_subject(match->world, &subjects, &cursor));
        if (order->has_destination) {
            pilots_send(match->pilots, slot, order->destination, order->jump);
        }
    }
}

static void fire(Match *match, uint32_t index)
{
    const IndexedTrigger *trigger = &match->roster->mission.triggers[index];
    TriggerState *state = &match->triggers[index];
    state->due_tick = 0;
    state->firings++;
    bring_ships(match, &trigger->arrivals, state->firings);
    for (uint32_t i = 0; i < trigger->def->order_count; i++) {
        give_order(match, trigger, i);
    }
    if (trigger->def->say[0] != '\0') {
        events_add(&match->world->events, (Event){.type = EVENT_MESSAGE, .part = index});
    }
}

static bool can_still_fire(const Match *match, uint32_t index)
{
    const IndexedTrigger *trigger = &match->roster->mission.triggers[index];
    return (trigger->def->repeat || match->triggers[index].firings == 0) &&
           !mission_index_is_done(match, trigger->unless);
}

void triggers_fire(Match *match)
{
    const MissionIndex *mission = &match->roster->mission;
    uint32_t next_tick = match_tick(match) + 1;
    for (uint32_t i = 0; i < mission->trigger_count && match->result.outcome == OUTCOME_OPEN; i++) {
        TriggerState *state = &match->triggers[i];
        if (!can_still_fire(match, i)) {
            continue;
        }
        if (state->due_tick == 0 && conditions_hold(match, &mission->triggers[i])) {
            state->due_tick = next_tick + ticks_from_seconds(mission->triggers[i].def->delay);
        }
        if (state->due_tick != 0 && next_tick >= state->due_tick) {
            fire(match, i);
        }
    }
}

bool triggers_await(const Match *match, uint32_t slot)
{
    uint32_t trigger = match->roster->slots[slot].trigger;
    return trigger != NO_STEP && can_still_fire(match, trigger);
}
