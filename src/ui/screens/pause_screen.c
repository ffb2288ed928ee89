#include "ui/key_names.h"
#include "ui/screens/command/objectives_panel.h"
#include "ui/screens/screen_list.h"
#include "ui/shell.h"
#include "ui/toolkit/widgets.h"

#define OBJECTIVES_WIDTH 620.0F

static void draw_heading(Ui *ui, const Battle *battle, const View *view, Rect *column)
{
    Rect head = rect_cut_top(column, 110, 0);
    rect_cut_left(&head, UI_PADDING, 0);
    ui_capitals(ui, rect_cut_top(&head, 24, 0), UI_CAPTION, view->report.title);
    ui_capitals(ui, rect_cut_top(&head, 48, 0), UI_HEADING,
                battle_is_solo(battle) ? "Paused" : "Not paused");
}

static void run(Ui *ui, Screens *screens, Battle *battle, const View *view,
                const Bindings *bindings, AppRequests *requests, float *scroll)
{
    Rect column = ui_side_panel(ui);
    draw_heading(ui, battle, view, &column);
    if (ui_menu_item(ui, &column, "Resume") || ui_take(ui, UI_BACK)) {
        screens_pop(screens);
    }
    if (battle_can_resume(battle) && ui_menu_item(ui, &column, "Back to checkpoint")) {
        battle_resume(battle);
    }
    if (battle_is_solo(battle) && ui_menu_item(ui, &column, "Restart")) {
        battle_retry(battle);
    }
    if (battle_is_online(battle) && ui_menu_item(ui, &column, "Scores and chat")) {
        screens_push(screens, &SCOREBOARD_SCREEN);
    }
    if (ui_menu_item(ui, &column, "Tactical map")) {
        screens_pop(screens);
        screens_push(screens, &MAP_SCREEN);
    }
    screens_menu_item(screens, ui, &column, "Message log", &MESSAGE_LOG_SCREEN);
    screens_menu_item(screens, ui, &column, "Controls card", &CONTROLS_CARD_SCREEN);
    screens_menu_item(screens, ui, &column, "Controls", &BINDINGS_SCREEN);
    screens_menu_item(screens, ui, &column, "Settings", &SETTINGS_SCREEN);
    if (ui_menu_item(ui, &column, "Leave battle")) {
        confirm_screen_leave(screens, battle);
    }
    if (ui_menu_item(ui, &column, "Quit")) {
        requests->quit = true;
    }
    if (battle->session && session_match(battle->session)) {
        Rect room = rect_inset(ui->stage, UI_MARGIN);
        KeyNames names = key_names_of(bindings, ui->with_pad);
        objectives_panel_run(ui, rect_cut_right(&room, OBJECTIVES_WIDTH, 0),
                             session_match(battle->session), view, &names, scroll);
    }
}

SCREEN_PASS(pass, run(ui, &shell->screens, &shell->battle, shell->view, &shell->bindings,
                      &shell->requests, state))

const ScreenType PAUSE_SCREEN = {.name = "pause", .state_size = sizeof(float), .run = pass};
