#include "match/flight_deck.h"

#include "match/spawn.h"
#include "sim/hangar.h"

static const CarriedWing *carried_wing_of(const Match *match, uint32_t slot)
{
    return match->roster->slots[slot].squad->carried;
}

static Berth *berth_of(const Match *match, uint32_t slot)
{
    const CarriedWing *carried = carried_wing_of(match, slot);
    return &match->berths[carried->first_berth + slot - carried->wing->first_slot];
}

static uint32_t end_slot(const CarriedWing *carried)
{
    return carried->wing->first_slot + carried->wing->ship_count;
}

static const Ship *carrier_of(const Match *match, const CarriedWing *carried)
{
    return &match->world->ships[carried->carrier_slot];
}

bool flight_deck_carries(const Match *match, uint32_t slot)
{
    return carried_wing_of(match, slot) != NULL;
}

bool flight_deck_holds(const Match *match, uint32_t slot)
{
    return flight_deck_carries(match, slot) && berth_of(match, slot)->aboard &&
           ship_is_present(carrier_of(match, carried_wing_of(match, slot)));
}

void flight_deck_open(Match *match)
{
    const CarriedWings *all = &match->roster->carried;
    for (const CarriedWing *carried = all->wings; carried < all->wings + all->count; carried++) {
        for (uint32_t slot = carried->wing->first_slot; slot < end_slot(carried); slot++) {
            berth_of(match, slot)->aboard =
                !mission_index_arrives_later(&match->roster->mission, slot);
        }
    }
}

void flight_deck_scramble(Match *match, uint32_t slot)
{
    Berth *berth = berth_of(match, slot);
    berth->scrambled = true;
    berth->aboard = !ship_is_present(&match->world->ships[slot]);
}

uint32_t flight_deck_arrivals_left(const Match *match, uint32_t slot, uint32_t by_triggers)
{
    const CarriedWing *carried = carried_wing_of(match, slot);
    uint32_t left = u32_max(by_triggers, berth_of(match, slot)->aboard);
    bool carrier_is_due = carried->carrier_slot < match->roster->mission.slot_count &&
                          match->mission_slots[carried->carrier_slot].arrivals_left > 0;
    bool can_launch =
        left > 0 &&
        (carrier_is_due || hangar_choose(match->world, carrier_of(match, carried), 0) != NO_PART);
    return can_launch ? left : 0;
}

static bool is_flown_by_a_person(const Match *match, uint32_t slot)
{
    uint32_t seat = match_seat_of(match, slot);
    return seat != NO_SEAT && match->seats[seat].piloted;
}

static bool is_wanted_out(const Match *match, const CarriedWing *carried, const Berth *berth)
{
    return (carrier_of(match, carried)->input.wings_out >> carried->place & 1U) != 0 ||
           (berth->scrambled && !is_flown_by_a_person(match, carried->carrier_slot));
}

// A seat keeps its ship in space, even while an AI pilot is flying it.
static bool may_land(const Match *match, uint32_t slot)
{
    uint32_t seat = match_seat_of(match, slot);
    return seat == NO_SEAT || (seat > 0 && !match->seats[seat].taken);
}

static void look_after_flying(Match *match, const CarriedWing *carried, uint32_t slot)
{
    World *world = match->world;
    const Ship *carrier = carrier_of(match, carried);
    Berth *berth = berth_of(match, slot);
    HomeCall call = is_wanted_out(match, carried, berth) ? HOME_IF_NEEDED : HOME_NOW;
    pilots_call_home(match->pilots, slot, may_land(match, slot) ? call : HOME_NEVER);
    uint32_t hangar = pilots_landing_hangar(match->pilots, slot);
    if (hangar != NO_PART && hangar_can_take_in(world, carrier, hangar, &world->ships[slot])) {
        hangar_take_in(world, carrier, &world->ships[slot]);
        berth->aboard = true;
        berth->has_landed = true;
        berth->work_left = 1;
    }
}

static void mend(const Match *match, const Ship *carrier, Berth *berth)
{
    double turnaround = world_class_of(match->world, carrier)->hangar.turnaround;
    double done =
        carrier->systems[SYSTEM_HANGAR] * TICK_SECONDS / scalar_max(turnaround, TICK_SECONDS);
    berth->work_left = scalar_max(berth->work_left - done, 0);
}

static bool launch(Match *match, const CarriedWing *carried, uint32_t slot, uint32_t hangar)
{
    World *world = match->world;
    const Ship *carrier = carrier_of(match, carried);
    const ShipClass *craft_class = &world->catalogue->classes[world->slots[slot].plan.class_index];
    if (pilots_lane_is_taken(match->pilots, world, carried->carrier_slot) ||
        !hangar_lane_is_clear(world, carrier, hangar, craft_class)) {
        return false;
    }
    Berth *berth = berth_of(match, slot);
    berth->aboard = false;
    ShipHandle home = world_handle_of(world, carrier);
    spawn_from_hangar(match, slot, home, hangar_catapult(world, carrier, hangar, craft_class),
                      berth->has_landed);
    world_refresh_body(world, slot);
    pilots_launch(match->pilots, slot, home, hangar);
    return true;
}

static bool catapult_is_due(const Match *match, const Ship *carrier)
{
    double interval = world_class_of(match->world, carrier)->hangar.launch_interval;
    return match_tick(match) % u32_max(ticks_from_seconds(interval), 1) == 0;
}

// Returns whether the catapult is still free.
static bool run_wing(Match *match, const CarriedWing *carried, bool catapult_is_free)
{
    const Ship *carrier = carrier_of(match, carried);
    uint32_t hangar = hangar_choose(match->world, carrier, carried->place);
    for (uint32_t slot = carried->wing->first_slot; slot < end_slot(carried); slot++) {
        Berth *berth = berth_of(match, slot);
        if (match->world->ships[slot].status == SHIP_FLYING) {
            look_after_flying(match, carried, slot);
        } else if (berth->aboard && hangar != NO_PART) {
            mend(match, carrier, berth);
            if (catapult_is_free && berth->work_left == 0 && is_wanted_out(match, carried, berth)) {
                catapult_is_free = !launch(match, carried, slot, hangar);
            }
        }
    }
    return catapult_is_free;
}

void flight_deck_step(Match *match)
{
    const CarriedWings *all = &match->roster->carried;
    bool catapult_is_free = false;
    for (const CarriedWing *carried = all->wings; carried < all->wings + all->count; carried++) {
        if (carried->place == 0) {
            catapult_is_free = catapult_is_due(match, carrier_of(match, carried));
        }
        catapult_is_free = run_wing(match, carried, catapult_is_free);
    }
}

static DeckReport report_on(const Match *match, const CarriedWing *carried)
{
    DeckReport report = {.wing = carried->wing, .mended = 1};
    for (uint32_t slot = carried->wing->first_slot; slot < end_slot(carried); slot++) {
        const Berth *berth = berth_of(match, slot);
        ShipStatus status = match->world->ships[slot].status;
        if (status == SHIP_FLYING) {
            report.flying++;
            report.returning += pilots_is_homing(match->pilots, slot);
        } else if (berth->aboard) {
            report.ready += berth->work_left == 0;
            report.mending += berth->work_left > 0;
            report.mended = scalar_min(report.mended, 1 - berth->work_left);
        } else {
            report.held |= status == SHIP_ABSENT;
        }
    }
    return report;
}

uint32_t flight_deck_report(const Match *match, uint32_t carrier_slot,
                            DeckReport reports[SHIP_MAX_WINGS])
{
    const CarriedWings *all = &match->roster->carried;
    uint32_t count = 0;
    for (const CarriedWing *carried = all->wings; carried < all->wings + all->count; carried++) {
        if (carried->carrier_slot == carrier_slot) {
            reports[count++] = report_on(match, carried);
        }
    }
    return count;
}

bool flight_deck_validate(const Match *match, Error *error)
{
    for (uint32_t slot = 0; slot < match->roster->slot_count; slot++) {
        const Berth *berth = flight_deck_carries(match, slot) ? berth_of(match, slot) : NULL;
        if (berth && (!scalar_is_share(berth->work_left) ||
                      (berth->aboard && ship_is_present(&match->world->ships[slot])))) {
            return FAIL(error, "ships[%u] is both aboard and in space, or its mending is unsound",
                        slot);
        }
    }
    return true;
}
