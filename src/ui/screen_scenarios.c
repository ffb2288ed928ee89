#include "ui/menus.h"
#include "ui/shell.h"
#include "ui/widgets.h"

#define LIST_WIDTH 400.0F
#define FORCE_LINE_HEIGHT 24.0F

static const ScenarioShip *player_entry(const Scenario *scenario)
{
    for (uint32_t i = 0; i < scenario->ship_count; i++) {
        if (text_equal(scenario->ships[i].pilot, PILOT_PLAYER)) {
            return &scenario->ships[i];
        }
    }
    return NULL;
}

// With no player, the first team that is not neutral stands in the friendly column.
static const char *own_team(const Scenario *scenario)
{
    const ScenarioShip *player = player_entry(scenario);
    for (uint32_t i = 0; !player && i < scenario->ship_count; i++) {
        if (!text_equal(scenario->ships[i].team, NEUTRAL_TEAM_NAME)) {
            return scenario->ships[i].team;
        }
    }
    return player ? player->team : NEUTRAL_TEAM_NAME;
}

// Counts the ships of one side: of one class, or of all for NULL.
static uint32_t count_ships(const Scenario *scenario, bool friendly, const char *class_name)
{
    const char *own = own_team(scenario);
    uint32_t count = 0;
    for (uint32_t i = 0; i < scenario->ship_count; i++) {
        const ScenarioShip *entry = &scenario->ships[i];
        if (!text_equal(entry->team, NEUTRAL_TEAM_NAME) &&
            text_equal(entry->team, own) == friendly &&
            (!class_name || text_equal(entry->class_name, class_name))) {
            count += entry->count;
        }
    }
    return count;
}

static void describe_row(const void *context, int index, ListRow *row)
{
    const Scenario *scenario = &((const Content *)context)->scenarios[index];
    text_copy(row->title, sizeof row->title, *scenario->title ? scenario->title : scenario->name);
    text_format(row->detail, sizeof row->detail, "%u v %u", count_ships(scenario, true, NULL),
                count_ships(scenario, false, NULL));
}

static void draw_force(Ui *ui, Rect rect, const Catalogue *catalogue, const Scenario *scenario,
                       bool friendly)
{
    TextStyle caption = UI_CAPTION;
    caption.colour = friendly ? UI_ACCENT : UI_DANGER;
    ui_capitals(ui, rect_cut_top(&rect, 24, 0), caption, friendly ? "Friendly" : "Hostile");
    canvas_fill_rect(ui->canvas, rect_cut_top(&rect, 1, UI_GAP), UI_RULE);
    uint32_t unlisted = count_ships(scenario, friendly, NULL);
    for (uint32_t i = 0; i < catalogue->class_count && unlisted > 0; i++) {
        const ShipClass *ship_class = &catalogue->classes[i];
        uint32_t count = count_ships(scenario, friendly, ship_class->name);
        if (count == 0) {
            continue;
        }
        Rect line = rect_cut_top(&rect, FORCE_LINE_HEIGHT, 0);
        bool sums_up = rect.height < FORCE_LINE_HEIGHT && count < unlisted;
        count = sums_up ? unlisted : count;
        unlisted -= count;
        char number[NAME_SIZE];
        text_format(number, sizeof number, "%u", count);
        ui_text(ui, rect_cut_left(&line, 52, 0), UI_NOTE, number);
        ui_text(ui, line, UI_BODY, sums_up ? "others" : ship_class->title);
    }
}

static void draw_briefing(Ui *ui, Rect rect, const Content *content, const Scenario *scenario)
{
    TextStyle title = {.size = 26, .colour = UI_INK};
    ui_text(ui, rect_cut_top(&rect, UI_ROW_HEIGHT, UI_GAP), title,
            *scenario->title ? scenario->title : scenario->name);
    TextStyle body = UI_BODY;
    body.colour = UI_MUTED;
    Rect text = rect_cut_top(&rect, 5 * body.size * CANVAS_LINE_SPACING, UI_PADDING);
    canvas_push_clip(ui->canvas, text);
    canvas_paragraph(ui->canvas, text, &body, scenario->description);
    canvas_pop_clip(ui->canvas);

    const Catalogue *catalogue = &content->definitions->catalogue;
    Rect left = rect_cut_left(&rect, rect.width / 2 - UI_PADDING, 2 * UI_PADDING);
    draw_force(ui, left, catalogue, scenario, true);
    draw_force(ui, rect, catalogue, scenario, false);
}

static void choose_difficulty(Ui *ui, Rect rect, Shell *shell)
{
    const DifficultyDef *levels = shell->content->definitions->ai.difficulties;
    const char *titles[DIFFICULTY_COUNT];
    for (int i = 0; i < DIFFICULTY_COUNT; i++) {
        titles[i] = levels[i].title;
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
        draw_briefing(ui, page, content, scenario);
        if (ui_button(ui, button, player_entry(scenario) ? "Launch" : "Watch") || launching) {
            launch(shell, scenario);
        }
    }
    if (ui_end_page(ui)) {
        screens_pop(&shell->screens);
    }
}

const ScreenType SCENARIOS_SCREEN = {
    .name = "scenarios", .state_size = sizeof(ListState), .run = run};
