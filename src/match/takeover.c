#include "match/takeover.h"

// An empty seat that has the slot gets the one that is left in exchange.
static void move_seat(Match *match, Seat *seat, uint32_t slot)
{
    uint32_t holder = match_seat_of(match, slot);
    if (holder != NO_SEAT) {
        match->seats[holder].slot = seat->slot;
    }
    pilots_set_person(match->pilots, seat->slot, false);
    world_change_pilot(match->world, seat->slot);
    world_change_pilot(match->world, slot);
    seat->slot = slot;
    seat->arrival_tick = 0;
}

static const Ship *wanted_ship(const Match *match, uint32_t seat, const Frame *frame)
{
    bool is_lost = match_ship_of_seat(match, seat)->status != SHIP_FLYING;
    if (!frame->piloted[seat]) {
        bool leads_a_mission = seat == 0 && match->roster->mission.objective_count > 0;
        return is_lost && leads_a_mission ? match_next_ship_for(match, seat) : NULL;
    }
    const ShipInput *input = &frame->inputs[seat];
    if (!input_holds(input, BUTTON_TAKE_OVER)) {
        return NULL;
    }
    if (input->order_recipient == NO_SHIP) {
        return is_lost ? match_next_ship_for(match, seat) : NULL;
    }
    return world_find_ship(match->world, input->order_recipient);
}

void takeover_obey(Match *match, Seat *seat, const Frame *frame)
{
    uint32_t index = (uint32_t)(seat - match->seats);
    const Ship *ship = wanted_ship(match, index, frame);
    if (ship && match_can_take_over(match, index, world_index_of(match->world, ship))) {
        ShipHandle left = world_handle_of(match->world, match_ship_of_seat(match, index));
        move_seat(match, seat, world_index_of(match->world, ship));
        events_add(&match->world->events, (Event){.type = EVENT_TAKEN_OVER,
                                                  .ship = world_handle_of(match->world, ship),
                                                  .other = left,
                                                  .position = ship->body.position});
    }
}

// A team has as many such slots as seats, so while this seat is away, one of them is free.
void takeover_go_home(Match *match, Seat *seat)
{
    const Roster *roster = match->roster;
    for (uint32_t i = 0; i < roster->seat_count && roster->slots[seat->slot].seat == NO_SEAT; i++) {
        uint32_t slot = roster->seat_slots[i];
        if (roster->slots[slot].squad->team == seat->team &&
            match_seat_of(match, slot) == NO_SEAT) {
            move_seat(match, seat, slot);
        }
    }
}
