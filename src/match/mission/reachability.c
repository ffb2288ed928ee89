#include "match/mission/reachability.h"

#include "match/flight_deck.h"
#include "match/mission/conditions.h"

uint32_t reachability_arrivals_left(const Match *match, uint32_t slot)
{
    uint32_t left =
        slot < match->roster->mission.slot_count ? match->mission_slots[slot].arrivals_left : 0;
    return flight_deck_carries(match, slot) ? flight_deck_arrivals_left(match, slot, left) : left;
}

bool reachability_may_come(const Match *match, uint32_t slot)
{
    bool respawns =
        match->roster->slots[slot].seat != NO_SEAT && match->setup.rules.respawn_delay > 0;
    return respawns || reachability_arrivals_left(match, slot) > 0;
}

static bool any_may(const Match *match, const Selection *ships, bool counts_surrendered)
{
    for (uint32_t i = 0; i < ships->count; i++) {
        const Ship *ship = &match->world->ships[ships->slots[i]];
        if ((counts_surrendered ? ship_is_present(ship) : ship->status == SHIP_FLYING) ||
            reachability_may_come(match, ships->slots[i])) {
            return true;
        }
    }
    return ships->is_players;
}

bool reachability_any_may_be_present(const Match *match, const Selection *ships)
{
    return any_may(match, ships, true);
}

bool reachability_any_may_fly(const Match *match, const Selection *ships)
{
    return any_may(match, ships, false);
}

// Of a step that is not done.
static Prospect prospect_of(const Match *match, uint32_t step)
{
    const MissionIndex *mission = &match->roster->mission;
    if (step >= mission->objective_count) {
        return (Prospect)match->triggers[step - mission->objective_count].prospect;
    }
    const ObjectiveState *state = &match->objectives[step];
    if (state->called_off || state->prospect != PROSPECT_POSSIBLE) {
        return state->called_off ? PROSPECT_CALLED_OFF : (Prospect)state->prospect;
    }
    bool is_endless = state->status == OBJECTIVE_OPEN &&
                      objective_lasts_to_the_end(mission->objectives[step].def);
    return state->status == OBJECTIVE_FAILED || is_endless ? PROSPECT_IMPOSSIBLE
                                                           : PROSPECT_POSSIBLE;
}

bool reachability_step_may_be_done(const Match *match, uint32_t step)
{
    return conditions_step_is_done(match, step) || prospect_of(match, step) == PROSPECT_POSSIBLE;
}

Gate reachability_gate(const Match *match, uint32_t after)
{
    Gate gate = GATE_OPEN;
    for (uint32_t step = after; step != NO_STEP && !conditions_step_is_done(match, step);
         step = mission_index_step(&match->roster->mission, step)->after) {
        Prospect prospect = prospect_of(match, step);
        if (prospect != PROSPECT_IMPOSSIBLE) {
            return prospect == PROSPECT_POSSIBLE ? GATE_SHUT : GATE_CALLED_OFF;
        }
        gate = GATE_BYPASSED;
    }
    return gate;
}
