#include "match/mission/prospects.h"

#include "match/mission/cargo.h"
#include "match/mission/conditions.h"
#include "match/mission/reachability.h"

static bool conditions_may_hold(const Match *match, const IndexedTrigger *trigger)
{
    const IndexedStep *step = &trigger->step;
    const Trigger *def = trigger->def;
    if ((step->after != NO_STEP && !reachability_step_may_be_done(match, step->after)) ||
        !formula_may_hold(match, &step->condition)) {
        return false;
    }
    bool has_somewhere =
        def->place.near[0] == '\0' || reachability_any_may_be_present(match, &step->near);
    if (def->place.radius > 0 &&
        !(has_somewhere && reachability_any_may_fly(match, &step->ships))) {
        return false;
    }
    return def->hull >= 1 || reachability_any_may_be_present(match, &step->ships) ||
           conditions_any_is_hurt(match, &step->ships, def->hull);
}

static void expect_arrivals(Match *match, uint32_t index)
{
    const MissionIndex *mission = &match->roster->mission;
    const IndexedTrigger *trigger = &mission->triggers[index];
    for (uint32_t i = 0; i < trigger->arrivals.count; i++) {
        uint32_t slot = trigger->arrivals.slots[i];
        if (mission_index_comes_in_wave(mission, slot, trigger->def->repeat ? UINT32_MAX : 1)) {
            uint16_t *left = &match->mission_slots[slot].arrivals_left;
            *left = trigger->def->repeat ? ENDLESS_ARRIVALS
                                         : (uint16_t)u32_min(*left + 1U, ENDLESS_ARRIVALS);
        }
    }
}

static void rule_out_everything(Match *match)
{
    const MissionIndex *mission = &match->roster->mission;
    for (uint32_t i = 0; i < mission->trigger_count; i++) {
        const IndexedTrigger *trigger = &mission->triggers[i];
        bool is_called_off = conditions_step_is_done(match, trigger->unless) ||
                             conditions_is_about_nobody(&trigger->step);
        match->triggers[i].prospect = is_called_off ? PROSPECT_CALLED_OFF : PROSPECT_IMPOSSIBLE;
        for (uint32_t j = 0; j < trigger->arrivals.count; j++) {
            match->mission_slots[trigger->arrivals.slots[j]].arrivals_left = 0;
        }
    }
    for (uint32_t i = 0; i < mission->objective_count; i++) {
        match->objectives[i].prospect = PROSPECT_CALLED_OFF;
    }
    for (uint32_t slot = 0; slot < mission->slot_count && mission->has_cargo; slot++) {
        if (mission->slots[slot].carrier != NO_CARRIER) {
            match->mission_slots[slot].arrivals_left = 0;
        }
    }
}

static bool admit_objectives(Match *match)
{
    const MissionIndex *mission = &match->roster->mission;
    bool admitted = false;
    for (uint32_t i = 0; i < mission->objective_count; i++) {
        const IndexedObjective *objective = &mission->objectives[i];
        ObjectiveState *state = &match->objectives[i];
        if (state->prospect == PROSPECT_POSSIBLE ||
            (state->status == OBJECTIVE_HIDDEN &&
             (conditions_is_about_nobody(&objective->step) ||
              !formula_may_hold(match, &objective->step.condition)))) {
            continue;
        }
        bool may_be_met = formula_may_hold(match, &objective->goal);
        state->prospect = may_be_met ? PROSPECT_POSSIBLE : PROSPECT_IMPOSSIBLE;
        admitted |= may_be_met;
    }
    return admitted;
}

static bool admit_triggers(Match *match)
{
    const MissionIndex *mission = &match->roster->mission;
    bool admitted = false;
    for (uint32_t i = 0; i < mission->trigger_count; i++) {
        TriggerState *state = &match->triggers[i];
        bool is_spent = state->firings > 0 && !mission->triggers[i].def->repeat;
        if (state->prospect == PROSPECT_IMPOSSIBLE && !is_spent &&
            (state->due_tick != 0 || conditions_may_hold(match, &mission->triggers[i]))) {
            state->prospect = PROSPECT_POSSIBLE;
            expect_arrivals(match, i);
            admitted = true;
        }
    }
    return admitted;
}

static bool admit_cargo(Match *match)
{
    const MissionIndex *mission = &match->roster->mission;
    bool admitted = false;
    for (uint32_t slot = 0; slot < mission->slot_count && mission->has_cargo; slot++) {
        if (match->mission_slots[slot].arrivals_left == 0 && cargo_may_appear(match, slot)) {
            match->mission_slots[slot].arrivals_left = 1;
            admitted = true;
        }
    }
    return admitted;
}

// Everything starts as impossible and is admitted once what it needs has been, so that steps which
// only wait for one another stay impossible.
void prospects_update(Match *match)
{
    rule_out_everything(match);
    for (bool admitted = true; admitted;) {
        admitted = admit_objectives(match);
        admitted |= admit_triggers(match);
        admitted |= admit_cargo(match);
    }
    const MissionIndex *mission = &match->roster->mission;
    for (uint32_t i = 0; i < mission->trigger_count; i++) {
        TriggerState *state = &match->triggers[i];
        if (state->prospect == PROSPECT_IMPOSSIBLE && state->firings == 0 &&
            !formula_may_hold(match, &mission->triggers[i].step.condition)) {
            state->prospect = PROSPECT_CALLED_OFF;
        }
    }
}
