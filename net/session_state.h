// The inside of a session, for session.c, online.c and session_status.c.
#pragma once

#include "net/guest/guest.h"
#include "net/host/host.h"
#include "net/host/stall_thread.h"

// What the game loop may read between calls, without a lock. While a stall thread may be sealing
// frames behind the loop's back, the match here is a copy.
typedef struct SessionStatus {
    SessionRole role;
    SessionPhase phase;
    Error failure;
    const Match *match;
    const Match *confirmed;
    Match *copy;
    uint32_t serial;
    uint32_t seat;
    double fraction;
    SessionStatistics statistics;
    Lobby lobby;
    ChatLog chat;
    EventLog events;
} SessionStatus;

struct Session {
    Authority authority; // unless it is a guest
    Host *host;
    StallThread *stall_thread;
    Guest *guest;
    StepWatcher watcher;
    Pace pace; // while the authority's speed is above 1
    bool paused;
    bool failed; // on this machine, by a check or a restart
    Error failure;
    bool sealed_in_stall; // since the controls were last read
    SessionStatus status;
};

// Every call that changes a session lies between these two, which take the stall thread's lock and
// bring the status up to date.
void session_enter(Session *session);
void session_leave(Session *session);

// Moves the events since the last time into the status.
void session_collect_events(Session *session);

// The stall thread's task.
void session_stand_in(void *context, double now);
