// A guest's confirmed match: the host's own, a little later, stepped by sealed frames alone and
// checked against each one's hash. Nothing that a host sends is trusted.
#pragma once

#include "net/wire/protocol.h"

enum {
    CONFIRMED_MATCH_FRAMES = 1024
};

typedef struct ReceivedFrame {
    uint32_t round; // 0 for none
    uint32_t tick;
    SealedFrame sealed;
} ReceivedFrame;

typedef enum ConfirmedMatchHealth {
    CONFIRMED_MATCH_EMPTY, // no snapshot has come for this round
    CONFIRMED_MATCH_SOUND,
    CONFIRMED_MATCH_LOST,    // too far behind to catch up by frames
    CONFIRMED_MATCH_DIVERGED // stopped at the state whose hash was wrong
} ConfirmedMatchHealth;

// Zero has no round.
typedef struct ConfirmedMatch {
    Match *match;
    uint32_t round;
    uint32_t seat;
    ConfirmedMatchHealth health;
    Definitions *newest; // the last set that the host sent in this round, or NULL
    uint32_t known_end;  // the tick after the newest frame received
    ReceivedFrame frames[CONFIRMED_MATCH_FRAMES];
} ConfirmedMatch;

// Leaves it with no round, but with its frames.
void confirmed_match_free(ConfirmedMatch *confirmed_match);

// Before a new connection, whose host may count its rounds afresh.
void confirmed_match_forget_frames(ConfirmedMatch *confirmed_match);

// Both fail on data that does not load, and then change nothing.
bool confirmed_match_begin(ConfirmedMatch *confirmed_match, const Round *round, Error *error);
bool confirmed_match_add_definitions(ConfirmedMatch *confirmed_match, const DataSet *data,
                                     Error *error);

// They may come twice, out of order, and before their round does.
void confirmed_match_store(ConfirmedMatch *confirmed_match, const Frames *frames);

// Steps by the next frame and returns it, or NULL if it cannot yet. The health may change.
const Frame *confirmed_match_step(ConfirmedMatch *confirmed_match);

// Takes the host's state, unless it is sound and further on. If it had diverged, `difference` gets
// the first field in which it differed.
bool confirmed_match_restore(ConfirmedMatch *confirmed_match, Blob packed, Error *difference,
                             Error *error);
