// What a session shows to the game loop, and how that is kept up to date.
#include "net/session_state.h"

static const Match *copy_of_match(Outlook *outlook, const Authority *authority)
{
    if (!outlook->copy || outlook->serial != authority->serial) {
        match_destroy(outlook->copy);
        outlook->copy = match_clone(authority->match);
    } else if (match_tick(outlook->copy) != match_tick(authority->match)) {
        match_copy(outlook->copy, authority->match);
    }
    return outlook->copy;
}

static void show_people(Outlook *outlook, const Lobby *lobby, const ChatLog *chat)
{
    outlook->lobby = *lobby;
    if (outlook->chat.count != chat->count) {
        outlook->chat = *chat;
    }
}

static void show_authority(Session *session)
{
    Outlook *outlook = &session->outlook;
    const Authority *authority = &session->authority;
    outlook->match = authority->match;
    if (session->keeper && authority->match) {
        outlook->match = copy_of_match(outlook, authority);
    }
    outlook->confirmed = outlook->match;
    outlook->serial = authority->serial;
    outlook->seat = authority->match ? authority->local_seat : NO_SEAT;
    outlook->fraction = authority->fraction;
    outlook->statistics = (SessionStatistics){0};
    if (session->host) {
        outlook->role = SESSION_HOST;
        outlook->phase = host_phase(session->host);
        outlook->statistics.traffic = host_transport(session->host)->traffic;
        show_people(outlook, host_lobby(session->host), host_chat(session->host));
    } else {
        outlook->role = SESSION_SOLO;
        outlook->phase = SESSION_PLAYING;
        outlook->lobby = (Lobby){.self = NO_PLAYER};
    }
    if (outlook->phase != SESSION_PLAYING) {
        outlook->fraction = 1;
    }
    if (session->failed) {
        outlook->phase = SESSION_FAILED;
        outlook->failure = session->failure;
    } else {
        error_set(&outlook->failure, "%s",
                  outlook->phase == SESSION_CLOSED ? "the game is closed" : "");
    }
}

static void show_guest(Outlook *outlook, const Guest *guest)
{
    const Follower *follower = &guest->follower;
    outlook->role = SESSION_GUEST;
    outlook->phase = guest_phase(guest);
    outlook->failure = guest->failure;
    outlook->match = follower_match(follower);
    outlook->confirmed = outlook->match ? follower->replica.match : NULL;
    outlook->serial = follower->serial;
    outlook->seat = outlook->match ? follower->replica.seat : NO_SEAT;
    outlook->fraction = follower_fraction(follower);
    outlook->statistics = (SessionStatistics){
        .ping = guest->ping,
        .input_delay = follower->prediction.delay,
        .repairs = guest->repairs,
        .traffic = guest->transport->traffic,
    };
    show_people(outlook, &guest->lobby, &guest->chat);
}

void session_enter(Session *session)
{
    keeper_lock(session->keeper);
}

void session_leave(Session *session)
{
    if (session->guest) {
        show_guest(&session->outlook, session->guest);
    } else {
        show_authority(session);
    }
    keeper_unlock(session->keeper);
}

void session_collect_events(Session *session)
{
    EventLog *fresh =
        session->guest ? &session->guest->follower.events : &session->authority.events;
    session->outlook.events.count = 0;
    event_log_add(&session->outlook.events, fresh->events, fresh->count);
    fresh->count = 0;
}

SessionRole session_role(const Session *session)
{
    return session->outlook.role;
}

SessionPhase session_phase(const Session *session)
{
    return session->outlook.phase;
}

const char *session_failure(const Session *session)
{
    return session->outlook.failure.message;
}

const Match *session_match(const Session *session)
{
    return session->outlook.match;
}

const Match *session_confirmed_match(const Session *session)
{
    return session->outlook.confirmed;
}

uint32_t session_match_serial(const Session *session)
{
    return session->outlook.serial;
}

uint32_t session_seat(const Session *session)
{
    return session->outlook.seat;
}

const Ship *session_ship(const Session *session)
{
    uint32_t seat = session_seat(session);
    return seat == NO_SEAT ? NULL : match_ship_of_seat(session_match(session), seat);
}

double session_tick_fraction(const Session *session)
{
    return session->outlook.fraction;
}

const Event *session_events(const Session *session, uint32_t *count)
{
    *count = session->outlook.events.count;
    return session->outlook.events.events;
}

SessionStatistics session_statistics(const Session *session)
{
    return session->outlook.statistics;
}

const Lobby *session_lobby(const Session *session)
{
    return &session->outlook.lobby;
}

const ChatLog *session_chat(const Session *session)
{
    return &session->outlook.chat;
}
