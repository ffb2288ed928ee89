// A guest's part in one round: it keeps the replica in step, runs the clock, reads the controls and
// predicts. It sends nothing itself, but says what there is to send.
#pragma once

#include "net/guest/confirmed_match.h"
#include "net/guest/lead_clock.h"
#include "net/guest/prediction.h"

// Zero has no round. The settings are the owner's to change.
typedef struct Follower {
    bool unpredicted;
    uint32_t rollback_limit;
    bool autopilot;
    bool validating;
    StepWatcher watcher;

    Replica replica;
    Prediction prediction;
    LeadClock clock;
    uint32_t serial;     // counts the matches that have become ready
    uint32_t input_tick; // the next to read the controls for
    bool has_new_inputs;
    bool has_asked; // for a snapshot that is yet to come
    bool is_ending;
    uint32_t final_tick;
    EventLog events;
} Follower;

void follower_free(Follower *follower);

// Lets go of the round, once a new connection has been made.
void follower_forget(Follower *follower);

bool follower_begin(Follower *follower, const Round *round, Error *error);

// Sets *repaired if the snapshot mended a divergence, and then `report` says what had gone wrong.
bool follower_restore(Follower *follower, Blob packed, bool *repaired, Error *report, Error *error);

// Fails only while validating.
bool follower_update(Follower *follower, double now, const Controls *controls, Error *error);

// True, once, when the host should be asked for a snapshot.
bool follower_take_request(Follower *follower, SnapshotRequest *request);

// Fills in all but the stamp and the ping.
void follower_take_inputs(Follower *follower, Inputs *inputs);

// Whether it has a match to show, and whether that has reached the host's last tick.
bool follower_is_ready(const Follower *follower);
bool follower_is_finished(const Follower *follower);

// The one to draw, or NULL.
const Match *follower_match(const Follower *follower);
double follower_fraction(const Follower *follower);
