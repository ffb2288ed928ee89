#include "tools/lab/stand_in.h"

#include "match/mission/mission.h"

StandIn stand_in_make(const Match *match, const char *pilot)
{
    if (text_equal(pilot, PILOT_NONE) || match_seat_count(match) == 0) {
        return (StandIn){0};
    }
    const AiDefinitions *ai = &match_definitions(match)->ai;
    PilotsSetup setup = {ai, match_setup(match)->seed, DIFFICULTY_NORMAL, .silent = true};
    StandIn stand_in = {pilots_create(match_world(match), &setup), ai_find_profile(ai, pilot),
                        NO_SHIP};
    ASSERT(stand_in.profile != NO_PROFILE);
    return stand_in;
}

void stand_in_free(StandIn *stand_in)
{
    if (stand_in->pilots) {
        pilots_destroy(stand_in->pilots);
    }
    *stand_in = (StandIn){0};
}

static ShipInput fly(StandIn *stand_in, const Match *match)
{
    // Silent pilots change none of the state that this copy shares: they only query its caches.
    World world = *match_world(match);
    const Ship *ship = match_ship_of_seat(match, 0);
    uint32_t slot = world_index_of(&world, ship);
    if (ship->status != SHIP_FLYING) {
        return (ShipInput){.buttons = BUTTON_TAKE_OVER};
    }
    if (stand_in->ship != world_handle_of(&world, ship)) {
        stand_in->ship = world_handle_of(&world, ship);
        pilots_seat(stand_in->pilots, &world, slot,
                    &(Seating){.profile = stand_in->profile, .morale = MORALE_OF_PROFILE});
    }
    if (match_tick(match) % TICKS_PER_SECOND == 1) {
        mission_brief_pilot(match, stand_in->pilots, slot);
    }
    pilots_observe(stand_in->pilots, &world);
    return pilots_fly(stand_in->pilots, &world, slot);
}

Frame stand_in_frame(StandIn *stand_in, const Match *match)
{
    Frame frame = {.piloted = {match_seat_count(match) > 0}};
    if (stand_in->pilots) {
        frame.inputs[0] = fly(stand_in, match);
    }
    return frame;
}
