#include "match/mission/mission.h"
#include "view/capture_steps.h"

enum {
    MOST_MARKED_SHIPS = 8 // an objective about more is about a crowd, and marks none
};

ViewGoalState capture_goal_state(uint32_t status)
{
    return status == OBJECTIVE_MET      ? VIEW_GOAL_MET
           : status == OBJECTIVE_FAILED ? VIEW_GOAL_FAILED
                                        : VIEW_GOAL_OPEN;
}

static void describe_progress(ViewGoal *shown, const Objective *objective,
                              const ObjectiveState *goal)
{
    uint32_t deadline =
        objective->kind == OBJECTIVE_SURVIVE ? goal->needed : ticks_from_seconds(objective->within);
    if (deadline > goal->age) {
        uint32_t seconds = (deadline - goal->age + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
        text_format_duration(shown->progress, sizeof shown->progress, seconds);
    } else if (objective->kind == OBJECTIVE_PERFORM && objective->seconds > 0 && goal->needed > 0) {
        text_format(shown->progress, sizeof shown->progress, "%u%%",
                    100 * goal->progress / goal->needed);
    } else if (goal->needed > 1) {
        text_format(shown->progress, sizeof shown->progress, "%u of %u", goal->progress,
                    goal->needed);
    }
}

static void mark_ships(View *view, const Match *match, uint32_t index, ViewMark mark)
{
    SlotList list;
    mission_objective_ships(match, index, &list);
    for (uint32_t i = 0; i < list.count && list.count <= MOST_MARKED_SHIPS; i++) {
        ViewShip *ship = &view->ships[list.slots[i]];
        if (!ship->is_player && ship->status == SHIP_FLYING && mark > ship->mark) {
            ship->mark = mark;
        }
    }
}

static void add_goal(View *view, const Match *match, uint32_t index)
{
    const Objective *objective = &match_scenario(match)->objectives[index];
    const ObjectiveState *goal = mission_objective(match, index);
    ViewGoal *shown = &view->report.goals[view->report.goal_count++];
    *shown = (ViewGoal){.bonus = objective->bonus};
    text_copy_printable(shown->text, sizeof shown->text, objective->text);
    if (goal->status != OBJECTIVE_OPEN) {
        shown->state = capture_goal_state(goal->status);
        return;
    }
    describe_progress(shown, objective, goal);
    mark_ships(view, match, index, view_goal_mark(shown));
    if (mission_objective_place(match, index, &shown->place)) {
        shown->place_radius = objective->place.radius;
    }
}

static void capture_goals(View *view, const Match *match)
{
    uint32_t known = 0;
    for (uint32_t i = 0; i < mission_objective_count(match); i++) {
        known += mission_objective(match, i)->status != OBJECTIVE_HIDDEN ? 1 : 0;
    }
    view->report.goal_count = 0;
    for (uint32_t i = 0; i < mission_objective_count(match); i++) {
        ObjectiveStatus status = mission_objective(match, i)->status;
        if (status >= OBJECTIVE_MET && known > VIEW_MAX_GOALS) {
            known--;
        } else if (status != OBJECTIVE_HIDDEN && view->report.goal_count < VIEW_MAX_GOALS) {
            add_goal(view, match, i);
        }
    }
}

void capture_mission(View *view, const ViewSource *source)
{
    const Match *match = source->match;
    ViewReport *report = &view->report;
    report->arena_radius = match_scenario(match)->arena;
    report->wave = mission_wave(match);
    report->take_over_in = mission_leaderless_seconds_left(match);
    report->can_take_over = capture_viewer(source) && match_next_ship_for(match, source->seat);
    for (uint32_t i = 0; i < view->ship_count; i++) {
        view->ships[i].mark = VIEW_MARK_NONE;
    }
    report->has_mission = mission_objective_count(match) > 0;
    if (report->has_mission) {
        capture_goals(view, match);
    }
}
