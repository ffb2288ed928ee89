#include "net/session.h"

#include "core/memory.h"
#include "net/authority.h"

struct Session {
    SessionRole role;
    SessionPhase phase;
    Error failure;
    bool paused;
    Authority authority;
};

static void begin_solo(Session *session, Match *match)
{
    uint32_t seat = match_seat_count(match) > 0 ? 0 : NO_SEAT;
    authority_begin(&session->authority, match, seat);
    const MatchRules *rules = &match_setup(match)->rules;
    if (seat != NO_SEAT && (rules->seats > 0 || rules->respawn_delay > 0)) {
        authority_command(&session->authority, (Command){COMMAND_JOIN, seat, NO_CLASS});
    }
    session->phase = SESSION_PLAYING;
}

Session *session_start_solo(const MatchSetup *setup, Error *error)
{
    Match *match = match_create(setup, error);
    if (!match) {
        return NULL;
    }
    Session *session = MEMORY_NEW(MEMORY_NET, Session, 1);
    begin_solo(session, match);
    return session;
}

void session_destroy(Session *session)
{
    if (session) {
        authority_free(&session->authority);
        memory_free(session);
    }
}

void session_run_ticks(Session *session, uint32_t count, const Controls *controls)
{
    session->authority.events.count = 0;
    for (uint32_t i = 0; i < count && session->phase == SESSION_PLAYING; i++) {
        Frame frame = {0};
        authority_read_controls(&session->authority, controls);
        if (!authority_seal(&session->authority, &frame, &session->failure)) {
            session->phase = SESSION_FAILED;
        }
    }
}

void session_update(Session *session, double now, const Controls *controls)
{
    session->authority.clock_runs &= !session->paused;
    session_run_ticks(session, authority_count_due(&session->authority, now), controls);
}

SessionRole session_role(const Session *session)
{
    return session->role;
}

SessionPhase session_phase(const Session *session)
{
    return session->phase;
}

const char *session_failure(const Session *session)
{
    return session->failure.message;
}

const Match *session_match(const Session *session)
{
    return session->authority.match;
}

const Match *session_confirmed_match(const Session *session)
{
    return session->authority.match;
}

uint32_t session_match_serial(const Session *session)
{
    return session->authority.serial;
}

uint32_t session_seat(const Session *session)
{
    return session->authority.local_seat;
}

const Ship *session_ship(const Session *session)
{
    const Match *match = session_match(session);
    uint32_t seat = session_seat(session);
    return match && seat != NO_SEAT ? &match_world(match)->ships[match_seat(match, seat)->slot]
                                    : NULL;
}

double session_tick_fraction(const Session *session)
{
    return session->authority.fraction;
}

const Event *session_events(const Session *session, uint32_t *count)
{
    *count = session->authority.events.count;
    return session->authority.events.events;
}

void session_set_autopilot(Session *session, bool on)
{
    session->authority.autopilot = on;
}

void session_set_validating(Session *session, bool on)
{
    session->authority.validating = on;
}

void session_set_paused(Session *session, bool paused)
{
    session->paused = paused;
    session->authority.clock_runs &= !paused;
}

bool session_is_paused(const Session *session)
{
    return session->paused;
}

void session_restart(Session *session, uint64_t seed)
{
    MatchSetup setup = *match_setup(session->authority.match);
    setup.definitions = session->authority.newest;
    setup.seed = seed;
    Match *match = match_create(&setup, &session->failure);
    if (match) {
        begin_solo(session, match);
    } else {
        session->phase = SESSION_FAILED;
    }
}

bool session_reload(Session *session, const Content *content, Error *error)
{
    return authority_reload(&session->authority, content->definitions, error);
}
