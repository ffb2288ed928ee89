// One battle of endless waves, and the best runs through it. Its state is the scenario's name.
#include "game/scenario_info.h"
#include "ui/screens/battle_widgets.h"
#include "ui/screens/loadout/loadout_summary.h"
#include "ui/screens/screen_list.h"
#include "ui/shell.h"
#include "ui/toolkit/widgets.h"

#define SCORE_LINE_HEIGHT 30.0F

static void draw_score_line(Ui *ui, Rect line, TextStyle style, const char *const cells[4])
{
    const float widths[] = {60, 100, 100, 220};
    for (int i = 0; i < 4; i++) {
        ui_text(ui, rect_cut_left(&line, widths[i], 0), style, cells[i]);
    }
}

static void draw_scores(Ui *ui, Rect rect, const Content *content, const Achievement *best)
{
    ui_caption(ui, &rect, "Best runs", UI_ACCENT);
    if (best->score_count == 0) {
        ui_text(ui, rect_cut_top(&rect, SCORE_LINE_HEIGHT, 0), UI_NOTE, "You have no scores yet.");
        return;
    }
    draw_score_line(ui, rect_cut_top(&rect, SCORE_LINE_HEIGHT, 0), UI_NOTE,
                    (const char *[]){"", "Wave", "Kills", "Difficulty"});
    for (uint32_t i = 0; i < best->score_count; i++) {
        char numbers[3][NAME_SIZE];
        text_format(numbers[0], NAME_SIZE, "%u", i + 1);
        text_format(numbers[1], NAME_SIZE, "%u", best->scores[i].wave);
        text_format(numbers[2], NAME_SIZE, "%u", best->scores[i].kills);
        draw_score_line(
            ui, rect_cut_top(&rect, SCORE_LINE_HEIGHT, 0), UI_BODY,
            (const char *[]){
                numbers[0], numbers[1], numbers[2],
                content->definitions->ai.difficulties[best->scores[i].difficulty].title});
    }
}

static void run(Ui *ui, Screens *screens, const Content *content, Settings *settings,
                const Progress *progress, Loadouts *loadouts, Battle *battle, void *state)
{
    Error error;
    const Scenario *scenario = content_find_scenario(content, state, &error);
    Rect page = ui_begin_page(ui, scenario ? scenario_info_title(scenario) : state);
    draw_scores(ui, rect_cut_right(&page, 480, 3 * UI_PADDING), content,
                progress_of(progress, state));
    bool launching = ui_main_button(ui, rect_cut_bottom(&page, UI_ROW_HEIGHT, UI_GAP), "Launch");
    battle_widgets_difficulty(ui, rect_cut_bottom(&page, UI_ROW_HEIGHT, UI_GAP), content,
                              &settings->difficulty);
    if (scenario) {
        Armoury armoury = armoury_for(content, progress, scenario);
        loadout_summary_rows(ui, &page, screens, &armoury, loadouts);
    }
    battle_widgets_story(ui, &page, "Endless waves",
                         scenario ? scenario->description : error.message);
    if (launching && scenario) {
        if (battle_launch(battle, scenario, settings->difficulty, &error)) {
            battle->origin = ORIGIN_SURVIVAL;
        } else {
            screens_notify_error(screens, &error);
        }
    }
    screens_end_page(screens, ui);
}

SCREEN_PASS(pass, run(ui, &shell->screens, shell->data.content, &shell->profile.settings,
                      &shell->profile.progress, &shell->profile.loadouts, &shell->battle, state))

static const ScreenType SURVIVAL_SCREEN = {
    .name = "survival", .state_size = NAME_SIZE, .run = pass};

void survival_screen_open(Screens *screens, const char *scenario)
{
    text_copy(screens_push(screens, &SURVIVAL_SCREEN), NAME_SIZE, scenario);
}
