// Asks a host before a slip of the finger would cost a guest their game.
#include "ui/screens/screen_list.h"
#include "ui/shell.h"
#include "ui/toolkit/widgets.h"

#define QUESTION_WIDTH 560.0F
#define QUESTION_HEIGHT 170.0F

// Whom to kick, or NO_PLAYER for whether to end the game.
typedef struct Question {
    uint32_t place;
    char name[PLAYER_NAME_SIZE];
} Question;

static void run(Ui *ui, Screens *screens, Battle *battle, const Question *question)
{
    bool is_kick = question->place != NO_PLAYER;
    char text[2 * NAME_SIZE] = "Leaving ends the game for your guests.";
    if (is_kick) {
        text_format(text, sizeof text, "Kick %s from this game?", question->name);
    }
    Rect box = ui_dialog(ui, QUESTION_WIDTH, QUESTION_HEIGHT);
    ui_text(ui, rect_cut_row(&box), UI_BODY, text);
    Rect row = rect_cut_bottom(&box, UI_ROW_HEIGHT, 0);
    if (ui_button(ui, rect_cut_left(&row, (row.width - UI_PADDING) / 2, UI_PADDING), "Cancel") ||
        ui_take(ui, UI_BACK)) {
        screens_pop(screens);
    }
    if (!ui_button(ui, row, is_kick ? "Kick" : "Leave")) {
        return;
    }
    screens_pop(screens);
    if (!is_kick) {
        title_screen_open(screens, battle);
    } else if (text_equal(session_lobby(battle->session)->players[question->place].name,
                          question->name)) {
        session_kick(battle->session, question->place);
    }
}

SCREEN_PASS(pass, run(ui, &shell->screens, &shell->battle, state))

static const ScreenType CONFIRM_SCREEN = {
    .name = "question", .state_size = sizeof(Question), .run = pass};

void confirm_screen_leave(Screens *screens, Battle *battle)
{
    if (lan_has_guests(battle)) {
        Question *question = screens_push(screens, &CONFIRM_SCREEN);
        question->place = NO_PLAYER;
    } else {
        title_screen_open(screens, battle);
    }
}

void confirm_screen_kick(Screens *screens, const Lobby *lobby, uint32_t place)
{
    Question *question = screens_push(screens, &CONFIRM_SCREEN);
    question->place = place;
    text_copy(question->name, sizeof question->name, lobby->players[place].name);
}
