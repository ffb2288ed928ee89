// What a match can be asked.
#include <float.h>

#include "match/match_state.h"

// A big ship is chosen unasked only when no small one is left.
static const double BIG_SHIP_HANDICAP = 1e12;

const World *match_world(const Match *match)
{
    return match->world;
}

const Pilots *match_pilots(const Match *match)
{
    return match->pilots;
}

const MatchSetup *match_setup(const Match *match)
{
    return &match->setup;
}

const Definitions *match_definitions(const Match *match)
{
    return match->setup.definitions;
}

const Definitions *match_first_definitions(const Match *match)
{
    return match->roster->definitions;
}

const Scenario *match_scenario(const Match *match)
{
    return match->setup.scenario;
}

uint32_t match_tick(const Match *match)
{
    return match->world->clock.tick;
}

Outcome match_outcome(const Match *match)
{
    return (Outcome)match->result.outcome;
}

uint16_t match_winner(const Match *match)
{
    return match->result.winner;
}

uint16_t match_players_team(const Match *match)
{
    return match->roster->players_team;
}

uint32_t match_team_count(const Match *match)
{
    return match->roster->team_count;
}

const char *match_team_name(const Match *match, uint16_t team)
{
    ASSERT(team < match->roster->team_count);
    return match->roster->teams[team];
}

static const RosterSlot *roster_slot_of(const Match *match, uint32_t slot)
{
    ASSERT(slot < match->roster->slot_count);
    return &match->roster->slots[slot];
}

const char *match_ship_id(const Match *match, uint32_t slot)
{
    return roster_slot_of(match, slot)->id;
}

const Ship *match_find_ship(const Match *match, const char *id)
{
    for (uint32_t slot = 0; slot < match->roster->slot_count; slot++) {
        if (text_equal(match->roster->slots[slot].id, id)) {
            return &match->world->ships[slot];
        }
    }
    return NULL;
}

const ScenarioShip *match_entry_of(const Match *match, uint32_t slot)
{
    return roster_slot_of(match, slot)->squad->entry;
}

uint32_t match_wing_count(const Match *match)
{
    return match->roster->lineup.ship_count;
}

const Wing *match_wing_of(const Match *match, uint32_t slot)
{
    return &roster_slot_of(match, slot)->squad->wing;
}

uint32_t match_seat_count(const Match *match)
{
    return match->roster->seat_count;
}

const Seat *match_seat(const Match *match, uint32_t seat)
{
    ASSERT(seat < match->roster->seat_count);
    return &match->seats[seat];
}

const Ship *match_ship_of_seat(const Match *match, uint32_t seat)
{
    return &match->world->ships[match_seat(match, seat)->slot];
}

uint32_t match_seat_of(const Match *match, uint32_t slot)
{
    for (uint32_t seat = 0; seat < match->roster->seat_count; seat++) {
        if (match->seats[seat].slot == slot) {
            return seat;
        }
    }
    return NO_SEAT;
}

uint32_t match_first_seat_of(const Match *match, uint32_t slot)
{
    return roster_slot_of(match, slot)->seat;
}

uint32_t match_tick_limit(const Match *match)
{
    double chosen = match->setup.rules.time_limit;
    return ticks_from_seconds(chosen > 0 ? chosen : match->setup.scenario->time_limit);
}

uint32_t match_team_score(const Match *match, uint16_t team)
{
    uint32_t score = 0;
    for (uint32_t i = 0; i < match->roster->seat_count; i++) {
        score += match->seats[i].team == team ? match->seats[i].kills : 0;
    }
    return score;
}

bool match_offers_class(const ShipClass *ship_class)
{
    return ship_class_is_small(ship_class) && ship_class->flight.top_speed > 0;
}

bool match_can_take_over(const Match *match, uint32_t seat, uint32_t slot)
{
    const Ship *ship = &match->world->ships[slot];
    uint32_t holder = match_seat_of(match, slot);
    bool is_free = holder == NO_SEAT || (holder != seat && !match->seats[holder].taken);
    return match->setup.rules.mode == MODE_CO_OP && is_free && ship->status == SHIP_FLYING &&
           ship->team == match->seats[seat].team && match->roster->slots[slot].squad->profile;
}

const Ship *match_next_ship_for(const Match *match, uint32_t seat)
{
    const World *world = match->world;
    DVec3 from = match_ship_of_seat(match, seat)->body.position;
    const Ship *nearest = NULL;
    double least = DBL_MAX;
    for (uint32_t slot = 0; slot < world->ship_count; slot++) {
        const Ship *ship = &world->ships[slot];
        double score = dvec3_distance_squared(from, ship->body.position) +
                       (ship_class_is_small(world_class_of(world, ship)) ? 0 : BIG_SHIP_HANDICAP);
        if (score < least && match_can_take_over(match, seat, slot)) {
            nearest = ship;
            least = score;
        }
    }
    return nearest;
}
