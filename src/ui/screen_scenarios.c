#include "ui/briefing.h"
#include "ui/menus.h"
#include "ui/shell.h"
#include "ui/widgets.h"

#define LIST_WIDTH 340.0F

static void describe_row(const void *context, int index, ListRow *row)
{
    const Scenario *scenario = &((const Content *)context)->scenarios[index];
    text_copy(row->title, sizeof row->title, briefing_title(scenario));
    text_format(row->detail, sizeof row->detail, "%u v %u", briefing_count(scenario, true),
                briefing_count(scenario, false));
}

static void choose_difficulty(Ui *ui, Rect rect, Shell *shell)
{
    const DifficultyDef *levels = shell->content->definitions->ai.difficulties;
    char ranked[DIFFICULTY_COUNT][2 * NAME_SIZE];
    const char *titles[DIFFICULTY_COUNT];
    for (int i = 0; i < DIFFICULTY_COUNT; i++) {
        text_format(ranked[i], sizeof ranked[i], "%s, %d of %d", levels[i].title, i + 1,
                    DIFFICULTY_COUNT);
        titles[i] = ranked[i];
    }
    int level = (int)shell->settings.difficulty;
    if (ui_choice(ui, rect, "Difficulty", &level, titles, DIFFICULTY_COUNT)) {
        shell->settings.difficulty = (Difficulty)level;
        shell->settings_changed = true;
    }
    ui_help(ui, levels[level].description);
}

static void launch(Shell *shell, const Scenario *scenario)
{
    Error error;
    if (!shell_play(shell, scenario->name, random_bits(&shell->seeds), shell->settings.difficulty,
                    &error)) {
        shell_notify(shell, "%s", error.message);
        return;
    }
    text_copy(shell->settings.scenario, sizeof shell->settings.scenario, scenario->name);
    shell->settings_changed = true;
    shell_greet_new_pilot(shell);
}

static void run(Ui *ui, Shell *shell, void *state)
{
    ListState *list = state;
    const Content *content = shell->content;
    for (uint32_t i = 0; !list->opened && i < content->scenario_count; i++) {
        if (text_equal(content->scenarios[i].name, shell->settings.scenario)) {
            list->selected = (int)i;
        }
    }
    Rect page = ui_begin_page(ui, "Choose a battle");
    Rect left = rect_cut_left(&page, LIST_WIDTH, 3 * UI_PADDING);
    bool launching = ui_list(ui, left, list, (int)content->scenario_count, describe_row, content);
    if (content->scenario_count > 0) {
        const Scenario *scenario = &content->scenarios[list->selected];
        Rect button = rect_cut_bottom(&page, UI_ROW_HEIGHT, UI_GAP);
        choose_difficulty(ui, rect_cut_bottom(&page, UI_ROW_HEIGHT, UI_PADDING), shell);
        briefing_draw(ui, page, &content->definitions->catalogue, scenario);
        if (ui_main_button(ui, button, briefing_has_player(scenario) ? "Launch" : "Watch") ||
            launching) {
            launch(shell, scenario);
        }
    }
    if (ui_end_page(ui)) {
        screens_pop(&shell->screens);
    }
}

const ScreenType SCENARIOS_SCREEN = {
    .name = "scenarios", .state_size = sizeof(ListState), .run = run};
