#include "match/mission/triggers.h"

#include "match/placement.h"

static const uint64_t ARRIVAL_STREAM = 0xA222ULL << 48U; // plus the tick

static const Field FUSE_FIELDS[] = {
    FIELD(Fuse, due_tick, FIELD_U32),
    FIELD(Fuse, firings, FIELD_U32),
};
const RecordType FUSE_RECORD = RECORD_TYPE(Fuse, FUSE_FIELDS);

static bool ships_are_as_asked(const Match *match, const PlottedTrigger *trigger)
{
    const Trigger *def = trigger->def;
    Company company;
    plot_select(match, &trigger->ships, &company);
    bool there = def->place.radius == 0;
    bool hurt = def->hull >= 1;
    uint32_t left = 0;
    for (uint32_t i = 0; i < company.count; i++) {
        const Ship *ship = &match->world->ships[company.slots[i]];
        bool flying = ship->status == SHIP_FLYING;
        there = there || (flying && plot_is_at(match, ship, &def->place, &trigger->near));
        hurt = hurt || (ship->status != SHIP_ABSENT &&
                        ship_hull_share(world_class_of(match->world, ship),
                                        world_parts_of(match->world, ship)) <= def->hull);

        // Ships that have yet to come are not beaten, but endless waves must start from nothing.
        left += flying || (ship->status == SHIP_ABSENT && !def->repeat) ? 1 : 0;
    }
    return there && hurt && (def->left < 0 || left <= (uint32_t)def->left);
}

static bool conditions_hold(const Match *match, const PlottedTrigger *trigger)
{
    return match_tick(match) >= ticks_from_seconds(trigger->def->time) &&
           (trigger->after == NO_STEP || plot_is_done(match, trigger->after)) &&
           ships_are_as_asked(match, trigger);
}

static bool comes_in_wave(const Berth *berth, uint32_t slot, uint32_t wave)
{
    const Waves *waves = &berth->squad->entry->waves;
    uint32_t member = slot - berth->squad->wing.first_slot;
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
        const Berth *berth = &match->roster->berths[slot];
        if (world->ships[slot].status != SHIP_FLYING && comes_in_wave(berth, slot, wave)) {
            double radius =
                world->catalogue->classes[world->slots[slot].plan.class_index].compound.radius;
            match_launch_as_written(
                match, slot,
                placement_find_gap(world, slot, berth->home.position, radius, &random));
        }
    }
    if (arrivals->count > 0) {
        world_refresh(world);
    }
}

// The next flying ship of the company after *cursor, going round, or NO_SHIP.
static ShipHandle next_subject(const World *world, const Company *subjects, uint32_t *cursor)
{
    for (uint32_t tries = 0; tries < subjects->count; tries++) {
        const Ship *ship = &world->ships[subjects->slots[(*cursor)++ % subjects->count]];
        if (ship->status == SHIP_FLYING) {
            return world_handle_of(world, ship);
        }
    }
    return NO_SHIP;
}

static void give_order(Match *match, const PlottedTrigger *trigger, uint32_t index)
{
    const TriggerOrder *order = &trigger->def->orders[index];
    Company ordered;
    Company subjects;
    plot_select(match, &trigger->ordered[index], &ordered);
    plot_select(match, &trigger->subjects[index], &subjects);
    uint32_t cursor = 0;
    for (uint32_t i = 0; i < ordered.count; i++) {
        uint32_t slot = ordered.slots[i];
        if (match->world->ships[slot].status != SHIP_FLYING ||
            !match->roster->berths[slot].squad->profile) {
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
    const PlottedTrigger *trigger = &match->roster->plot.triggers[index];
    Fuse *fuse = &match->fuses[index];
    fuse->due_tick = 0;
    fuse->firings++;
    bring_ships(match, &trigger->arrivals, fuse->firings);
    for (uint32_t i = 0; i < trigger->def->order_count; i++) {
        give_order(match, trigger, i);
    }
    if (trigger->def->say[0] != '\0') {
        events_add(&match->world->events, (Event){.type = EVENT_MESSAGE, .part = index});
    }
}

static bool can_still_fire(const Match *match, uint32_t index)
{
    const PlottedTrigger *trigger = &match->roster->plot.triggers[index];
    return (trigger->def->repeat || match->fuses[index].firings == 0) &&
           !plot_is_done(match, trigger->unless);
}

void triggers_fire(Match *match)
{
    const Plot *plot = &match->roster->plot;
    uint32_t next_tick = match_tick(match) + 1;
    for (uint32_t i = 0; i < plot->trigger_count && match->verdict.outcome == OUTCOME_OPEN; i++) {
        Fuse *fuse = &match->fuses[i];
        if (!can_still_fire(match, i)) {
            continue;
        }
        if (fuse->due_tick == 0 && conditions_hold(match, &plot->triggers[i])) {
            fuse->due_tick = next_tick + ticks_from_seconds(plot->triggers[i].def->delay);
        }
        if (fuse->due_tick != 0 && next_tick >= fuse->due_tick) {
            fire(match, i);
        }
    }
}

bool triggers_await(const Match *match, uint32_t slot)
{
    uint32_t trigger = match->roster->berths[slot].trigger;
    return trigger != NO_STEP && can_still_fire(match, trigger);
}

uint32_t mission_wave(const Match *match)
{
    const Plot *plot = &match->roster->plot;
    for (uint32_t i = 0; i < plot->trigger_count; i++) {
        if (plot->triggers[i].def->repeat && plot->triggers[i].arrivals.count > 0) {
            return match->fuses[i].firings;
        }
    }
    return 0;
}
