#include "ui/screens/screen_list.h"
#include "ui/shell.h"
#include "ui/toolkit/widgets.h"

static void draw_heading(Ui *ui, const Shell *shell, Rect *column)
{
    Rect head = rect_cut_top(column, 110, 0);
    rect_cut_left(&head, UI_PADDING, 0);
    ui_capitals(ui, rect_cut_top(&head, 24, 0), UI_CAPTION, shell->view->report.title);
    ui_capitals(ui, rect_cut_top(&head, 48, 0), UI_HEADING,
                shell_can_retry(shell) ? "Paused" : "Still flying");
}

static void run(Ui *ui, Shell *shell, void *state)
{
    (void)state;
    Rect column = ui_side_panel(ui);
    draw_heading(ui, shell, &column);
    if (ui_menu_item(ui, &column, "Resume") || ui_take(ui, UI_BACK)) {
        screens_pop(&shell->screens);
    }
    if (shell_can_retry(shell) && ui_menu_item(ui, &column, "Restart")) {
        shell_retry(shell);
    }
    if (lan_is_active(shell) && ui_menu_item(ui, &column, "Scores and chat")) {
        screens_push(&shell->screens, &SCOREBOARD_SCREEN);
    }
    if (ui_menu_item(ui, &column, "Controls card")) {
        screens_push(&shell->screens, &CONTROLS_CARD_SCREEN);
    }
    if (ui_menu_item(ui, &column, "Controls")) {
        screens_push(&shell->screens, &BINDINGS_SCREEN);
    }
    if (ui_menu_item(ui, &column, "Settings")) {
        screens_push(&shell->screens, &SETTINGS_SCREEN);
    }
    if (ui_menu_item(ui, &column, "Leave battle")) {
        lan_leave(shell);
    }
    if (ui_menu_item(ui, &column, "Quit")) {
        shell->quit = true;
    }
}

const ScreenType PAUSE_SCREEN = {.name = "pause", .run = run};
