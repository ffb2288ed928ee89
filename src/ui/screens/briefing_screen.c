// The briefing before a chapter.
#include "game/scenario_info.h"
#include "ui/screens/battle_widgets.h"
#include "ui/screens/loadout/loadout_summary.h"
#include "ui/screens/screen_list.h"
#include "ui/shell.h"
#include "ui/toolkit/widgets.h"

#define HOST_BUTTON_WIDTH 150.0F

typedef struct BriefingScreen {
    char scenario[NAME_SIZE];
    float scroll;
} BriefingScreen;

static void run(Ui *ui, Screens *screens, const Content *content, Settings *settings,
                const Bindings *bindings, const Progress *progress, Loadouts *loadouts,
                Battle *battle, const Lan *lan, BriefingScreen *screen)
{
    Error error;
    const Scenario *scenario = content_find_scenario(content, screen->scenario, &error);
    if (!scenario) {
        screens_notify_error(screens, &error);
        screens_pop(screens);
        return;
    }
    const Chapter *chapter = &scenario->chapter;
    Rect page = ui_begin_page(ui, scenario_info_title(scenario));
    Rect story = rect_cut_left(&page, CHAPTER_WIDTH, 3 * UI_PADDING);
    Rect buttons = rect_cut_bottom(&page, UI_ROW_HEIGHT, UI_GAP);
    Rect host_button = rect_cut_right(&buttons, HOST_BUTTON_WIDTH, UI_GAP);
    bool launching = ui_main_button(ui, buttons, "Launch");
    bool hosting = ui_button(ui, host_button, "Host in co-op");
    ui_help(
        ui,
        "This opens a LAN lobby for the mission. A win counts towards every player's campaign.");
    battle_widgets_difficulty(ui, rect_cut_bottom(&page, UI_ROW_HEIGHT, UI_GAP), content,
                              &settings->difficulty);
    squadron_screen_button(ui, &page, screens, content, battle->career, scenario);
    Armoury armoury = armoury_for(content, progress, scenario);
    loadout_summary_rows(ui, &page, screens, &armoury, loadouts);
    battle_widgets_objectives(ui, page, bindings, progress, scenario, NULL);
    battle_widgets_chapter(ui, story, bindings, scenario, chapter->briefing, &screen->scroll);
    if ((launching && !battle_launch(battle, scenario, settings->difficulty, &error)) ||
        (hosting && !lan_host_co_op(lan, settings, battle, scenario->name, &error))) {
        screens_notify_error(screens, &error);
    }
    screens_end_page(screens, ui);
}

SCREEN_PASS(pass, run(ui, &shell->screens, shell->data.content, &shell->profile.settings,
                      &shell->bindings, &shell->profile.progress, &shell->profile.loadouts,
                      &shell->battle, &shell->lan, state))

static const ScreenType BRIEFING_SCREEN = {
    .name = "briefing", .state_size = sizeof(BriefingScreen), .run = pass};

void briefing_screen_open(Screens *screens, const char *scenario)
{
    BriefingScreen *screen = screens_push(screens, &BRIEFING_SCREEN);
    text_copy(screen->scenario, sizeof screen->scenario, scenario);
}
