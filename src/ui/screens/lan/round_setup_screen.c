// The host's choice of scenario and rules for the next round. Guests see each change at once.
#include "game/scenario_info.h"
#include "net/online.h"
#include "ui/screens/battle_widgets.h"
#include "ui/screens/screen_list.h"
#include "ui/shell.h"
#include "ui/toolkit/widgets.h"

#define LIST_WIDTH 420.0F

typedef struct RoundSetup {
    ListState list;
    uint32_t data_serial; // that the list's selection counts in
} RoundSetup;

static void describe_row(const void *context, int index, ListRow *row)
{
    const Scenario *scenario = &((const Content *)context)->scenarios[index];
    text_copy(row->title, sizeof row->title, scenario_info_title(scenario));
    text_copy(row->detail, sizeof row->detail, scenario->chapter.campaign);
}

static bool run_rules(Ui *ui, Rect column, const Content *content, MatchRules *rules)
{
    int mode = (int)rules->mode;
    bool changed = ui_choice(ui, rect_cut_row(&column), "Mode", &mode, MODE_TITLES, MODE_COUNT);
    if (changed) {
        rules->mode = (GameMode)mode;
        rules->time_limit = rules_for_hosting(rules->mode).time_limit;
    }
    Difficulty difficulty = rules_difficulty(rules);
    changed |= battle_widgets_difficulty(ui, rect_cut_row(&column), content, &difficulty);
    rules_set_difficulty(rules, difficulty);

    double minutes = rules->time_limit / 60;
    changed |= ui_slider(ui, rect_cut_row(&column),
                         (Slider){"Time limit", 0, 60, 1, " min", "Default"}, &minutes);
    ui_help(ui, "The round ends after this long. Default uses the scenario's own time limit.");
    rules->time_limit = minutes * 60;
    changed |= ui_slider(ui, rect_cut_row(&column),
                         (Slider){"Respawn delay", 0, 30, 1, " s", "Never"}, &rules->respawn_delay);
    changed |= ui_slider(ui, rect_cut_row(&column),
                         (Slider){"Spawn protection", 0, 10, 1, " s", "None"}, &rules->protection);
    ui_help(ui, "A ship that has just respawned cannot be damaged for this long.");
    bool friendly_fire = !rules->harmless_friendly_fire;
    changed |= ui_toggle(ui, rect_cut_row(&column), "Friendly fire", &friendly_fire);
    rules->harmless_friendly_fire = !friendly_fire;
    if (rules->mode != MODE_CO_OP) {
        changed |=
            ui_count_slider(ui, rect_cut_row(&column),
                            (Slider){"Kills to win", 0, 50, 1, "", "No limit"}, &rules->kill_limit);
        changed |=
            ui_count_slider(ui, rect_cut_row(&column),
                            (Slider){"Fill with bots up to", 0, MATCH_MAX_SEATS, 1, "", "None"},
                            &rules->filled_seats);
    }
    return changed;
}

// Saving or removing a scenario moves the others in the list.
static void select_planned(RoundSetup *setup, const GameData *data, const Lobby *lobby)
{
    if (setup->list.opened && setup->data_serial == data->serial) {
        return;
    }
    setup->data_serial = data->serial;
    setup->list.selected = 0;
    for (uint32_t i = 0; i < data->content->scenario_count; i++) {
        if (text_equal(data->content->scenarios[i].name, lobby->scenario)) {
            setup->list.selected = (int)i;
        }
    }
}

static void run(Ui *ui, Screens *screens, const GameData *data, Session *session, RoundSetup *setup)
{
    const Content *content = data->content;
    const Lobby *lobby = session_lobby(session);
    ListState *list = &setup->list;
    select_planned(setup, data, lobby);
    Rect page = ui_begin_page(ui, "Battle and rules");
    int before = list->selected;
    bool accepted = ui_list(ui, rect_cut_left(&page, LIST_WIDTH, 3 * UI_PADDING), list,
                            (int)content->scenario_count, describe_row, content);
    MatchRules rules = lobby->rules;
    if ((run_rules(ui, page, content, &rules) || list->selected != before) &&
        content->scenario_count > 0) {
        RoundPlan plan = {content, content->scenarios[list->selected].name, rules};
        Error error;
        if (!session_plan_round(session, &plan, &error)) {
            screens_notify_error(screens, &error);
        }
    }
    if (ui_end_page(ui) || accepted) {
        screens_pop(screens);
    }
}

SCREEN_PASS(pass, run(ui, &shell->screens, &shell->data, shell->battle.session, state))

const ScreenType ROUND_SETUP_SCREEN = {
    .name = "round", .state_size = sizeof(RoundSetup), .run = pass};
