#include "app/lan_play.h"

#include "core/clock.h"
#include "net/online.h"
#include "ui/screens/screen_list.h"

static bool begin_hosting(App *app, const char *scenario, uint64_t seed, Difficulty difficulty,
                          Error *error)
{
    Shell *shell = &app->shell;
    MatchRules rules = rules_for_hosting((GameMode)app->launch.mode);
    rules_set_difficulty(&rules, difficulty);
    if (!lan_host(&shell->lan, &shell->profile.settings, &shell->battle, scenario, rules, error) ||
        (*scenario && !session_start_round(shell->battle.session, seed, error))) {
        return false;
    }
    if (app->launch.ticks > 0) {
        session_limit_ticks(shell->battle.session, (uint32_t)app->launch.ticks);
    }
    return true;
}

bool lan_play_begin(App *app, const char *scenario, uint64_t seed, Difficulty difficulty,
                    Error *error)
{
    const Launch *launch = &app->launch;
    Lan *lan = &app->shell.lan;
    *lan = (Lan){.bind = launch->bind, .name = launch->name, .port = (uint16_t)launch->port};
    if (launch->password && !text_copy(lan->password, sizeof lan->password, launch->password)) {
        return FAIL(error, "a password has at most %zu bytes", sizeof lan->password - 1);
    }
    if (launch->host) {
        return begin_hosting(app, scenario, seed, difficulty, error);
    }
    return !launch->join ||
           lan_join(lan, &app->shell.profile.settings, &app->shell.battle, launch->join, error);
}

void lan_play_take_presses(App *app)
{
    bool chat = action_state_take(&app->flight.actions, ACTION_CHAT);
    bool scores = action_state_take(&app->flight.actions, ACTION_SCORES);
    if (battle_is_online(&app->shell.battle) && (chat || scores)) {
        screens_push(&app->shell.screens, chat ? &CHAT_SCREEN : &SCOREBOARD_SCREEN);
    }
}

static void name_keys(App *app)
{
    char chat[BINDING_LABEL_SIZE];
    char scores[BINDING_LABEL_SIZE];
    bindings_label(&app->shell.bindings, ACTION_CHAT, false, chat);
    bindings_label(&app->shell.bindings, ACTION_SCORES, false, scores);
    if (*chat && *scores && !app->ui.with_pad) {
        char text[NAME_SIZE];
        text_format(text, sizeof text, "%s to chat, %s for the scores", chat, scores);
        hud_say(app->flight.hud, NULL, text);
    }
}

void lan_play_follow(App *app)
{
    const Shell *shell = &app->shell;
    LanNews *news = &app->lan_news;
    if (!battle_is_online(&shell->battle)) {
        return;
    }
    if (news->session_serial != shell->battle.serial) {
        *news = (LanNews){.session_serial = shell->battle.serial};
    }
    const ChatLog *chat = session_chat(shell->battle.session);
    bool is_playing = session_phase(shell->battle.session) == SESSION_PLAYING;
    if (is_playing && !news->has_named_keys) {
        news->has_named_keys = true;
        name_keys(app);
    }
    for (const ChatLine *line; (line = chat_read_next(chat, &news->lines_read));) {
        if (is_playing) {
            hud_say(app->flight.hud, *line->speaker ? line->speaker : NULL, line->text);
            message_log_say(&app->shell.messages, &app->flight.view, line->speaker, line->text);
        }
    }
    bool has_failed = session_phase(shell->battle.session) == SESSION_FAILED;
    if (has_failed && !news->had_failed && launch_is_interactive(&app->launch)) {
        fprintf(stderr, "cobaltwake: %s\n", session_failure(shell->battle.session));
    }
    news->had_failed = has_failed;
}

static void run_for_a_tick(App *app)
{
    Session *session = app->shell.battle.session;
    clock_sleep(TICK_SECONDS);
    Controls controls = flight_controls(&app->flight);
    session_update(session, clock_now(), &controls);
}

bool lan_play_run_unseen(App *app)
{
    const Session *session = app->shell.battle.session;
    LanNews *news = &app->lan_news;
    const Match *match = session_confirmed_match(session);
    SessionPhase phase = session_phase(session);
    if (match && !news->has_played) {
        news->has_played = true;
        news->first_tick = match_tick(match);
    }
    bool has_run = match && (phase != SESSION_PLAYING ||
                             match_tick(match) >= news->first_tick + app->launch.ticks);
    if (has_run || phase == SESSION_CLOSED || phase == SESSION_FAILED) {
        return false;
    }
    run_for_a_tick(app);
    // The picture is of the battle, though its last tick has sent everybody to the lobby.
    if (session_match(session)) {
        screens_clear(&app->shell.screens);
    }
    return true;
}

bool lan_play_finish_unseen(App *app, Error *error)
{
    Session *session = app->shell.battle.session;
    session_close(session);
    while (session_phase(session) != SESSION_CLOSED && session_phase(session) != SESSION_FAILED) {
        run_for_a_tick(app);
    }
    return session_phase(session) == SESSION_CLOSED || FAIL(error, "%s", session_failure(session));
}
