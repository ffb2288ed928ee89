// The battles that stand alone.
#include "game/campaign.h"
#include "ui/screens/launching.h"
#include "ui/screens/scenario_preview.h"
#include "ui/screens/screen_list.h"
#include "ui/toolkit/widgets.h"

#define LIST_WIDTH 340.0F

typedef struct Battles {
    const Scenario *items[UI_MAX_WIDGETS / 2];
    int count;
} Battles;

static void describe_row(const void *context, int index, ListRow *row)
{
    const Scenario *scenario = ((const Battles *)context)->items[index];
    text_copy(row->title, sizeof row->title, briefing_title(scenario));
    text_format(row->detail, sizeof row->detail, "%u v %u", briefing_count(scenario, true),
                briefing_count(scenario, false));
}

static void launch(Shell *shell, const Scenario *scenario)
{
    if (launching_fly(shell, scenario, random_bits(&shell->seeds))) {
        text_copy(shell->settings.scenario, sizeof shell->settings.scenario, scenario->name);
        shell->settings_changed = true;
    }
}

static void run(Ui *ui, Shell *shell, void *state)
{
    ListState *list = state;
    const Content *content = shell->content;
    Battles battles = {0};
    for (uint32_t i = 0; i < content->scenario_count; i++) {
        const Scenario *scenario = &content->scenarios[i];
        if (campaign_is_plain_battle(scenario) && battles.count < (int)COUNT_OF(battles.items)) {
            if (!list->opened && text_equal(scenario->name, shell->settings.scenario)) {
                list->selected = battles.count;
            }
            battles.items[battles.count++] = scenario;
        }
    }
    Rect page = ui_begin_page(ui, "Choose a battle");
    Rect left = rect_cut_left(&page, LIST_WIDTH, 3 * UI_PADDING);
    bool chosen = ui_list(ui, left, list, battles.count, describe_row, &battles);
    const Scenario *scenario = battles.items[list->selected];
    if (scenario) {
        Rect button = rect_cut_bottom(&page, UI_ROW_HEIGHT, UI_GAP);
        launching_difficulty(ui, rect_cut_bottom(&page, UI_ROW_HEIGHT, UI_PADDING), shell);
        scenario_preview_draw(ui, page, &content->definitions->catalogue, scenario);
        if (ui_main_button(ui, button, briefing_has_player(scenario) ? "Launch" : "Watch") ||
            chosen) {
            launch(shell, scenario);
        }
    }
    if (ui_end_page(ui)) {
        screens_pop(&shell->screens);
    }
}

const ScreenType BATTLES_SCREEN = {
    .name = "scenarios", .state_size = sizeof(ListState), .run = run};
