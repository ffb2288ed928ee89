// The inside of a session, for session.c, online.c and session_status.c.
#pragma once

#include "net/guest/guest.h"
#include "net/host/host.h"
#include "net/host/stall_thread.h"

// What the game loop may read between calls, without a lock. While a keeper may be sealing frames
// behind the loop's back, the match here is a copy.
typedef struct Outlook {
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
} Outlook;

struct Session {
    Authority authority; // unless it is a guest
    Host *host;
    Keeper *keeper;
    Guest *guest;
    StepWatcher watcher;
    bool paused;
    bool failed; // on this machine, by a check or a restart
    Error failure;
    bool keeper_sealed; // since the controls were last read
    Outlook outlook;
};

// Every call that changes a session lies between these two, which take the keeper's lock and bring
// the outlook up to date.
void session_enter(Session *session);
void session_leave(Session *session);

// Moves the events since the last time into the outlook.
void session_collect_events(Session *session);

// The keeper's task.
void session_stand_in(void *context, double now);
