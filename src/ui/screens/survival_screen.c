// One battle of endless waves, and the best runs through it. Its state is the scenario's name.
#include "ui/screens/launching.h"
#include "ui/screens/scenario_preview.h"
#include "ui/screens/screen_list.h"
#include "ui/toolkit/widgets.h"

#define SCORE_LINE_HEIGHT 30.0F

static void draw_score_line(Ui *ui, Rect line, TextStyle style, const char *const cells[4])
{
    const float widths[] = {60, 100, 100, 220};
    for (int i = 0; i < 4; i++) {
        ui_text(ui, rect_cut_left(&line, widths[i], 0), style, cells[i]);
    }
}

static void draw_scores(Ui *ui, Rect rect, const Shell *shell, const Achievement *best)
{
    ui_caption(ui, &rect, "Best runs", UI_ACCENT);
    if (best->score_count == 0) {
        ui_text(ui, rect_cut_top(&rect, SCORE_LINE_HEIGHT, 0), UI_NOTE, "None yet.");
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
            (const char *[]){numbers[0], numbers[1], numbers[2],
                             launching_difficulty_title(shell, best->scores[i].difficulty)});
    }
}

static void run(Ui *ui, Shell *shell, void *state)
{
    Error error;
    const Scenario *scenario = content_find_scenario(shell->content, state, &error);
    Rect page = ui_begin_page(ui, scenario ? briefing_title(scenario) : state);
    draw_scores(ui, rect_cut_right(&page, 480, 3 * UI_PADDING), shell,
                progress_of(&shell->progress, state));
    bool launching = ui_main_button(ui, rect_cut_bottom(&page, UI_ROW_HEIGHT, UI_GAP), "Launch");
    launching_difficulty(ui, rect_cut_bottom(&page, UI_ROW_HEIGHT, UI_PADDING), shell);
    battle_widgets_story(ui, &page, "Endless waves",
                         scenario ? scenario->description : error.message);
    if (launching && scenario) {
        launching_fly(shell, scenario, random_bits(&shell->seeds));
    }
    if (ui_end_page(ui)) {
        screens_pop(&shell->screens);
    }
}

static const ScreenType SURVIVAL_SCREEN = {.name = "survival", .state_size = NAME_SIZE, .run = run};

void survival_screen_open(Shell *shell, const char *scenario)
{
    text_copy(screens_push(&shell->screens, &SURVIVAL_SCREEN), NAME_SIZE, scenario);
}
