// The debriefing after a chapter, and the way on to the next.
#include "game/campaign_path.h"
#include "ui/screens/battle_widgets.h"
#include "ui/screens/screen_list.h"
#include "ui/shell.h"
#include "ui/toolkit/widgets.h"

typedef struct DebriefingScreen {
    uint32_t ticks;
    float scroll;
} DebriefingScreen;

// `scenario` belongs to the match, which this ends.
static void return_to_campaign(Screens *screens, Battle *battle, const Scenario *scenario,
                               const Scenario *next)
{
    char campaign[NAME_SIZE];
    text_copy(campaign, sizeof campaign, scenario->chapter.campaign);
    title_screen_open(screens, battle);
    screens_push(screens, &SINGLE_PLAYER_SCREEN);
    campaign_screen_open(screens, campaign);
    if (next) {
        briefing_screen_open(screens, next->name);
    }
}

static void run_solo_buttons(Ui *ui, Screens *screens, const Content *content, Battle *battle,
                             Rect row, const Scenario *scenario, bool won)
{
    const Scenario *next = won ? campaign_path_after(content, battle->progress, scenario) : NULL;
    // As on the result screen, Enter does the first thing wherever the pointer has come to rest.
    bool first = ui->focus->by_pointer && ui_take(ui, UI_ACCEPT);
    const char *onward = next ? "Next mission" : "Continue";
    first |= ui_main_button(ui, rect_cut_left(&row, 320, UI_PADDING), won ? onward : "Fly again");
    bool again = won && ui_button(ui, rect_cut_left(&row, 200, UI_PADDING), "Fly again");
    bool leaving =
        ui_button(ui, rect_cut_left(&row, 200, UI_PADDING), "All missions") || ui_take(ui, UI_BACK);
    if (!won && campaign_may_skip(battle->progress, scenario) &&
        ui_button(ui, rect_cut_left(&row, 240, 0), "Skip this mission")) {
        progress_skip(battle->progress, scenario->name);
        leaving = true;
    }
    if (again || (first && !won)) {
        battle_retry(battle);
    } else if (first || leaving) {
        return_to_campaign(screens, battle, scenario, first ? next : NULL);
    }
}

static void run(Ui *ui, Screens *screens, const Content *content, const Bindings *bindings,
                const Progress *progress, Battle *battle, const View *view,
                DebriefingScreen *screen)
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
    Rect story = rect_cut_left(&page, CHAPTER_WIDTH, 3 * UI_PADDING);
    battle_widgets_figures(ui, rect_cut_bottom(&story, 60, UI_PADDING), battle->session,
                           screen->ticks);
    if (view->report.verdict[0]) {
        TextStyle style = {.size = 20, .colour = won ? UI_ACCENT : UI_WARNING};
        ui_text(ui, rect_cut_top(&story, UI_ROW_HEIGHT, UI_GAP), style, view->report.verdict);
    }
    battle_widgets_chapter(ui, story, bindings, scenario,
                           won ? scenario->chapter.won : scenario->chapter.lost, &screen->scroll);
    battle_widgets_objectives(ui, page, bindings, progress, scenario, match);
    if (battle_is_solo(battle)) {
        run_solo_buttons(ui, screens, content, battle, foot, scenario, won);
    } else if (ui_main_button(ui, rect_cut_left(&foot, 320, 0), "Continue") ||
               ui_take(ui, UI_BACK)) {
        screens_pop(screens);
    }
}

SCREEN_PASS(pass, run(ui, &shell->screens, shell->data.content, &shell->bindings,
                      &shell->profile.progress, &shell->battle, shell->view, state))

static const ScreenType DEBRIEFING_SCREEN = {
    .name = "debriefing", .state_size = sizeof(DebriefingScreen), .run = pass};

void debriefing_screen_open(Screens *screens, uint32_t ticks)
{
    DebriefingScreen *screen = screens_push(screens, &DEBRIEFING_SCREEN);
    screen->ticks = ticks;
}
