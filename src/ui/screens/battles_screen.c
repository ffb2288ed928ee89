// The battles that stand alone.
#include "game/scenario_info.h"
#include "ui/screens/battle_widgets.h"
#include "ui/screens/loadout/loadout_summary.h"
#include "ui/screens/scenario_preview.h"
#include "ui/screens/screen_list.h"
#include "ui/shell.h"
#include "ui/toolkit/widgets.h"

#define LIST_WIDTH 340.0F

typedef struct Battles {
    const Scenario *items[UI_MAX_WIDGETS / 2];
    int count;
} Battles;

static void describe_row(const void *context, int index, ListRow *row)
{
    const Scenario *scenario = ((const Battles *)context)->items[index];
    text_copy(row->title, sizeof row->title, scenario_info_title(scenario));
    text_format(row->detail, sizeof row->detail, "%u v %u",
                scenario_info_count(scenario, STANCE_FRIENDLY, NULL),
                scenario_info_count(scenario, STANCE_HOSTILE, NULL));
}

static void launch(Screens *screens, Settings *settings, Battle *battle, const Scenario *scenario)
{
    Error error;
    if (!battle_launch(battle, scenario, settings->difficulty, &error)) {
        screens_notify_error(screens, &error);
    } else {
        battle->origin = ORIGIN_BATTLES;
        text_copy(settings->scenario, sizeof settings->scenario, scenario->name);
    }
}

static void run(Ui *ui, Screens *screens, const Content *content, Settings *settings,
                Battle *battle, ListState *list)
{
    Battles battles = {0};
    for (uint32_t i = 0; i < content->scenario_count; i++) {
        const Scenario *scenario = &content->scenarios[i];
        if (scenario_info_is_plain_battle(scenario) &&
            battles.count < (int)COUNT_OF(battles.items)) {
            if (!list->opened && text_equal(scenario->name, settings->scenario)) {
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
        battle_widgets_difficulty(ui, rect_cut_bottom(&page, UI_ROW_HEIGHT, UI_GAP), content,
                                  &settings->difficulty);
        Armoury armoury = armoury_for(content, battle->progress, scenario);
        loadout_summary_rows(ui, &page, screens, &armoury, battle->loadouts);
        rect_cut_bottom(&page, UI_GAP, 0);
        scenario_preview_draw(ui, page, &content->definitions->catalogue, scenario);
        if (ui_main_button(ui, button, scenario_info_has_player(scenario) ? "Launch" : "Watch") ||
            chosen) {
            launch(screens, settings, battle, scenario);
        }
    }
    screens_end_page(screens, ui);
}

SCREEN_PASS(pass, run(ui, &shell->screens, shell->data.content, &shell->profile.settings,
                      &shell->battle, state))

const ScreenType BATTLES_SCREEN = {
    .name = "scenarios", .state_size = sizeof(ListState), .run = pass};
