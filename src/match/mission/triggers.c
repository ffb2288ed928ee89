#include "match/mission/triggers.h"

#include "match/flight_deck.h"
#include "match/mission/conditions.h"
#include "match/mission/reachability.h"
#include "match/mission/standing_orders.h"
#include "match/mission/trigger_effects.h"
#include "match/placement.h"
#include "match/spawn.h"

static const uint64_t ARRIVAL_STREAM = 0xA222ULL << 48U; // plus the tick

static bool ships_are_as_asked(const Match *match, const IndexedTrigger *trigger)
{
    const Trigger *def = trigger->def;
    SlotList list;
    conditions_select(match, &trigger->step.ships, &list);
    bool there = def->place.radius == 0;
    uint32_t left = 0;
    for (uint32_t i = 0; i < list.count; i++) {
        const Ship *ship = &match->world->ships[list.slots[i]];
        bool flying = ship->status == SHIP_FLYING;
        there =
            there || (flying && conditions_is_at(match, ship, &def->place, &trigger->step.near));

        // Ships that have yet to come are not beaten, but endless waves must start from nothing.
        left += flying || (ship->status == SHIP_ABSENT && !def->repeat &&
                           reachability_arrivals_left(match, list.slots[i]) > 0);
    }
    return there && (def->left < 0 || left <= (uint32_t)def->left) &&
           (def->hull >= 1 || conditions_any_is_hurt(match, &trigger->step.ships, def->hull));
}

static bool conditions_hold(const Match *match, const IndexedTrigger *trigger)
{
    uint32_t after = trigger->step.after;
    return match_tick(match) >= ticks_from_seconds(trigger->def->time) &&
           (after == NO_STEP || conditions_step_is_done(match, after)) &&
           ships_are_as_asked(match, trigger) && formula_holds(match, &trigger->step.condition);
}

static void bring_ships(Match *match, const Selection *arrivals, uint32_t wave)
{
    World *world = match->world;
    Random random = random_seeded(match->setup.seed, ARRIVAL_STREAM + match_tick(match));
    for (uint32_t i = 0; i < arrivals->count; i++) {
        uint32_t slot = arrivals->slots[i];
        if (!mission_index_comes_in_wave(&match->roster->mission, slot, wave)) {
            continue;
        }
        if (flight_deck_carries(match, slot)) {
            flight_deck_scramble(match, slot);
        } else if (world->ships[slot].status != SHIP_FLYING) {
            double radius =
                world->catalogue->classes[world->slots[slot].plan.class_index].compound.radius;
            const Body *home = &match->roster->slots[slot].home;
            spawn_as_written(match, slot, placement_find_gap(world, slot, home, radius, &random));
        }
    }
    if (arrivals->count > 0) {
        world_refresh(world);
    }
}

// Once the outcome is settled, a trigger can still give the reason for it.
static bool decides(const Match *match, const Trigger *def)
{
    const MatchResult *result = &match->result;
    bool open = result->outcome == OUTCOME_OPEN;
    bool won = result->outcome == OUTCOME_WON && result->winner == match->roster->players_team;
    bool lost = !open && !won && result->outcome != OUTCOME_DRAWN;
    return result->decided_by == 0 &&
           ((def->win[0] != '\0' && (open || won)) || (def->lose[0] != '\0' && (open || lost)));
}

static void fire(Match *match, uint32_t index)
{
    const IndexedTrigger *trigger = &match->roster->mission.triggers[index];
    TriggerState *state = &match->triggers[index];
    state->due_tick = 0;
    state->firings++;
    bring_ships(match, &trigger->arrivals, state->firings);
    standing_orders_give(match, index);
    formula_assign(match, &trigger->assignments);
    if (match->result.outcome == OUTCOME_OPEN) {
        trigger_effects_apply(match, trigger);
    }
    if (decides(match, trigger->def)) {
        match->result.decided_by = index + 1;
    }
    if (trigger->def->say[0] != '\0') {
        events_add(&match->world->events, (Event){.type = EVENT_MESSAGE, .part = index});
    }
}

static bool can_still_fire(const Match *match, uint32_t index)
{
    const IndexedTrigger *trigger = &match->roster->mission.triggers[index];
    return (trigger->def->repeat || match->triggers[index].firings == 0) &&
           !conditions_step_is_done(match, trigger->unless) &&
           !conditions_is_about_nobody(&trigger->step);
}

void triggers_fire(Match *match)
{
    const MissionIndex *mission = &match->roster->mission;
    uint32_t next_tick = match_tick(match) + 1;
    for (uint32_t i = 0; i < mission->trigger_count; i++) {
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

// A trigger that was already counting down belongs to the middle of the mission, and so does one
// that would bring ships or mark a checkpoint.
void triggers_speak_last_lines(Match *match)
{
    const MissionIndex *mission = &match->roster->mission;
    for (bool spoke = true; spoke;) {
        spoke = false;
        for (uint32_t i = 0; i < mission->trigger_count; i++) {
            const IndexedTrigger *trigger = &mission->triggers[i];
            if (!trigger->def->repeat && trigger->arrivals.count == 0 &&
                !trigger->def->checkpoint && match->triggers[i].due_tick == 0 &&
                can_still_fire(match, i) && conditions_hold(match, trigger)) {
                fire(match, i);
                spoke = true;
            }
        }
    }
}
