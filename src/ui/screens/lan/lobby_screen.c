// Where players gather before a round and between rounds.
#include "ui/screens/lan/lan_widgets.h"
#include "ui/screens/screen_list.h"
#include "ui/shell.h"
#include "ui/toolkit/widgets.h"

#define SIDE_WIDTH 480.0F
#define LINE_HEIGHT 24.0F

static void draw_round(Ui *ui, Rect *column, const Lobby *lobby)
{
    const MatchRules *rules = &lobby->rules;
    char text[2 * NAME_SIZE];
    text_format(text, sizeof text, "%s: %s", MODE_TITLES[rules->mode], lobby->scenario_title);
    ui_text(ui, rect_cut_top(column, LINE_HEIGHT, 0), (TextStyle){.size = 20, .colour = UI_INK},
            text);

    char limits[3][NAME_SIZE] = {"", "", "no respawns"};
    if (rules->mode != MODE_CO_OP && rules->kill_limit > 0) {
        text_format(limits[0], NAME_SIZE, "%u kills, ", rules->kill_limit);
    }
    if (rules->time_limit > 0) {
        text_format(limits[1], NAME_SIZE, "%.0f min, ", ceil(rules->time_limit / 60));
    }
    if (rules->respawn_delay > 0) {
        text_format(limits[2], NAME_SIZE, "%.0f s respawn", rules->respawn_delay);
    }
    text_format(text, sizeof text, "%s%s%s, %sfriendly fire", limits[0], limits[1], limits[2],
                rules->harmless_friendly_fire ? "no " : "");
    ui_text(ui, rect_cut_top(column, LINE_HEIGHT, UI_GAP), UI_NOTE, text);
}

static void run_host_buttons(Ui *ui, Rect row, Screens *screens, Battle *battle)
{
    const Lobby *lobby = session_lobby(battle->session);
    uint32_t waiting = 0;
    for (const LobbyPlayer *player = lobby->players; player < lobby->players + MAX_PLAYERS;
         player++) {
        waiting += player->present && !player->away && !player->is_host && !player->choice.ready;
    }
    Error error;
    if (ui_main_button(ui, rect_cut_left(&row, (row.width - UI_GAP) / 2, UI_GAP), "Start") &&
        !lan_start_round(battle, &error)) {
        screens_notify_error(screens, &error);
    }
    ui_help(ui, waiting > 0 ? "Some players are not ready, but you can start anyway."
                            : "Other players can still join after the round has started.");
    if (ui_button(ui, row, "Battle and rules")) {
        screens_push(screens, &ROUND_SETUP_SCREEN);
    }
}

static void run_choices(Ui *ui, Rect *column, Screens *screens, Battle *battle)
{
    static const char *const teams[LOBBY_TEAMS] = {"First", "Second"};
    Session *session = battle->session;
    PlayerChoice choice = lan_own_choice(session);
    if (session_role(session) == SESSION_HOST) {
        run_host_buttons(ui, rect_cut_row(column), screens, battle);
    } else if (ui_toggle(ui, rect_cut_row(column), "Ready", &choice.ready)) {
        session_choose(session, &choice);
    }
    lan_widgets_ship_choice(ui, column, "Ship", screens, battle);
    int team = (int)choice.team;
    if (session_lobby(session)->rules.mode == MODE_TEAM_BATTLE &&
        ui_choice(ui, rect_cut_row(column), "Team", &team, teams, LOBBY_TEAMS)) {
        choice.team = (uint32_t)team;
        session_choose(session, &choice);
    }
}

static void draw_footnotes(Ui *ui, Rect *column, const Session *session)
{
    const Lobby *lobby = session_lobby(session);
    char text[NAME_SIZE + LOBBY_ADDRESSES_TEXT_SIZE];
    if (lobby->address_count > 0) {
        char addresses[LOBBY_ADDRESSES_TEXT_SIZE];
        lobby_describe_addresses(lobby, addresses);
        text_format(text, sizeof text, "Guests can join at %s", addresses);
        float height = canvas_paragraph_height(ui->canvas, column->width, &UI_NOTE, text);
        canvas_paragraph(ui->canvas, rect_cut_bottom(column, height, 0), &UI_NOTE, text);
    }

    char outcome[NAME_SIZE];
    lan_describe_outcome(session, outcome);
    if (*outcome) {
        text_format(text, sizeof text, "Last round: %s", outcome);
        ui_text(ui, rect_cut_bottom(column, LINE_HEIGHT, 0), UI_BODY, text);
    }
}

static void run(Ui *ui, Screens *screens, Battle *battle, void *state)
{
    const Lobby *lobby = session_lobby(battle->session);
    Rect page = ui_begin_page(ui, lobby->game_name);
    Rect side = rect_cut_right(&page, SIDE_WIDTH, 2 * UI_PADDING);
    draw_round(ui, &side, lobby);
    run_choices(ui, &side, screens, battle);
    lan_widgets_chat(ui, side, battle->session, state);
    draw_footnotes(ui, &page, battle->session);
    lan_widgets_player_table(ui, page, screens, battle->session);
    if (ui_end_page(ui)) {
        confirm_screen_leave(screens, battle);
    }
}

SCREEN_PASS(pass, run(ui, &shell->screens, &shell->battle, state))

const ScreenType LOBBY_SCREEN = {.name = "lobby", .state_size = CHAT_TEXT_SIZE, .run = pass};
