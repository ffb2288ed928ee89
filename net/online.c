// What online.h and lobby.h ask of a session, passed on to its host or its guest.
#include "core/clock.h"
#include "core/memory.h"
#include "net/session_state.h"

static Session *finish_opening(Session *session, bool opened)
{
    if (!opened) {
        session_destroy(session);
        return NULL;
    }
    session_enter(session);
    session_leave(session);
    return session;
}

Session *session_host(const HostOptions *options, Error *error)
{
    Session *session = MEMORY_NEW(MEMORY_NET, Session, 1);
    session->host = host_create(options, &session->authority, error);
    if (!session->host || options->dedicated || options->transport) {
        return finish_opening(session, session->host != NULL);
    }
    session->stall_thread = stall_thread_start(session_stand_in, session, error);
    return finish_opening(session, session->stall_thread != NULL);
}

Session *session_join(const JoinOptions *options, Error *error)
{
    Session *session = MEMORY_NEW(MEMORY_NET, Session, 1);
    session->guest = guest_create(options, error);
    return finish_opening(session, session->guest != NULL);
}

static bool is_host(const Session *session, Error *error)
{
    return session->host || FAIL(error, "only the host decides the rounds");
}

bool session_plan_round(Session *session, const RoundPlan *plan, Error *error)
{
    session_enter(session);
    bool planned = is_host(session, error) && host_plan_round(session->host, plan, error);
    session_leave(session);
    return planned;
}

bool session_start_round(Session *session, uint64_t seed, Error *error)
{
    session_enter(session);
    bool started = is_host(session, error) && host_start_round(session->host, seed, error);
    if (started) {
        session_collect_events(session);
    }
    session_leave(session);
    return started;
}

void session_end_round(Session *session)
{
    session_enter(session);
    if (session->host) {
        host_end_round(session->host);
    }
    session_leave(session);
}

void session_limit_ticks(Session *session, uint32_t ticks)
{
    session_enter(session);
    if (session->host) {
        host_limit_ticks(session->host, ticks);
    }
    session_leave(session);
}

void session_close(Session *session)
{
    session_enter(session);
    if (session->host) {
        host_close(session->host);
    } else if (session->guest) {
        guest_leave(session->guest);
    }
    session_leave(session);
}

bool session_was_kicked(const Session *session)
{
    return session->guest && session->guest->was_kicked;
}

bool session_needs_password(const Session *session)
{
    return session->guest && session->guest->needs_password;
}

bool session_rejoin(Session *session, Error *error)
{
    if (!session->guest || !guest_has_ended(session->guest)) {
        return FAIL(error, "there is no lost game to rejoin");
    }
    session_enter(session);
    guest_dial(session->guest);
    session_leave(session);
    return true;
}

bool session_can_carry_on(const Session *session)
{
    return session->guest && guest_has_ended(session->guest) && session_match(session);
}

void session_carry_on(Session *session)
{
    if (!session_can_carry_on(session)) {
        return;
    }
    session_enter(session);
    const GuestRound *guest_round = &session->guest->guest_round;
    session->authority.serial = guest_round->serial;
    authority_begin(&session->authority, match_clone(guest_round->confirmed_match.match),
                    guest_round->confirmed_match.seat);
    for (uint32_t seat = 0; seat < match_seat_count(session->authority.match); seat++) {
        if (seat != guest_round->confirmed_match.seat) {
            authority_command(&session->authority, (Command){.type = COMMAND_LEAVE, .seat = seat});
        }
    }
    guest_destroy(session->guest);
    session->guest = NULL;
    session_collect_events(session);
    session_leave(session);
}

void session_wait(Session *session, double seconds)
{
    if (session->stall_thread ||
        (!session->host && !(session->guest && session->guest->transport))) {
        clock_sleep(seconds);
        return;
    }
    Transport *transport =
        session->host ? host_transport(session->host) : session->guest->transport;
    transport->wait(transport, seconds);
}

void session_choose(Session *session, const PlayerChoice *choice)
{
    session_enter(session);
    if (session->host) {
        host_choose(session->host, choice);
    } else if (session->guest) {
        guest_choose(session->guest, choice);
    }
    session_leave(session);
}

void session_say(Session *session, const char *text)
{
    session_enter(session);
    if (session->host) {
        host_say(session->host, text);
    } else if (session->guest) {
        guest_say(session->guest, text);
    }
    session_leave(session);
}

void session_kick(Session *session, uint32_t player)
{
    session_enter(session);
    if (session->host) {
        host_kick(session->host, player);
    }
    session_leave(session);
}
