// The debriefing after a chapter, and the way on to the next.
#include "game/campaign_path.h"
#include "ui/screens/battle_widgets.h"
#include "ui/screens/career/career_widgets.h"
#include "ui/screens/career/debrief_panels.h"
#include "ui/screens/screen_list.h"
#include "ui/shell.h"
#include "ui/toolkit/widgets.h"

#define WINGMEN_WIDTH 340.0F
#define OBJECTIVES_SHARE 0.46F
#define COLUMN_GAP 32.0F
#define FIGURES_HEIGHT 80.0F

typedef struct DebriefingScreen {
    uint32_t ticks;
    float scroll;
    float wingmen_scroll;
} DebriefingScreen;

// `scenario` belongs to the match, which this ends.
static void return_to_campaign(Screens *screens, Battle *battle, const Scenario *scenario,
                               const Scenario *next)
{
    char campaign[NAME_SIZE];
    char briefing[NAME_SIZE];
    text_copy(campaign, sizeof campaign, scenario->chapter.campaign);
    text_copy(briefing, sizeof briefing, next ? next->name : "");
    title_screen_open(screens, battle);
    screens_push(screens, &SINGLE_PLAYER_SCREEN);
    campaign_screen_open(screens, campaign);
    if (next) {
        briefing_screen_open(screens, briefing);
    }
}

static void run_solo_buttons(Ui *ui, Screens *screens, const Content *content, Battle *battle,
                             Rect row, const Scenario *scenario, bool won)
{
    const Scenario *next = won ? campaign_path_after(content, battle->progress, scenario) : NULL;
    // As on the result screen, Enter does the first thing wherever the pointer has come to rest.
    bool first = ui->focus->by_pointer && ui_take(ui, UI_ACCEPT);
    const char *onward = next ? "Next mission" : "Continue";
    bool can_resume = battle_can_resume(battle);
    const char *retry = can_resume ? "From checkpoint" : "Fly again";
    first |= ui_main_button(ui, rect_cut_left(&row, 320, UI_PADDING), won ? onward : retry);
    bool again = (won || can_resume) && ui_button(ui, rect_cut_left(&row, 200, UI_PADDING),
                                                  won ? "Fly again" : "From the start");
    bool leaving =
        ui_button(ui, rect_cut_left(&row, 200, UI_PADDING), "All missions") || ui_take(ui, UI_BACK);
    if (!won && campaign_may_skip(battle->progress, scenario) &&
        ui_button(ui, rect_cut_left(&row, 240, 0), "Skip this mission")) {
        progress_skip(battle->progress, scenario->name);
        leaving = true;
    }
    if (again && battle->debrief.consequence == CONSEQUENCE_KEPT) {
        return_to_campaign(screens, battle, scenario, scenario); // the same crew cannot fly again
    } else if (again) {
        battle_retry(battle);
    } else if (first && !won) {
        battle_try_again(battle);
    } else if (first || leaving) {
        return_to_campaign(screens, battle, scenario, first ? next : NULL);
    }
}

static void run_account(Ui *ui, Rect page, const Bindings *bindings, const Debrief *debrief,
                        const Match *match, const char *verdict, DebriefingScreen *screen)
{
    const FlightReport *report = &debrief->report;
    const Scenario *scenario = match_scenario(match);
    if (report->wingman_count > 0 || debrief->news[0]) {
        debrief_panels_wingmen(ui, rect_cut_right(&page, WINGMEN_WIDTH, COLUMN_GAP), debrief,
                               &screen->wingmen_scroll);
    }
    career_widgets_flight(ui, rect_cut_bottom(&page, FIGURES_HEIGHT, 10), report, screen->ticks);
    canvas_fill_rect(ui->canvas, rect_cut_bottom(&page, 1, UI_GAP), UI_RULE);
    debrief_panels_outcome(ui, &page, report, verdict);
    Rect objectives = rect_cut_right(&page, OBJECTIVES_SHARE * page.width, COLUMN_GAP - UI_PADDING);
    debrief_panels_medals(ui, &objectives, report, scenario);
    battle_widgets_objectives(ui, objectives, bindings, NULL, scenario, match);
    battle_widgets_chapter(ui, page, bindings, scenario,
                           match_winner(match) == match_players_team(match)
                               ? scenario->chapter.won
                               : scenario->chapter.lost,
                           &screen->scroll);
}

static void run(Ui *ui, Screens *screens, const Content *content, const Bindings *bindings,
                Battle *battle, const View *view, DebriefingScreen *screen)
{
    const Match *match = battle->session ? session_confirmed_match(battle->session) : NULL;
    if (!match || match_outcome(match) == OUTCOME_OPEN) {
        screens_pop(screens);
        return;
    }
    const Scenario *scenario = match_scenario(match);
    bool won = view->report.outcome == VIEW_VICTORY;
    Rect page = ui_begin_page(ui, won ? "Mission complete" : "Mission failed");
    Rect foot = {page.x, page.y + page.height + 24, page.width, UI_ROW_HEIGHT};
    uint32_t serial = battle->serial;
    uint32_t match_serial = session_match_serial(battle->session);
    if (battle_is_solo(battle)) {
        run_solo_buttons(ui, screens, content, battle, foot, scenario, won);
    } else if (ui_main_button(ui, rect_cut_left(&foot, 320, 0), "Continue") ||
               ui_take(ui, UI_BACK)) {
        screens_pop(screens);
    }
    // Going on has ended the match.
    if (battle->serial == serial && session_match_serial(battle->session) == match_serial) {
        run_account(ui, page, bindings, &battle->debrief, match, view->report.verdict, screen);
    }
}

SCREEN_PASS(pass, run(ui, &shell->screens, shell->data.content, &shell->bindings, &shell->battle,
                      shell->view, state))

static const ScreenType DEBRIEFING_SCREEN = {
    .name = "debriefing", .state_size = sizeof(DebriefingScreen), .run = pass};

void debriefing_screen_open(Screens *screens, uint32_t ticks)
{
    DebriefingScreen *screen = screens_push(screens, &DEBRIEFING_SCREEN);
    screen->ticks = ticks;
}
