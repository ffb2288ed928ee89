#include "ui/lan.h"

#include "net/online.h"
#include "ui/shell.h"
#include "ui/toolkit/widgets.h"

#define FALLBACK_SCENARIO "dogfight"
#define QUESTION_WIDTH 560.0F
#define QUESTION_HEIGHT 170.0F

// Whom to kick, or NO_PLAYER for whether to end the game.
typedef struct Question {
    uint32_t place;
    char name[PLAYER_NAME_SIZE];
} Question;

static const char *own_name(const Shell *shell)
{
    return shell->lan.name ? shell->lan.name : shell->settings.name;
}

static bool adopt(Shell *shell, Session *session)
{
    if (session) {
        shell_adopt(shell, session);
        lan_update(shell);
    }
    return session != NULL;
}

bool lan_host(Shell *shell, const char *scenario, MatchRules rules, Error *error)
{
    HostOptions options = {
        .round = {shell->content, scenario, rules},
        .player_name = own_name(shell),
        .password = shell->lan.password,
        .bind = shell->lan.bind,
        .port = shell->lan.port,
    };
    return adopt(shell, session_host(&options, error));
}

void lan_host_co_op(Shell *shell, const char *scenario, const char *ship)
{
    MatchRules rules = rules_for_hosting(MODE_CO_OP);
    rules_set_difficulty(&rules, shell->settings.difficulty);
    Error error;
    if (!lan_host(shell, scenario, rules, &error)) {
        shell_notify(shell, "%s", error.message);
    } else if (ship) {
        const Lobby *lobby = session_lobby(shell->session);
        PlayerChoice choice = lobby->players[lobby->self].choice;
        text_copy(choice.ship, sizeof choice.ship, ship);
        session_choose(shell->session, &choice);
    }
}

bool lan_join(Shell *shell, const char *address, Error *error)
{
    char wanted[NAME_SIZE];
    text_copy(wanted, sizeof wanted, address);
    text_copy(shell->lan.address, sizeof shell->lan.address, wanted);
    JoinOptions options = {
        .address = wanted,
        .port = shell->lan.port,
        .player_name = own_name(shell),
        .password = shell->lan.password,
        .bind = shell->lan.bind,
        .keeps_files = true,
    };
    return adopt(shell, session_join(&options, error));
}

const char *lan_usual_scenario(const Shell *shell)
{
    Error unused;
    const char *last = shell->settings.scenario;
    return content_find_scenario(shell->content, last, &unused) ? last : FALLBACK_SCENARIO;
}

bool lan_is_active(const Shell *shell)
{
    return shell->in_battle && session_role(shell->session) != SESSION_SOLO;
}

void lan_update(Shell *shell)
{
    static const ScreenType *const screens[] = {
        [SESSION_CONNECTING] = &CONNECTING_SCREEN,
        [SESSION_LOBBY] = &LOBBY_SCREEN,
        [SESSION_PLAYING] = NULL,
        [SESSION_CLOSED] = &DISCONNECTED_SCREEN,
        [SESSION_FAILED] = &DISCONNECTED_SCREEN,
    };
    if (!lan_is_active(shell)) {
        return;
    }
    Lan *lan = &shell->lan;
    SessionPhase phase = session_phase(shell->session);
    uint32_t match_serial = session_match_serial(shell->session);
    if (lan->session_serial == shell->session_serial && lan->match_serial == match_serial &&
        lan->phase == phase) {
        return;
    }
    lan->session_serial = shell->session_serial;
    lan->match_serial = match_serial;
    lan->phase = phase;
    screens_clear(&shell->screens);
    if (screens[phase]) {
        screens_push(&shell->screens, screens[phase]);
    }
}

void lan_start_round(Shell *shell)
{
    Error error;
    if (!session_start_round(shell->session, random_bits(&shell->seeds), &error)) {
        shell_notify(shell, "%s", error.message);
    }
}

static void run_question(Ui *ui, Shell *shell, void *state)
{
    const Question *question = state;
    bool is_kick = question->place != NO_PLAYER;
    char text[2 * NAME_SIZE] = "Leaving ends the game for your guests.";
    if (is_kick) {
        text_format(text, sizeof text, "Send %s away from this game?", question->name);
    }
    Rect box = ui_dialog(ui, QUESTION_WIDTH, QUESTION_HEIGHT);
    ui_text(ui, rect_cut_row(&box), UI_BODY, text);
    Rect row = rect_cut_bottom(&box, UI_ROW_HEIGHT, 0);
    if (ui_button(ui, rect_cut_left(&row, (row.width - UI_PADDING) / 2, UI_PADDING), "Cancel") ||
        ui_take(ui, UI_BACK)) {
        screens_pop(&shell->screens);
    }
    if (!ui_button(ui, row, is_kick ? "Kick" : "Leave")) {
        return;
    }
    screens_pop(&shell->screens);
    if (!is_kick) {
        shell_show_title(shell);
    } else if (text_equal(session_lobby(shell->session)->players[question->place].name,
                          question->name)) {
        session_kick(shell->session, question->place);
    }
}

static const ScreenType QUESTION_SCREEN = {
    .name = "question", .state_size = sizeof(Question), .run = run_question};

void lan_leave(Shell *shell)
{
    if (lan_is_active(shell) && session_role(shell->session) == SESSION_HOST &&
        lobby_count_players(session_lobby(shell->session)) > 1) {
        Question *question = screens_push(&shell->screens, &QUESTION_SCREEN);
        question->place = NO_PLAYER;
    } else {
        shell_show_title(shell);
    }
}

void lan_kick(Shell *shell, uint32_t place)
{
    Question *question = screens_push(&shell->screens, &QUESTION_SCREEN);
    question->place = place;
    text_copy(question->name, sizeof question->name,
              session_lobby(shell->session)->players[place].name);
}
