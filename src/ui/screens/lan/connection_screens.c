// The two screens about the link itself: while it is being made, and once it is refused or lost.
#include <ctype.h>

#include "net/online.h"
#include "ui/screens/screen_list.h"
#include "ui/shell.h"
#include "ui/toolkit/widgets.h"

#define DIALOG_WIDTH 720.0F
#define HEADING_HEIGHT 44.0F

static void return_to_browser(Screens *screens, Battle *battle)
{
    title_screen_open(screens, battle);
    screens_push(screens, &BROWSER_SCREEN);
}

static void run_connecting(Ui *ui, Screens *screens, Battle *battle, const Lan *lan)
{
    const Lobby *lobby = session_lobby(battle->session);
    bool is_admitted = lobby->self != NO_PLAYER;
    Rect box = ui_dialog(ui, DIALOG_WIDTH, 210);
    ui_capitals(ui, rect_cut_top(&box, HEADING_HEIGHT, 0), UI_HEADING,
                is_admitted ? "Loading the battle" : "Connecting");
    ui_text(ui, rect_cut_row(&box), UI_NOTE, is_admitted ? lobby->game_name : lan->address);
    if (ui_button(ui, rect_cut_bottom(&box, UI_ROW_HEIGHT, 0), "Cancel") || ui_take(ui, UI_BACK)) {
        return_to_browser(screens, battle);
    }
}

SCREEN_PASS(pass_connecting, run_connecting(ui, &shell->screens, &shell->battle, &shell->lan))

// A new password needs a new session; otherwise the old one keeps its battle in case this fails.
static void try_again(Screens *screens, const Settings *settings, Battle *battle, Lan *lan,
                      bool with_password)
{
    Error error;
    if (with_password ? !lan_join(lan, settings, battle, lan->address, &error)
                      : !session_rejoin(battle->session, &error)) {
        screens_notify_error(screens, &error);
    }
}

static void run_disconnected(Ui *ui, Screens *screens, const Settings *settings, Battle *battle,
                             Lan *lan)
{
    Session *session = battle->session;
    bool needs_password = session_needs_password(session);
    bool can_carry_on = session_can_carry_on(session);
    bool can_retry = session_role(session) == SESSION_GUEST && !session_was_kicked(session);
    Rect box = ui_dialog(ui, DIALOG_WIDTH, needs_password ? 290 : 260);
    ui_capitals(ui, rect_cut_top(&box, HEADING_HEIGHT, UI_PADDING), UI_HEADING,
                session_lobby(session)->self != NO_PLAYER || can_carry_on ? "Disconnected"
                                                                          : "Cannot join");
    char reason[ERROR_MESSAGE_SIZE];
    text_format(reason, sizeof reason, "%s.", session_failure(session));
    reason[0] = (char)toupper((unsigned char)reason[0]);

    Rect row = rect_cut_bottom(&box, UI_ROW_HEIGHT, UI_PADDING);
    bool retrying = false;
    if (needs_password) {
        TextField field = {"Password", NULL, lan->password, sizeof lan->password, true};
        retrying =
            ui_text_field(ui, rect_cut_bottom(&box, UI_ROW_HEIGHT, 0), field) == FIELD_ENTERED;
    }
    canvas_push_clip(ui->canvas, box);
    canvas_paragraph(ui->canvas, box, &UI_BODY, reason);
    canvas_pop_clip(ui->canvas);

    float buttons = (float)(1 + can_carry_on + can_retry);
    float width = (row.width + UI_PADDING) / buttons - UI_PADDING;
    bool carrying_on =
        can_carry_on && ui_button(ui, rect_cut_left(&row, width, UI_PADDING), "Carry on alone");
    retrying |= can_retry && ui_button(ui, rect_cut_left(&row, width, UI_PADDING),
                                       can_carry_on ? "Rejoin" : "Try again");
    if (ui_button(ui, row, "Leave") || (!can_carry_on && ui_take(ui, UI_BACK))) {
        return_to_browser(screens, battle);
    } else if (carrying_on) {
        session_carry_on(session);
        screens_clear(screens);
    } else if (retrying) {
        try_again(screens, settings, battle, lan, needs_password);
    }
}

SCREEN_PASS(pass_disconnected, run_disconnected(ui, &shell->screens, &shell->profile.settings,
                                                &shell->battle, &shell->lan))

const ScreenType CONNECTING_SCREEN = {.name = "connecting", .run = pass_connecting};
const ScreenType DISCONNECTED_SCREEN = {.name = "disconnected", .run = pass_disconnected};
