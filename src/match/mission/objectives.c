#include "match/mission/objectives.h"

#include "match/mission/objective_progress.h"
#include "match/mission/reachability.h"

static void set_status(Match *match, uint32_t index, ObjectiveStatus status)
{
    if (match->objectives[index].status != status) {
        match->objectives[index].status = status;
        events_add(&match->world->events,
                   (Event){.type = EVENT_OBJECTIVE, .part = index, .code = status});
    }
}

static const Objective *def_of(const Match *match, uint32_t index)
{
    return match->roster->mission.objectives[index].def;
}

static bool is_task(const Match *match, uint32_t index)
{
    return objective_is_task(def_of(match, index)) && !match->objectives[index].called_off;
}

static uint32_t count_tasks(const Match *match, ObjectiveStatus status)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < match->roster->mission.objective_count; i++) {
        count += is_task(match, i) && match->objectives[i].status == status;
    }
    return count;
}

static bool none_has_come(const Match *match, const Selection *ships)
{
    for (uint32_t i = 0; i < ships->count; i++) {
        if (match->world->ships[ships->slots[i]].status != SHIP_ABSENT) {
            return false;
        }
    }
    return !ships->is_players;
}

// Whether ships will come if the players only wait.
static bool arrivals_are_due(const Match *match)
{
    const MissionIndex *mission = &match->roster->mission;
    for (uint32_t i = 0; i < mission->trigger_count; i++) {
        const IndexedTrigger *trigger = &mission->triggers[i];
        bool waits_for_time = trigger->arrivals.count > 0 &&
                              ticks_from_seconds(trigger->def->time) > match_tick(match);
        if (match->triggers[i].prospect == PROSPECT_POSSIBLE &&
            (match->triggers[i].due_tick != 0 || waits_for_time)) {
            return true;
        }
    }
    return false;
}

// An objective stays hidden until one of its ships has come. If the players have nothing else to do
// and nothing to wait for, it is shown anyway, since its text may tell them how to bring that
// about.
static bool waits_for_its_ships(const Match *match, uint32_t index)
{
    const Selection *ships = &match->roster->mission.objectives[index].step.ships;
    return def_of(match, index)->kind != OBJECTIVE_SURVIVE && none_has_come(match, ships) &&
           reachability_any_may_fly(match, ships) &&
           (!is_task(match, index) || count_tasks(match, OBJECTIVE_OPEN) > 0 ||
            arrivals_are_due(match));
}

// A bonus is lost with what it comes after, but a main objective has to open, or nobody could win.
static bool is_called_off(const Match *match, uint32_t index, Gate gate)
{
    const MissionIndex *mission = &match->roster->mission;
    const IndexedStep *step = &mission->objectives[index].step;
    bool is_cut_off =
        gate == GATE_CALLED_OFF || match->objectives[index].prospect == PROSPECT_CALLED_OFF;
    if (is_cut_off || !def_of(match, index)->bonus) {
        return is_cut_off;
    }
    bool follows_a_guard = step->after < mission->objective_count &&
                           match->objectives[step->after].status == OBJECTIVE_OPEN;
    return (gate == GATE_BYPASSED && !follows_a_guard) ||
           (none_has_come(match, &step->ships) && !reachability_any_may_fly(match, &step->ships));
}

// Whether no branch could spare the players an objective that is still hidden.
static bool is_sure_to_open(const MissionIndex *mission, uint32_t index)
{
    for (uint32_t step = index; step != NO_STEP; step = mission_index_step(mission, step)->after) {
        if (mission_index_step(mission, step)->may_be_called_off) {
            return false;
        }
    }
    return !mission->objectives[index].def->bonus;
}

void objectives_open(Match *match)
{
    const MissionIndex *mission = &match->roster->mission;
    for (uint32_t i = 0; i < mission->objective_count; i++) {
        ObjectiveState *state = &match->objectives[i];
        if (state->status != OBJECTIVE_HIDDEN || state->called_off) {
            continue;
        }
        Gate gate = reachability_gate(match, mission->objectives[i].step.after);
        state->called_off = is_called_off(match, i, gate);
        if (!state->called_off && gate != GATE_SHUT && !waits_for_its_ships(match, i) &&
            formula_holds(match, &mission->objectives[i].step.condition)) {
            set_status(match, i, OBJECTIVE_OPEN);
        }
    }
}

void objectives_judge(Match *match)
{
    const MissionIndex *mission = &match->roster->mission;
    for (uint32_t i = 0; i < mission->objective_count; i++) {
        ObjectiveStatus status = (ObjectiveStatus)match->objectives[i].status;
        if (status == OBJECTIVE_OPEN) {
            set_status(match, i, objective_progress_update(match, i));
        } else if (status == OBJECTIVE_HIDDEN && !match->objectives[i].called_off &&
                   is_sure_to_open(mission, i) && objective_progress_is_hopeless(match, i)) {
            set_status(match, i, OBJECTIVE_FAILED);
        }
    }
}

bool objectives_have_failed(const Match *match)
{
    for (uint32_t i = 0; i < match->roster->mission.objective_count; i++) {
        if (!def_of(match, i)->bonus && match->objectives[i].status == OBJECTIVE_FAILED) {
            return true;
        }
    }
    return false;
}

static uint32_t count_unmet_tasks(const Match *match)
{
    return count_tasks(match, OBJECTIVE_HIDDEN) + count_tasks(match, OBJECTIVE_OPEN) +
           count_tasks(match, OBJECTIVE_FAILED);
}

bool objectives_set_a_task(const Match *match)
{
    return count_unmet_tasks(match) + count_tasks(match, OBJECTIVE_MET) > 0;
}

bool objectives_are_met(const Match *match)
{
    return count_unmet_tasks(match) == 0 && count_tasks(match, OBJECTIVE_MET) > 0;
}

void objectives_close(Match *match)
{
    for (uint32_t i = 0; i < match->roster->mission.objective_count; i++) {
        if (objective_lasts_to_the_end(def_of(match, i)) &&
            match->objectives[i].status == OBJECTIVE_OPEN) {
            set_status(match, i, OBJECTIVE_MET);
        }
    }
}

bool objectives_validate(const Match *match, Error *error)
{
    for (uint32_t i = 0; i < match->roster->mission.objective_count; i++) {
        if (match->objectives[i].status >= OBJECTIVE_STATUS_COUNT) {
            return FAIL(error, "objectives[%u] has no such status", i);
        }
    }
    for (uint32_t i = 0; i < match->roster->scenario.variable_count; i++) {
        if (!(fabs(match->variables[i].value) <= VARIABLE_LIMIT)) {
            return FAIL(error, "variables[%u] is out of range", i);
        }
    }
    return true;
}
