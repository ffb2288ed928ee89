// What a session shows to the game loop, and how that is kept up to date.
#include "net/session_state.h"

static const Match *copy_of_match(SessionStatus *status, const Authority *authority)
{
    if (!status->copy || status->serial != authority->serial) {
        match_destroy(status->copy);
        status->copy = match_clone(authority->match);
    } else if (match_tick(status->copy) != match_tick(authority->match)) {
        match_copy(status->copy, authority->match);
    }
    return status->copy;
}

static void show_people(SessionStatus *status, const Lobby *lobby, const ChatLog *chat)
{
    status->lobby = *lobby;
    if (status->chat.count != chat->count) {
        status->chat = *chat;
    }
}

static void show_authority(Session *session)
{
    SessionStatus *status = &session->status;
    const Authority *authority = &session->authority;
    status->match = authority->match;
    if (session->stall_thread && authority->match) {
        status->match = copy_of_match(status, authority);
    }
    status->confirmed = status->match;
    status->serial = authority->serial;
    status->seat = authority->match ? authority->local_seat : NO_SEAT;
    status->fraction = authority->fraction;
    status->statistics = (SessionStatistics){0};
    if (session->host) {
        status->role = SESSION_HOST;
        status->phase = host_phase(session->host);
        status->statistics.traffic = host_transport(session->host)->traffic;
        show_people(status, host_lobby(session->host), host_chat(session->host));
    } else {
        status->role = SESSION_SOLO;
        status->phase = SESSION_PLAYING;
        status->lobby = (Lobby){.self = NO_PLAYER};
    }
    if (status->phase != SESSION_PLAYING) {
        status->fraction = 1;
    }
    if (session->failed) {
        status->phase = SESSION_FAILED;
        status->failure = session->failure;
    } else {
        error_set(&status->failure, "%s",
                  status->phase == SESSION_CLOSED ? "the game is closed" : "");
    }
}

static void show_guest(SessionStatus *status, const Guest *guest)
{
    const GuestRound *guest_round = &guest->guest_round;
    status->role = SESSION_GUEST;
    status->phase = guest_phase(guest);
    status->failure = guest->failure;
    status->match = guest_round_match(guest_round);
    status->confirmed = status->match ? guest_round->confirmed_match.match : NULL;
    status->serial = guest_round->serial;
    status->seat = status->match ? guest_round->confirmed_match.seat : NO_SEAT;
    status->fraction = guest_round_fraction(guest_round);
    status->statistics = (SessionStatistics){
        .ping = guest->ping,
        .input_delay = guest_round->prediction.delay,
        .repairs = guest->repairs,
    };
    if (guest->transport) {
        status->statistics.traffic = guest->transport->traffic;
    }
    show_people(status, &guest->lobby, &guest->chat);
}

void session_enter(Session *session)
{
    stall_thread_lock(session->stall_thread);
}

void session_leave(Session *session)
{
    if (session->guest) {
        show_guest(&session->status, session->guest);
    } else {
        show_authority(session);
    }
    stall_thread_unlock(session->stall_thread);
}

void session_collect_events(Session *session)
{
    EventLog *fresh =
        session->guest ? &session->guest->guest_round.events : &session->authority.events;
    session->status.events.count = 0;
    event_log_add(&session->status.events, fresh->events, fresh->count);
    fresh->count = 0;
}

SessionRole session_role(const Session *session)
{
    return session->status.role;
}

SessionPhase session_phase(const Session *session)
{
    return session->status.phase;
}

const char *session_failure(const Session *session)
{
    return session->status.failure.message;
}

const Match *session_match(const Session *session)
{
    return session->status.match;
}

const Match *session_confirmed_match(const Session *session)
{
    return session->status.confirmed;
}

uint32_t session_match_serial(const Session *session)
{
    return session->status.serial;
}

uint32_t session_seat(const Session *session)
{
    return session->status.seat;
}

const Ship *session_ship(const Session *session)
{
    uint32_t seat = session_seat(session);
    return seat == NO_SEAT ? NULL : match_ship_of_seat(session_match(session), seat);
}

double session_tick_fraction(const Session *session)
{
    return session->status.fraction;
}

const Event *session_events(const Session *session, uint32_t *count)
{
    *count = session->status.events.count;
    return session->status.events.events;
}

SessionStatistics session_statistics(const Session *session)
{
    return session->status.statistics;
}

const Lobby *session_lobby(const Session *session)
{
    return &session->status.lobby;
}

const ChatLog *session_chat(const Session *session)
{
    return &session->status.chat;
}
