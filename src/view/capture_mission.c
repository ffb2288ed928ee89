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

// The parts to disable. Both counts are 0 unless just one of the ships is flying.
static void count_dead_parts(const Match *match, uint32_t index, uint32_t *dead, uint32_t *total)
{
    const World *world = match_world(match);
    const Ship *only = NULL;
    uint32_t flying = 0;
    SlotList list;
    mission_objective_ships(match, index, &list);
    for (uint32_t i = 0; i < list.count; i++) {
        if (world->ships[list.slots[i]].status == SHIP_FLYING) {
            only = &world->ships[list.slots[i]];
            flying++;
        }
    }
    *dead = 0;
    *total = 0;
    if (flying == 1) {
        const Objective *objective = &match_scenario(match)->objectives[index];
        *total = objective->part_count > 0
                     ? objective->part_count
                     : world_class_of(world, only)->system_parts[objective->system];
        *dead = *total - part_mask_count(mission_parts_to_disable(world, objective, only));
    }
}

static void describe_progress(ViewGoal *shown, const Match *match, uint32_t index)
{
    const Objective *objective = &match_scenario(match)->objectives[index];
    const ObjectiveState *goal = mission_objective(match, index);
    uint32_t done = goal->progress;
    uint32_t needed = objective->kind == OBJECTIVE_SURVIVE ? 0 : goal->needed;
    if (objective->kind == OBJECTIVE_DISABLE && needed == 1) {
        count_dead_parts(match, index, &done, &needed);
    }
    char count[VIEW_WORD_SIZE] = "";
    bool is_timed = objective->kind == OBJECTIVE_PERFORM || objective->kind == OBJECTIVE_STAY_NEAR;
    if (objective->kind == OBJECTIVE_SCAN && mission_scan_share(match, index) > 0) {
        text_format(count, sizeof count, "Scan %.0f%%", 100 * mission_scan_share(match, index));
    } else if (is_timed && objective->seconds > 0 && needed > 0) {
        text_format(count, sizeof count, "%u%%", 100 * done / needed);
    } else if (needed > 1) {
        text_format(count, sizeof count, "%u of %u", done, needed);
    }
    char clock[VIEW_WORD_SIZE] = "";
    uint32_t deadline =
        objective->kind == OBJECTIVE_SURVIVE ? goal->needed : ticks_from_seconds(objective->within);
    if (deadline > goal->age) {
        uint32_t seconds = (deadline - goal->age + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
        text_format_duration(clock, sizeof clock, seconds);
    }
    text_format(shown->progress, sizeof shown->progress, "%s%s%s", count,
                *count && *clock ? ", " : "", clock);
}

// A deed that needs a hostile names none, so a player who has flown off is shown the way back.
static void mark_way_to_a_hostile(View *view, const Objective *objective, ViewMark mark)
{
    const ViewShip *own = view_own_ship(view);
    Deed deed = objective->deed;
    if (!own || objective->kind != OBJECTIVE_PERFORM ||
        (deed != DEED_TARGET && deed != DEED_TARGET_PART && deed != DEED_LOCK &&
         deed != DEED_PULSE_HIT)) {
        return;
    }
    ViewShip *nearest = NULL;
    double least = HUGE_VAL;
    for (ViewShip *ship = view->ships; ship < view->ships + view->ship_count; ship++) {
        double range = dvec3_distance(own->current.position, ship->current.position);
        if (view_ship_is_enemy(view, ship) && range < least) {
            least = range;
            nearest = ship;
        }
    }
    if (nearest && !nearest->sensed && mark > nearest->mark) {
        nearest->mark = mark;
    }
}

static void mark_ships(View *view, const Match *match, uint32_t index, ViewMark mark)
{
    const Objective *objective = &match_scenario(match)->objectives[index];
    bool takes_prizes = objective->kind == OBJECTIVE_SCAN || objective->kind == OBJECTIVE_CARRY;
    SlotList list;
    mission_objective_ships(match, index, &list);
    for (uint32_t i = 0; i < list.count && list.count <= MOST_MARKED_SHIPS; i++) {
        ViewShip *ship = &view->ships[list.slots[i]];
        if (ship->is_player || mission_objective_is_done_with(match, index, i) ||
            !(takes_prizes ? view_ship_is_present(ship) : ship->status == SHIP_FLYING)) {
            continue;
        }
        ship->mark = mark > ship->mark ? mark : ship->mark;
        ship->is_cargo |= objective->kind == OBJECTIVE_CARRY;
        if (objective->kind == OBJECTIVE_DISABLE) {
            const World *world = match_world(match);
            PartMask parts =
                mission_parts_to_disable(world, objective, &world->ships[list.slots[i]]);
            FOR_EACH_PART (part, &parts) {
                part_mask_add(&ship->marked_parts, part);
            }
        }
    }
}

bool view_capture_goal(ViewGoal *goal, const Match *match, uint32_t index)
{
    const Objective *objective = &match_scenario(match)->objectives[index];
    ObjectiveStatus status = mission_objective(match, index)->status;
    *goal = (ViewGoal){.bonus = objective->bonus, .state = capture_goal_state(status)};
    text_copy_printable(goal->text, sizeof goal->text, objective->text);
    if (status == OBJECTIVE_OPEN) {
        describe_progress(goal, match, index);
        goal->place_radius =
            mission_objective_place(match, index, &goal->place) ? objective->place.radius : 0;
    }
    return status != OBJECTIVE_HIDDEN;
}

static void add_goal(View *view, const Match *match, uint32_t index)
{
    ViewGoal *shown = &view->report.goals[view->report.goal_count++];
    view_capture_goal(shown, match, index);
    if (shown->state == VIEW_GOAL_OPEN) {
        mark_way_to_a_hostile(view, &match_scenario(match)->objectives[index],
                              view_goal_mark(shown));
        mark_ships(view, match, index, view_goal_mark(shown));
    }
}

static void mark_wards(View *view, const Match *match, uint32_t index)
{
    ObjectiveKind kind = match_scenario(match)->objectives[index].kind;
    if (mission_objective(match, index)->status != OBJECTIVE_OPEN ||
        (kind != OBJECTIVE_ESCORT && kind != OBJECTIVE_SURVIVE)) {
        return;
    }
    SlotList list;
    mission_objective_ships(match, index, &list);
    for (uint32_t i = 0; i < list.count; i++) {
        view->ships[list.slots[i]].is_ward = !view->ships[list.slots[i]].is_player;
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
        mark_wards(view, match, i);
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
        view->ships[i].is_ward = false;
        view->ships[i].marked_parts = (PartMask){{0}};
        view->ships[i].is_cargo = false;
    }
    report->has_mission = mission_objective_count(match) > 0;
    if (report->has_mission) {
        capture_goals(view, match);
    }
}
