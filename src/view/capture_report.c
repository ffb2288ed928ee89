#include "core/assert.h"
#include "view/capture_steps.h"

typedef struct TeamPaint {
    const char *name;
    vec3s colour;
} TeamPaint;

// A team named after one of these gets it. Any other takes the next that is free.
static const TeamPaint TEAM_PAINTS[] = {
    {"blue", {{0.04F, 0.32F, 1.00F}}},   {"red", {{1.00F, 0.09F, 0.03F}}},
    {"green", {{0.08F, 0.75F, 0.12F}}},  {"gold", {{1.00F, 0.62F, 0.03F}}},
    {"purple", {{0.45F, 0.10F, 0.95F}}}, {"cyan", {{0.03F, 0.80F, 0.80F}}},
    {"orange", {{1.00F, 0.28F, 0.02F}}}, {"pink", {{1.00F, 0.22F, 0.55F}}},
};

#define NEUTRAL_PAINT ((vec3s){{0.55F, 0.52F, 0.42F}})

static const Match *confirmed_match(const ViewSource *source)
{
    return source->confirmed ? source->confirmed : source->match;
}

static void paint_teams(ViewReport *report, const Match *match)
{
    bool taken[COUNT_OF(TEAM_PAINTS)] = {false};
    bool painted[VIEW_MAX_TEAMS] = {false};
    for (uint32_t team = 1; team < report->team_count; team++) {
        for (size_t i = 0; i < COUNT_OF(TEAM_PAINTS); i++) {
            if (text_equal_but_for_case(match_team_name(match, (uint16_t)team),
                                        TEAM_PAINTS[i].name)) {
                report->teams[team].colour = TEAM_PAINTS[i].colour;
                taken[i] = true;
                painted[team] = true;
            }
        }
    }
    size_t next = 0;
    for (uint32_t team = 1; team < report->team_count; team++) {
        while (next < COUNT_OF(TEAM_PAINTS) && taken[next]) {
            next++;
        }
        if (!painted[team]) {
            report->teams[team].colour = TEAM_PAINTS[next++ % COUNT_OF(TEAM_PAINTS)].colour;
        }
    }
    report->teams[TEAM_NEUTRAL].colour = NEUTRAL_PAINT;
}

void capture_teams(View *view, const ViewSource *source)
{
    const Match *match = confirmed_match(source);
    const World *world = match_world(match);
    ViewReport *report = &view->report;
    report->team_count = u32_min(match_team_count(match), VIEW_MAX_TEAMS);
    for (uint32_t team = 0; team < report->team_count; team++) {
        report->teams[team] = (ViewTeam){.score = (int32_t)match_team_score(match, (uint16_t)team)};
        capture_title(report->teams[team].name, match_team_name(match, (uint16_t)team));
    }
    paint_teams(report, match);
    for (uint32_t i = 0; i < world->ship_count; i++) {
        const Ship *ship = &world->ships[i];
        if (ship->status != SHIP_ABSENT && ship->team < report->team_count &&
            world_class_of(world, ship)->role != ROLE_SCENERY) {
            report->teams[ship->team].flying += ship->status == SHIP_FLYING;
            report->teams[ship->team].lost += ship->status != SHIP_FLYING;
        }
    }
}

static ViewOutcome outcome_for(const Match *match, uint16_t own_team)
{
    if (match_outcome(match) == OUTCOME_LOST) {
        return VIEW_DEFEAT;
    }
    if (match_outcome(match) != OUTCOME_WON) {
        return match_outcome(match) == OUTCOME_OPEN ? VIEW_UNDECIDED : VIEW_DRAW;
    }
    if (own_team == TEAM_NEUTRAL) {
        return VIEW_DECIDED;
    }
    return match_winner(match) == own_team ? VIEW_VICTORY : VIEW_DEFEAT;
}

static void capture_goal(ViewReport *report, const MatchRules *rules)
{
    ViewGoal *goal = &report->goals[0];
    report->scored = rules->mode != MODE_CO_OP;
    report->goal_count = 1;
    goal->state = report->outcome == VIEW_VICTORY  ? VIEW_GOAL_MET
                  : report->outcome == VIEW_DEFEAT ? VIEW_GOAL_FAILED
                                                   : VIEW_GOAL_OPEN;
    if (report->scored && rules->kill_limit > 0) {
        text_format(goal->text, sizeof goal->text, "Be first to %u kills", rules->kill_limit);
    } else if (report->scored) {
        text_copy(goal->text, sizeof goal->text, "Have the most kills when time runs out");
    } else if (report->team_count > 2 && report->own_team != TEAM_NEUTRAL) {
        text_copy(goal->text, sizeof goal->text, "Destroy or drive off every hostile");
    } else {
        report->goal_count = 0;
    }
}

static void capture_players(View *view, const ViewSource *source)
{
    const Match *match = confirmed_match(source);
    ViewReport *report = &view->report;
    report->player_count = 0;
    for (uint32_t i = 0; i < match_seat_count(match); i++) {
        const Seat *seat = match_seat(match, i);
        const ViewShip *ship = &view->ships[seat->slot];
        if (!ship->is_player && (ship->status == SHIP_ABSENT || !report->scored)) {
            continue;
        }
        ViewPlayer *player = &report->players[report->player_count++];
        *player = (ViewPlayer){.ship = ship->handle,
                               .team = seat->team,
                               .kills = seat->kills,
                               .deaths = seat->deaths,
                               .is_viewer = i == source->seat};
        text_copy(player->name, sizeof player->name, ship->name);
        if (match_setup(match)->rules.mode == MODE_FREE_FOR_ALL && seat->team < VIEW_MAX_TEAMS) {
            text_copy(report->teams[seat->team].name, VIEW_NAME_SIZE, ship->name);
        }
    }
}

static bool is_wingman(const View *view, const ViewShip *own, const ViewShip *ship)
{
    return ship != own && ship->team == view->report.own_team && ship->status != SHIP_ABSENT &&
           (ship->pilot.present || ship->is_player) && view_model_of(view, ship)->top_speed > 0;
}

// Lost ships are listed only while they leave room, so that reinforcements can be given orders.
static void capture_wingmen(View *view, const ViewShip *own)
{
    ViewReport *report = &view->report;
    uint32_t total = 0;
    for (uint32_t i = 0; i < view->ship_count && total <= VIEW_MAX_WINGMEN; i++) {
        total += is_wingman(view, own, &view->ships[i]) ? 1 : 0;
    }
    for (int pass = 0; pass < 2; pass++) {
        bool of_own_wing = pass == 0;
        for (uint32_t i = 0; i < view->ship_count && report->wingman_count < VIEW_MAX_WINGMEN;
             i++) {
            const ViewShip *ship = &view->ships[i];
            if (is_wingman(view, own, ship) && (ship->wing == own->wing) == of_own_wing &&
                (total <= VIEW_MAX_WINGMEN || ship->status == SHIP_FLYING)) {
                report->wingmen[report->wingman_count++] = i;
            }
        }
    }
}

void capture_report(View *view, const ViewSource *source)
{
    const Match *match = confirmed_match(source);
    const Seat *seat = capture_viewer(source) ? match_seat(source->match, source->seat) : NULL;
    ViewReport *report = &view->report;
    text_copy_printable(report->title, sizeof report->title, match_scenario(match)->title);
    report->own_team = seat ? seat->team : TEAM_NEUTRAL;
    report->outcome = outcome_for(match, report->own_team);
    report->winner = match_winner(match);
    report->seconds_left =
        scalar_max((double)match_tick_limit(match) - view->tick, 0) * TICK_SECONDS;
    report->respawn_in =
        seat ? scalar_max((double)seat->arrival_tick - view->tick, 0) * TICK_SECONDS : 0;
    capture_goal(report, &match_setup(match)->rules);
    capture_mission(view, source);
    capture_players(view, source);
    report->wingman_count = 0;
    if (report->own_team != TEAM_NEUTRAL) {
        capture_wingmen(view, view_find_ship(view, view->cockpit.ship));
    }
}
