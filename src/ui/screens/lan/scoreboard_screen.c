// What a player can open during a LAN round: the scoreboard, and a line to chat on.
#include "net/online.h"
#include "ui/screens/lan/lan_widgets.h"
#include "ui/screens/screen_list.h"
#include "ui/shell.h"
#include "ui/toolkit/widgets.h"

#define SIDE_WIDTH 440.0F
#define CHAT_WIDTH 560.0F
#define CHAT_HEIGHT 170.0F
#define CHAT_TOP 420.0F

static void run_host_buttons(Ui *ui, Rect row, Screens *screens, Battle *battle, bool is_decided)
{
    Rect first = rect_cut_left(&row, (row.width - UI_GAP) / 2, UI_GAP);
    Error error;
    if ((is_decided ? ui_main_button(ui, first, "Rematch")
                    : ui_button(ui, first, "Restart round")) &&
        !lan_start_round(battle, &error)) {
        screens_notify_error(screens, &error);
    }
    if (ui_button(ui, row, "Back to lobby")) {
        session_end_round(battle->session);
    }
}

static void draw_link(Ui *ui, Rect rect, const Session *session)
{
    SessionStatistics statistics = session_statistics(session);
    ui_textf(ui, rect, UI_NOTE, "Ping %.0f ms, input delay %.0f ms, resyncs %u",
             statistics.ping * 1000, statistics.input_delay * TICK_SECONDS * 1000,
             statistics.repairs);
}

// The control that opened the screen closes it too, unless it is being typed.
static bool is_toggled(Ui *ui, const Bindings *bindings)
{
    bool is_press = ui->event.kind == UI_CONTROL && ui->event.value > 0 && !ui->typing;
    for (BindingColumn column = 0; is_press && column < COLUMN_COUNT; column++) {
        if (control_equal(bindings->of[ACTION_SCORES][column].control, ui->event.control)) {
            return ui_take(ui, UI_CONTROL);
        }
    }
    return false;
}

static void run_scores(Ui *ui, Screens *screens, const Bindings *bindings, Battle *battle,
                       void *state)
{
    Session *session = battle->session;
    char outcome[NAME_SIZE];
    lan_describe_outcome(session, outcome);
    bool is_host = session_role(session) == SESSION_HOST;
    Rect page = ui_begin_page(ui, *outcome ? outcome : "Scores");
    Rect side = rect_cut_right(&page, SIDE_WIDTH, 2 * UI_PADDING);

    // Whatever comes first has the focus, and in mid-round that must not be able to end it.
    if (is_host && *outcome) {
        run_host_buttons(ui, rect_cut_row(&side), screens, battle, true);
    }
    lan_widgets_ship_choice(ui, &side, "Next ship", screens, battle);
    if (!is_host) {
        draw_link(ui, rect_cut_row(&side), session);
    } else if (!*outcome) {
        run_host_buttons(ui, rect_cut_row(&side), screens, battle, false);
    }
    lan_widgets_chat(ui, side, session, state);
    lan_widgets_player_table(ui, page, screens, battle->session);
    if (ui_end_page(ui) || is_toggled(ui, bindings)) {
        screens_pop(screens);
    }
}

SCREEN_PASS(pass_scores, run_scores(ui, &shell->screens, &shell->bindings, &shell->battle, state))

static void run_chat(Ui *ui, Screens *screens, const Battle *battle, void *state)
{
    Rect box = {rect_centre(ui->stage).x - CHAT_WIDTH / 2, ui->stage.y + CHAT_TOP, CHAT_WIDTH,
                CHAT_HEIGHT};
    if (lan_widgets_chat(ui, box, battle->session, state) || ui_take(ui, UI_BACK)) {
        screens_pop(screens);
    }
}

SCREEN_PASS(pass_chat, run_chat(ui, &shell->screens, &shell->battle, state))

const ScreenType SCOREBOARD_SCREEN = {
    .name = "scores", .state_size = CHAT_TEXT_SIZE, .run = pass_scores, .watches_controls = true};
const ScreenType CHAT_SCREEN = {
    .name = "chat", .state_size = CHAT_TEXT_SIZE, .run = pass_chat, .shows_hud = true};
