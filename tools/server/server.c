#include "tools/server/server.h"

#include <inttypes.h>

#include "content/results.h"
#include "content/warnings.h"
#include "content/watcher.h"
#include "core/clock.h"
#include "core/system/system.h"
#include "replay/recorder.h"
#include "tools/console/console.h"

static const double AFTERMATH_SECONDS = 3;    // of flying on, once a round is decided
static const double INTERMISSION_SECONDS = 6; // in the lobby, unless everybody is ready sooner
static const double STOPPING_SECONDS = 4; // after a signal, for the guests to take the last ticks
static const double IDLE_WAIT_SECONDS = 0.02;

typedef struct Server {
    const ServerPlan *plan;
    Content *content;
    Watcher watcher;
    Session *session;
    Recorder *recorder; // or NULL
    uint32_t rounds;    // begun
    bool decided;
    double next_change_time;
    uint32_t lines_printed;
} Server;

static bool start_round(Server *server, Error *error)
{
    if (!session_start_round(server->session, server->plan->seed + server->rounds, error)) {
        return false;
    }
    server->rounds++;
    server->decided = false;
    const Lobby *lobby = session_lobby(server->session);
    fprintf(stderr, "Round %" PRIu32 " begins: %s, %s\n", server->rounds, lobby->scenario_title,
            MODE_NAMES[lobby->rules.mode]);
    if (server->plan->ticks == 0) {
        session_end_round(server->session);
    }
    return true;
}

static bool everybody_is_ready(const Lobby *lobby)
{
    for (uint32_t i = 0; i < MAX_PLAYERS; i++) {
        const LobbyPlayer *player = &lobby->players[i];
        if (player->present && !player->away && !player->choice.ready) {
            return false;
        }
    }
    return true;
}

static bool tend_lobby(Server *server, double now, Error *error)
{
    const Lobby *lobby = session_lobby(server->session);
    if (server->rounds == 0) {
        return lobby_count_players(lobby) < server->plan->wait_for || start_round(server, error);
    }
    if (server->plan->ticks >= 0) {
        session_close(server->session);
        return true;
    }
    return (now < server->next_change_time && !everybody_is_ready(lobby)) ||
           start_round(server, error);
}

static void tend_round(Server *server, double now)
{
    const Match *match = session_match(server->session);
    if (!server->decided && match_outcome(match) != OUTCOME_OPEN) {
        server->decided = true;
        server->next_change_time = now + AFTERMATH_SECONDS;
        char outcome[RESULTS_OUTCOME_SIZE];
        results_describe_outcome(match, outcome);
        fprintf(stderr, "Round %" PRIu32 " is decided: %s\n", server->rounds, outcome);
    }
    if (server->decided && server->plan->ticks < 0 && now >= server->next_change_time) {
        session_end_round(server->session);
        server->next_change_time = now + INTERMISSION_SECONDS;
    }
}

static bool reload_if_saved(Server *server, double now, Error *error)
{
    Content *fresh = watcher_poll(&server->watcher, server->content, now);
    if (!fresh) {
        return true;
    }
    warnings_print_after_reload(server->content, fresh, stderr);
    const char *name = server->plan->host.round.scenario;
    bool has_new_scenario = content_source_hash(fresh, SOURCE_SCENARIO, name) !=
                            content_source_hash(server->content, SOURCE_SCENARIO, name);
    bool is_playing = session_phase(server->session) == SESSION_PLAYING;
    RoundPlan round = {fresh, name, server->plan->host.round.rules};
    bool restarts = false;
    Error reason;
    if (has_new_scenario || watcher_differs(server->content, fresh)) {
        bool loaded = has_new_scenario ? session_plan_round(server->session, &round, &reason)
                                       : session_reload(server->session, fresh, &reason);
        fprintf(stderr, "%s%s\n", loaded ? "The data was reloaded" : "The old data stays: ",
                loaded ? "" : reason.message);
        restarts = loaded && has_new_scenario && is_playing;
    }
    content_destroy(server->content);
    server->content = fresh;
    return !restarts || start_round(server, error);
}

static void wait_for_next_tick(Session *session, double updated)
{
    double rest = (1 - session_tick_fraction(session)) * TICK_SECONDS - (clock_now() - updated);
    session_wait(session, session_phase(session) == SESSION_PLAYING ? rest : IDLE_WAIT_SECONDS);
}

static bool serve(Server *server, Error *error)
{
    Session *session = server->session;
    double deadline = (double)INFINITY;
    while (clock_now() < deadline) {
        double now = clock_now();
        session_update(session, now, NULL);
        console_print_chat(session_chat(session), &server->lines_printed);
        Error trouble;
        if (server->recorder && recorder_take_failure(server->recorder, &trouble)) {
            fprintf(stderr, "%s\n", trouble.message);
        }
        SessionPhase phase = session_phase(session);
        if (phase == SESSION_CLOSED || phase == SESSION_FAILED) {
            return phase == SESSION_CLOSED || FAIL(error, "%s", session_failure(session));
        }
        if (system_stop_was_asked()) {
            deadline = scalar_min(deadline, now + STOPPING_SECONDS);
            session_close(session);
        } else if (phase == SESSION_PLAYING) {
            tend_round(server, now);
        } else if (!tend_lobby(server, now, error)) {
            return false;
        }
        if (!reload_if_saved(server, now, error)) {
            return false;
        }
        wait_for_next_tick(session, now);
    }
    return true;
}

static void announce(const Server *server)
{
    const Lobby *lobby = session_lobby(server->session);
    char addresses[LOBBY_ADDRESSES_TEXT_SIZE];
    lobby_describe_addresses(lobby, addresses);
    fprintf(stderr, "%s is listening on %s\n", lobby->game_name, addresses);
    if (server->plan->wait_for > 0) {
        fprintf(stderr, "Waiting for players: %" PRIu32 "\n", server->plan->wait_for);
    }
}

static bool print_json(const Server *server, Error *error)
{
    const Match *match = session_match(server->session);
    JsonWriter writer = {0};
    json_begin_object(&writer, NULL, LAYOUT_LINES);
    json_write_number(&writer, "rounds", server->rounds);
    if (match) {
        results_write_match(&writer, match);
    } else {
        json_write_number(&writer, "ticks", 0);
        json_write_text(&writer, "hash", NULL);
    }
    json_end(&writer);
    bool written = json_flush(&writer, stdout) && fflush(stdout) == 0;
    bytes_free(&writer.text);
    return written || FAIL(error, "cannot write the results");
}

bool server_run(const ServerPlan *plan, Content *content, Error *error)
{
    HostOptions options = plan->host;
    options.round.content = content;
    options.dedicated = true;
    Server server = {.plan = plan, .content = content, .session = session_host(&options, error)};
    bool served = server.session != NULL;
    if (served && plan->record_path) {
        server.recorder = recorder_create(plan->record_path);
        session_set_watcher(server.session, recorder_watcher(server.recorder));
    }
    if (served) {
        session_set_validating(server.session, plan->validate);
        session_limit_ticks(server.session, plan->ticks > 0 ? (uint32_t)plan->ticks : 0);
        announce(&server);
        served = serve(&server, error) && (!plan->json || print_json(&server, error));
    }
    session_destroy(server.session);
    served = recorder_finish(server.recorder, error) && served;
    content_destroy(server.content);
    return served;
}
