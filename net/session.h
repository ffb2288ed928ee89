// The one thing that the game loop talks to, whether it plays alone, hosts or has joined. Playing
// alone is hosting with no peers and no socket.
//
// Once a frame, call session_update with the time and then read the match and the events, which
// stay as they are until the next call that changes the session. Call it all from one thread.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "content/content.h"
#include "match/step_watcher.h"

typedef struct Session Session;

typedef enum SessionRole {
    SESSION_SOLO,
    SESSION_HOST,
    SESSION_GUEST
} SessionRole;

typedef enum SessionPhase {
    SESSION_CONNECTING, // also while a guest fetches the data of a round
    SESSION_LOBBY,
    SESSION_PLAYING, // also after the match is decided
    SESSION_CLOSED,  // the host ended it in good order; session_failure says so
    SESSION_FAILED   // session_failure says why
} SessionPhase;

// Asked once for each tick in which the local player has a seat. `match` is as it stands before
// that tick, and `ship` is the seat's, whatever its status. It must not call the session.
typedef struct Controls {
    ShipInput (*read)(void *context, const Match *match, const Ship *ship);
    void *context;
} Controls;

// Plays at once, in the first seat if the scenario has one. To be recorded, it needs the
// definitions of excerpt_definitions. Online sessions start in online.h.
Session *session_start_solo(const MatchSetup *setup, Error *error);

// Accepts NULL.
void session_destroy(Session *session);

// Runs the ticks that are due at `now`, in seconds on any steady clock. After a stall it drops time
// and does not race to catch up.
void session_update(Session *session, double now, const Controls *controls);

// Runs ticks without waiting and even when paused. A guest cannot, and this does nothing there.
void session_run_ticks(Session *session, uint32_t count, const Controls *controls);

SessionRole session_role(const Session *session);
SessionPhase session_phase(const Session *session);
const char *session_failure(const Session *session);

// The match to draw, which for a guest is a prediction; NULL while there is none.
const Match *session_match(const Session *session);

// The match to take scores and the outcome from. Only for a guest is it another one.
const Match *session_confirmed_match(const Session *session);

// Changes whenever another match begins: a restart, a new round, a join.
uint32_t session_match_serial(const Session *session);

// NO_SEAT and NULL for somebody who only watches.
uint32_t session_seat(const Session *session);
const Ship *session_ship(const Session *session);

// Where the moment to draw lies between the match's last tick but one (0) and its last (1).
double session_tick_fraction(const Session *session);

// What happened in the last update or run, oldest first. No event ever comes twice, even after a
// rollback. Of a very long run, only the end is kept.
const Event *session_events(const Session *session, uint32_t *count);

// Lets an AI pilot fly the local seat, in which case the controls are not asked.
void session_set_autopilot(Session *session, bool on);

// Checks the whole match after every tick; a fault ends the session in SESSION_FAILED.
void session_set_validating(Session *session, bool on);

// Shows the watcher every confirmed step from now on. A host may do so from another thread.
void session_set_watcher(Session *session, StepWatcher watcher);

// Only a solo session can be paused.
void session_set_paused(Session *session, bool paused);
bool session_is_paused(const Session *session);

// How many times faster than the clock a match may run on, for the player in that seat.
typedef uint32_t (*Pace)(const Match *match, uint32_t seat);

// Runs a solo session at the speed that `pace` gives after each tick, until that is 1, or until the
// session is paused or another match begins. NULL ends it at once.
void session_compress_time(Session *session, Pace pace);

// 1 unless time is compressed.
uint32_t session_speed(const Session *session);

// For a solo session: goes on from a copy of an earlier moment of its match, with the newest
// definitions. It counts as another match.
void session_resume(Session *session, const Match *earlier);

// Begins the same scenario again, with the newest definitions. It does nothing for a guest.
void session_restart(Session *session, uint64_t seed);

// Switches the match to newly loaded definitions at its next tick, on the guests too. On failure,
// as always for a guest, the old set stays. A host also plans its next round from that content.
// A changed scenario needs a new session or round.
bool session_reload(Session *session, const Content *content, Error *error);
