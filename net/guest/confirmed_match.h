// A guest's confirmed match: the host's own, a little later, stepped by sealed frames alone and
// checked against each one's hash. Nothing that a host sends is trusted.
#pragma once

#include "net/wire/protocol.h"

enum {
    REPLICA_FRAMES = 1024
};

typedef struct ReceivedFrame {
    uint32_t round; // 0 for none
    uint32_t tick;
    SealedFrame sealed;
} ReceivedFrame;

typedef enum ReplicaHealth {
    REPLICA_EMPTY, // no snapshot has come for this round
    REPLICA_SOUND,
    REPLICA_LOST,    // too far behind to catch up by frames
    REPLICA_DIVERGED // stopped at the state whose hash was wrong
} ReplicaHealth;

// Zero has no round.
typedef struct Replica {
    Match *match;
    uint32_t round;
    uint32_t seat;
    ReplicaHealth health;
    Definitions *newest; // the last set that the host sent in this round, or NULL
    uint32_t known_end;  // the tick after the newest frame received
    ReceivedFrame frames[REPLICA_FRAMES];
} Replica;

// Leaves it with no round, but with its frames.
void replica_free(Replica *replica);

// Before a new connection, whose host may count its rounds afresh.
void replica_forget_frames(Replica *replica);

// Both fail on data that does not load, and then change nothing.
bool replica_begin(Replica *replica, const Round *round, Error *error);
bool replica_add_definitions(Replica *replica, const DataSet *data, Error *error);

// They may come twice, out of order, and before their round does.
void replica_store(Replica *replica, const Frames *frames);

// Steps by the next frame and returns it, or NULL if it cannot yet. The health may change.
const Frame *replica_step(Replica *replica);

// Takes the host's state, unless it is sound and further on. If it had diverged, `difference` gets
// the first field in which it differed.
bool replica_restore(Replica *replica, Blob packed, Error *difference, Error *error);
