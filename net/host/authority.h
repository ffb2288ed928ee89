// The match that counts, and the clock by which its frames are sealed. A solo game is this alone;
// a host adds its guests' inputs to each frame and tells them the result.
#pragma once

#include "content/excerpt.h"
#include "net/event_log.h"
#include "net/host/input_hold.h"
#include "net/session.h"

// Zero has no match yet.
typedef struct Authority {
    Match *match;
    uint32_t serial;     // counts the matches begun
    Definitions *newest; // the set in use, or the one to switch to at the next tick
    bool switch_due;

    bool clock_runs;
    double clock_time; // when it was last read
    double fraction;   // of a tick, that had passed by then
    uint32_t speed;    // of the match against the clock

    uint32_t local_seat;
    InputHold local;
    bool autopilot;
    bool validating;

    bool has_command[MATCH_MAX_SEATS];
    Command commands[MATCH_MAX_SEATS]; // for the next frame
    EventLog events;
} Authority;

// Takes over the match, in place of any before it.
void authority_begin(Authority *authority, Match *match, uint32_t local_seat);
void authority_free(Authority *authority);

// How many ticks have come due since the last call. Time beyond a short stall is dropped.
uint32_t authority_count_due(Authority *authority, double now);

// The match's time in ticks, with the fraction that has passed at `now`.
double authority_position(const Authority *authority, double now);

// Queues a command about a seat, merged with any that is waiting for the same one. A class is an
// index into the newest set.
void authority_command(Authority *authority, Command command);

// What the match needs of newly loaded content, with every class that it has now.
Excerpt authority_begin_excerpt(const Authority *authority, const Content *content);

// Numbers an excerpt's set and switches to it at the next tick, unless it changes nothing.
bool authority_reload(Authority *authority, Definitions *definitions, Error *error);

// Asks for the local player's input, which holds until it is asked for again.
void authority_read_controls(Authority *authority, const Controls *controls);

// Completes the frame with the local input and the commands, and steps the match by it. Fails only
// while validating.
bool authority_seal(Authority *authority, Frame *frame, Error *error);
