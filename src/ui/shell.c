#include "ui/shell.h"

#include <string.h>

#include "ui/screens/screen_list.h"

#define TITLE_SCENARIO "dogfight"
#define TITLE_SKIPPED_SECONDS 9.0 // so that it opens on the fight, not on the approach
#define NOTICE_SECONDS 2.5
#define NOTICE_SECONDS_PER_LETTER 0.05
#define NOTICE_WIDTH 680.0F
#define NOTICE_FADE_SECONDS 0.4

// Once for each match: when it is decided, or else when it is left.
static void credit_battle(Shell *shell)
{
    const Session *session = shell->session;
    if (!shell->in_battle || shell->autopilot || !session_confirmed_match(session) ||
        session_seat(session) == NO_SEAT) {
        return;
    }
    uint64_t serials = (uint64_t)shell->session_serial << 32U | session_match_serial(session);
    Error error;
    if (shell->credited_match != serials &&
        progress_record(&shell->progress, session_confirmed_match(session),
                        session_seat(session)) &&
        !progress_save(&shell->progress, &error)) {
        shell_notify(shell, "Your progress was not saved: %s", error.message);
    }
    shell->credited_match = serials;
}

static void replace_session(Shell *shell, Session *session, bool in_battle)
{
    credit_battle(shell);
    session_destroy(shell->session);
    replay_viewer_close(&shell->viewer);
    if (shell->recorder) {
        recorder_end_match(shell->recorder);
        if (in_battle) {
            session_set_watcher(session, recorder_watcher(shell->recorder));
        }
    }
    shell->session = session;
    shell->session_serial++;
    shell->in_battle = in_battle;
    shell->chosen_class[0] = '\0';
    screens_clear(&shell->screens);
    if (session) {
        session_set_validating(session, shell->validating);
        session_set_autopilot(session, shell->autopilot || !in_battle);
    }
}

void shell_adopt(Shell *shell, Session *session)
{
    replace_session(shell, session, true);
}

static Session *start_solo(const Shell *shell, const Scenario *scenario, uint64_t seed,
                           Difficulty difficulty, Error *error)
{
    MatchSetup setup = {
        .definitions = shell->content->definitions, .scenario = scenario, .seed = seed};
    rules_set_difficulty(&setup.rules, difficulty);
    return scenario ? session_start_solo(&setup, error) : NULL;
}

bool shell_play_scenario(Shell *shell, const Scenario *scenario, uint64_t seed,
                         Difficulty difficulty, Error *error)
{
    Session *session = start_solo(shell, scenario, seed, difficulty, error);
    if (session) {
        shell_adopt(shell, session);
    }
    return session != NULL;
}

bool shell_play(Shell *shell, const char *scenario, uint64_t seed, Difficulty difficulty,
                Error *error)
{
    return shell_play_scenario(shell, content_find_scenario(shell->content, scenario, error), seed,
                               difficulty, error);
}

bool shell_watch(Shell *shell, const char *path, Error *error)
{
    ReplayViewer viewer;
    if (!replay_viewer_open(&viewer, path, error)) {
        return false;
    }
    replace_session(shell, NULL, false);
    shell->viewer = viewer;
    screens_push(&shell->screens, &VIEWER_SCREEN);
    return true;
}

void shell_show_title(Shell *shell)
{
    bool to_hangar = hangar_awaits_return(shell);
    Error error;
    const Scenario *scenario = content_find_scenario(shell->content, TITLE_SCENARIO, &error);
    Session *session =
        start_solo(shell, scenario, random_bits(&shell->seeds), DIFFICULTY_NORMAL, &error);
    replace_session(shell, session, false);
    if (session) {
        session_run_ticks(session, ticks_from_seconds(TITLE_SKIPPED_SECONDS), &(Controls){0});
    } else {
        shell_notify(shell, "%s", error.message);
    }
    screens_push(&shell->screens, &TITLE_SCREEN);
    if (to_hangar) {
        screens_push(&shell->screens, &HANGAR_SCREEN);
    }
}

bool shell_can_retry(const Shell *shell)
{
    return shell->in_battle && session_role(shell->session) == SESSION_SOLO;
}

void shell_retry(Shell *shell)
{
    if (shell_can_retry(shell)) {
        credit_battle(shell);
        session_restart(shell->session, random_bits(&shell->seeds));
        screens_clear(&shell->screens);
    }
}

void shell_greet_new_pilot(Shell *shell)
{
    if (!shell->settings.seen_controls_card && !shell->autopilot) {
        shell->settings.seen_controls_card = true;
        shell->settings_changed = true;
        screens_push(&shell->screens, &CONTROLS_CARD_SCREEN);
    }
}

void shell_update(Shell *shell, double seconds)
{
    shell->notice.seconds_left = scalar_max(0, shell->notice.seconds_left - seconds);
    if (!shell->session) {
        return;
    }
    lan_update(shell);
    const Match *match = session_confirmed_match(shell->session);
    bool decided = match && match_outcome(match) != OUTCOME_OPEN;
    session_set_paused(shell->session, shell->in_battle && screens_pause_play(&shell->screens));
    if (decided && shell->in_battle) {
        credit_battle(shell);
    } else if (decided) {
        session_restart(shell->session, random_bits(&shell->seeds));
    }
}

void shell_notify(Shell *shell, const char *format, ...)
{
    Notice *notice = &shell->notice;
    va_list arguments;
    va_start(arguments, format);
    text_format_list(notice->text, sizeof notice->text, format, arguments);
    va_end(arguments);
    notice->seconds_left =
        NOTICE_SECONDS + NOTICE_SECONDS_PER_LETTER * (double)strlen(notice->text);
}

static void draw_notice(const Notice *notice, Ui *ui)
{
    TextStyle style = UI_NOTE;
    style.colour = UI_INK;
    float width = float_min(canvas_text_width(ui->canvas, &style, notice->text) + 1, NOTICE_WIDTH);
    float height = canvas_paragraph_height(ui->canvas, width, &style, notice->text);
    Rect text = {ui->bounds.width - width - 2 * UI_PADDING, 1.5F * UI_PADDING, width, height};
    Rect box = rect_inset(text, -UI_PADDING / 2);
    canvas_set_opacity(ui->canvas,
                       (float)scalar_min(notice->seconds_left / NOTICE_FADE_SECONDS, 1));
    canvas_fill_rect(ui->canvas, box, colour_faded(UI_NIGHT, 0.92F));
    canvas_stroke_rect(ui->canvas, box, 1, UI_ACCENT);
    canvas_paragraph(ui->canvas, text, &style, notice->text);
    canvas_set_opacity(ui->canvas, 1);
}

void shell_draw(Shell *shell, Ui *ui)
{
    screens_run(&shell->screens, ui, shell, (UiEvent){0});
    reload_draw(&shell->reload, ui);
    if (shell->notice.seconds_left > 0) {
        draw_notice(&shell->notice, ui);
    }
}

void shell_free(Shell *shell)
{
    credit_battle(shell);
    progress_free(&shell->progress);
    screens_free(&shell->screens);
    session_destroy(shell->session);
    replay_viewer_close(&shell->viewer);
    content_destroy(shell->content);
}
