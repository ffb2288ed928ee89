#include "match/seats.h"

#include <inttypes.h>

#include "match/placement.h"
#include "match/spawn.h"
#include "match/takeover.h"

static const uint64_t ARRIVAL_STREAM = 0xA221ULL << 48U; // plus the tick and the seat

// Outside co-op, ships come back up to this far from home, so that nobody can lie in wait.
static const double RESPAWN_SPREAD_METRES = 250;

static void launch_seat(Match *match, Seat *seat)
{
    if (match->roster->slots[seat->slot].seat == NO_SEAT) {
        takeover_go_home(match, seat);
        if (match->world->ships[seat->slot].status == SHIP_FLYING) {
            return;
        }
    }
    const MatchRules *rules = &match->setup.rules;
    const RosterSlot *roster_slot = &match->roster->slots[seat->slot];
    uint32_t tick = match_tick(match);
    Random random = random_seeded(
        match->setup.seed, ARRIVAL_STREAM + (uint64_t)tick * MATCH_MAX_SEATS + roster_slot->seat);
    Arrival arrival = {
        .class_index = seat->class_index,
        .team = seat->team,
        .body = roster_slot->home,
        .input = roster_slot->squad->script.opening,
        .protection = tick > 0 ? rules->protection : 0,
    };
    if (tick > 0 && rules->mode != MODE_CO_OP) {
        arrival.body.position = dvec3_add_scaled(arrival.body.position, random_direction(&random),
                                                 RESPAWN_SPREAD_METRES);
    }
    double radius = match->world->catalogue->classes[seat->class_index].compound.radius;
    arrival.body.position =
        placement_find_gap(match->world, seat->slot, &arrival.body, radius, &random);
    spawn_ship(match, seat->slot, &arrival);
    world_refresh(match->world);
    seat->arrival_tick = 0;
}

void seats_open(Match *match)
{
    for (uint32_t i = 0; i < match->roster->seat_count; i++) {
        uint32_t slot = match->roster->seat_slots[i];
        const RosterSlot *roster_slot = &match->roster->slots[slot];
        match->seats[i] = (Seat){
            .slot = slot,
            .team = roster_slot->squad->team,
            .class_index = (uint16_t)roster_slot->squad->class_index,
        };
        if (roster_slot->squad->added && !roster_slot->spare) {
            launch_seat(match, &match->seats[i]);
        }
    }
}

static void choose_class(const Match *match, Seat *seat, uint32_t class_index)
{
    const Catalogue *catalogue = match->world->catalogue;
    if (class_index < catalogue->class_count &&
        match_offers_class(&catalogue->classes[class_index])) {
        seat->class_index = (uint16_t)class_index;
    }
}

static void join(Match *match, Seat *seat, uint32_t class_index)
{
    *seat = (Seat){
        .slot = seat->slot,
        .team = seat->team,
        .class_index = seat->class_index,
        .taken = 1,
    };
    match->tallies[seat - match->seats] = (SeatTally){0};
    choose_class(match, seat, class_index);
    const Ship *ship = &match->world->ships[seat->slot];
    bool changes_ship = match_tick(match) == 0 && ship->class_index != seat->class_index;
    if (ship->status != SHIP_FLYING || changes_ship) {
        launch_seat(match, seat);
    }
}

void seats_obey(Match *match, const Command *command)
{
    if (command->seat >= match->roster->seat_count) {
        return;
    }
    Seat *seat = &match->seats[command->seat];
    if (command->type == COMMAND_JOIN) {
        join(match, seat, command->value);
    } else if (command->type == COMMAND_CHOOSE_SHIP) {
        choose_class(match, seat, command->value);
    } else if (command->type == COMMAND_RETURN || command->type == COMMAND_LEAVE) {
        seat->taken = command->type == COMMAND_RETURN;
        seat->piloted = 0;
    }
}

void seats_prepare(Match *match, const Frame *frame)
{
    for (uint32_t i = 0; i < match->roster->seat_count; i++) {
        Seat *seat = &match->seats[i];
        if (seat->arrival_tick != 0 && seat->arrival_tick <= match_tick(match)) {
            launch_seat(match, seat);
        }
        takeover_obey(match, seat, frame);
        if (frame->piloted[i] != (seat->piloted != 0)) {
            world_change_pilot(match->world, seat->slot);
        }
        seat->piloted = frame->piloted[i];
        pilots_set_person(match->pilots, seat->slot, frame->piloted[i]);
        if (i == 0 && !frame->piloted[i] && match_tick(match) % TICKS_PER_SECOND == 1) {
            mission_brief_pilot(match, match->pilots, seat->slot);
        }
    }
}

// The seat whose slot the handle names, even if that ship has since been replaced; or NULL.
static Seat *seat_of_handle(Match *match, ShipHandle handle)
{
    uint32_t seat = match_seat_of(match, handle_index(handle));
    return seat == NO_SEAT ? NULL : &match->seats[seat];
}

static void score_event(Match *match, const Event *event)
{
    Seat *subject = seat_of_handle(match, event->ship);
    if (subject) {
        subject->shots += event->type == EVENT_SHOT;
        subject->deaths += event->type == EVENT_DESTROYED;
    }
    Seat *attacker = seat_of_handle(match, event->other);
    const Ship *victim = world_find_ship(match->world, event->ship);
    if (!attacker || !victim || !teams_are_hostile(attacker->team, victim->team)) {
        return;
    }
    attacker->kills += event->type == EVENT_DESTROYED;
    if (event->type == EVENT_HIT) {
        attacker->hits += event->weapon != WEAPON_OF_PULSE;
        attacker->damage_dealt += event->shield_damage + event->part_damage;
    }
}

static bool earns_respawn(const Match *match, const Seat *seat)
{
    const MatchRules *rules = &match->setup.rules;
    bool is_filled = rules->mode != MODE_CO_OP && !match->roster->slots[seat->slot].spare;
    return rules->respawn_delay > 0 && match->result.outcome == OUTCOME_OPEN &&
           (seat->taken || is_filled) && match->world->ships[seat->slot].status != SHIP_FLYING;
}

void seats_observe(Match *match)
{
    const EventList *events = &match->world->events;
    for (uint32_t i = 0; match->result.outcome == OUTCOME_OPEN && i < events->count; i++) {
        score_event(match, &events->events[i]);
    }
    for (uint32_t i = 0; i < match->roster->seat_count; i++) {
        Seat *seat = &match->seats[i];
        if (!earns_respawn(match, seat)) {
            seat->arrival_tick = 0;
        } else if (seat->arrival_tick == 0) {
            uint32_t delay = ticks_from_seconds(match->setup.rules.respawn_delay);
            seat->arrival_tick = match_tick(match) + delay;
        }
    }
}

bool seats_validate(const Match *match, Error *error)
{
    for (uint32_t i = 0; i < match->roster->seat_count; i++) {
        const Seat *seat = &match->seats[i];
        const Roster *roster = match->roster;
        if (seat->slot >= roster->slot_count || match_seat_of(match, seat->slot) != i ||
            seat->team != roster->slots[roster->seat_slots[i]].squad->team ||
            seat->team != roster->slots[seat->slot].squad->team ||
            !roster->slots[seat->slot].squad->profile) {
            return FAIL(error, "seats[%" PRIu32 "] has another seat's slot or team", i);
        }
        if (seat->class_index >= match->world->catalogue->class_count) {
            return FAIL(error, "seats[%" PRIu32 "] has no such class", i);
        }
        if (!isfinite(seat->damage_dealt)) {
            return FAIL(error, "seats[%" PRIu32 "].damage_dealt: not a finite number", i);
        }
    }
    return true;
}
