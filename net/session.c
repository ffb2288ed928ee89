// The game loop's side of a session: starting alone, and moving time on.
#include "core/memory.h"
#include "net/session_state.h"

static void begin_solo(Session *session, Match *match)
{
    uint32_t seat = match_seat_count(match) > 0 ? 0 : NO_SEAT;
    authority_begin(&session->authority, match, seat);
    const MatchRules *rules = &match_setup(match)->rules;
    if (seat != NO_SEAT && (rules->seats > 0 || rules->respawn_delay > 0)) {
        authority_command(&session->authority, (Command){COMMAND_JOIN, seat, NO_CLASS});
    }
}

Session *session_start_solo(const MatchSetup *setup, Error *error)
{
    Match *match = match_create(setup, error);
    if (!match) {
        return NULL;
    }
    Session *session = MEMORY_NEW(MEMORY_NET, Session, 1);
    session_enter(session);
    begin_solo(session, match);
    session_leave(session);
    return session;
}

void session_destroy(Session *session)
{
    if (!session) {
        return;
    }
    stall_thread_stop(session->stall_thread);
    if (session->host) {
        host_destroy(session->host);
    }
    if (session->guest) {
        guest_destroy(session->guest);
    }
    authority_free(&session->authority);
    match_destroy(session->status.copy);
    memory_free(session);
}

static bool can_seal(const Session *session)
{
    return !session->failed && (!session->host || host_phase(session->host) == SESSION_PLAYING);
}

// Passes a step on to the session's own watcher, with the players' names added.
static void watch_with_names(void *context, const Step *step)
{
    const Session *session = context;
    const Lobby *lobby = session->guest ? &session->guest->lobby : NULL;
    lobby = session->host ? host_lobby(session->host) : lobby;
    Step named = *step;
    for (uint32_t i = 0; lobby && i < MAX_PLAYERS; i++) {
        if (lobby->players[i].present && lobby->players[i].seat < MATCH_MAX_SEATS) {
            named.player_names[lobby->players[i].seat] = lobby->players[i].name;
        }
    }
    step_watcher_tell(session->watcher, &named);
}

void session_set_watcher(Session *session, StepWatcher watcher)
{
    session_enter(session);
    session->watcher = watcher;
    if (session->guest) {
        session->guest->guest_round.watcher = (StepWatcher){watch_with_names, session};
    }
    session_leave(session);
}

static void seal(Session *session)
{
    Frame frame = {0};
    if (session->host) {
        host_fill_frame(session->host, &frame);
    }
    session->failed = !authority_seal(&session->authority, &frame, &session->failure);
    if (session->host) {
        host_record_frame(session->host, &frame);
    }
    const Authority *authority = &session->authority;
    watch_with_names(session, &(Step){.match = authority->match,
                                      .frame = &frame,
                                      .serial = authority->serial,
                                      .seat = authority->local_seat});
}

static void seal_by_controls(Session *session, uint32_t count, const Controls *controls)
{
    // When the stall thread has taken every tick, the player would otherwise never be asked.
    if (count == 0 && session->sealed_in_stall && can_seal(session)) {
        authority_read_controls(&session->authority, controls);
    }
    session->sealed_in_stall = false;
    for (uint32_t i = 0; i < count && can_seal(session); i++) {
        authority_read_controls(&session->authority, controls);
        seal(session);
    }
}

// It stops at the very tick after which the player needs the usual speed.
static void seal_compressed(Session *session, uint32_t count, const Controls *controls)
{
    Authority *authority = &session->authority;
    for (uint32_t i = 0; i < count && authority->speed > 1; i++) {
        seal_by_controls(session, 1, controls);
        authority->speed = session->pace(authority->match, authority->local_seat);
    }
}

void session_stand_in(void *context, double now)
{
    Session *session = context;
    host_receive(session->host, now);
    uint32_t due = authority_count_due(&session->authority, now);
    for (uint32_t i = 0; i < due && can_seal(session); i++) {
        seal(session);
        session->sealed_in_stall = true;
    }
    host_send(session->host);
}

void session_update(Session *session, double now, const Controls *controls)
{
    session_enter(session);
    if (session->guest) {
        guest_update(session->guest, now, controls);
    } else if (session->host) {
        now = stall_thread_check_in(session->stall_thread, now);
        host_receive(session->host, now);
        seal_by_controls(session, authority_count_due(&session->authority, now), controls);
        host_send(session->host);
    } else if (session->authority.speed > 1) {
        seal_compressed(session, authority_count_due(&session->authority, now), controls);
    } else if (!session->paused) {
        seal_by_controls(session, authority_count_due(&session->authority, now), controls);
    }
    session_collect_events(session);
    session_leave(session);
}

void session_run_ticks(Session *session, uint32_t count, const Controls *controls)
{
    session_enter(session);
    if (!session->guest) {
        seal_by_controls(session, count, controls);
    }
    session_collect_events(session);
    session_leave(session);
}

void session_set_autopilot(Session *session, bool on)
{
    session_enter(session);
    session->authority.autopilot = on;
    if (session->guest) {
        session->guest->guest_round.autopilot = on;
    }
    session_leave(session);
}

void session_set_validating(Session *session, bool on)
{
    session_enter(session);
    session->authority.validating = on;
    if (session->guest) {
        session->guest->guest_round.validating = on;
    }
    session_leave(session);
}

void session_set_paused(Session *session, bool paused)
{
    if (session_role(session) == SESSION_SOLO) {
        session->paused = paused;
        session->authority.clock_runs &= !paused;
        session->authority.speed = paused ? 1 : session->authority.speed;
    }
}

bool session_is_paused(const Session *session)
{
    return session->paused;
}

void session_compress_time(Session *session, Pace pace)
{
    Authority *authority = &session->authority;
    if (session_role(session) == SESSION_SOLO && authority->local_seat != NO_SEAT &&
        !session->paused) {
        session->pace = pace;
        authority->speed = pace ? pace(authority->match, authority->local_seat) : 1;
    }
}

uint32_t session_speed(const Session *session)
{
    return session_role(session) == SESSION_SOLO ? session->authority.speed : 1;
}

void session_resume(Session *session, const Match *earlier)
{
    if (session_role(session) != SESSION_SOLO) {
        return;
    }
    session_enter(session);
    Authority *authority = &session->authority;
    Definitions *newest = definitions_retain(authority->newest);
    authority_begin(authority, match_clone(earlier), authority->local_seat);
    authority_reload(authority, newest, &(Error){""}); // or else it goes on with those that it had
    definitions_release(newest);
    session_collect_events(session);
    session_leave(session);
}

static bool restart_solo(Session *session, uint64_t seed, Error *error)
{
    MatchSetup setup = *match_setup(session->authority.match);
    setup.definitions = session->authority.newest;
    setup.seed = seed;
    Match *match = match_create(&setup, error);
    if (match) {
        begin_solo(session, match);
    }
    return match != NULL;
}

void session_restart(Session *session, uint64_t seed)
{
    session_enter(session);
    if (session->host) {
        session->failed = !host_start_round(session->host, seed, &session->failure);
    } else if (!session->guest) {
        session->failed = !restart_solo(session, seed, &session->failure);
    }
    session_collect_events(session);
    session_leave(session);
}

static bool reload_solo(Authority *authority, const Content *content, Error *error)
{
    Excerpt excerpt = authority_begin_excerpt(authority, content);
    Content *data = excerpt_finish(&excerpt);
    bool reloaded = authority_reload(authority, data->definitions, error);
    content_destroy(data);
    return reloaded;
}

bool session_reload(Session *session, const Content *content, Error *error)
{
    if (session->guest) {
        return FAIL(error, "a guest plays with the host's data");
    }
    session_enter(session);
    bool reloaded = session->host ? host_reload(session->host, content, error)
                                  : reload_solo(&session->authority, content, error);
    session_leave(session);
    return reloaded;
}
