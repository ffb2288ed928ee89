// A guest's part in one round: it keeps the confirmed match in step, runs the clock, reads the
// controls and predicts. It sends nothing itself, but says what there is to send.
#pragma once

#include "net/guest/confirmed_match.h"
#include "net/guest/lead_clock.h"
#include "net/guest/prediction.h"

// Zero has no round. The settings are the owner's to change.
typedef struct GuestRound {
    bool unpredicted;
    uint32_t rollback_limit;
    bool autopilot;
    bool validating;
    StepWatcher watcher;

    ConfirmedMatch confirmed_match;
    Prediction prediction;
    LeadClock clock;
    uint32_t serial;     // counts the matches that have become ready
    uint32_t input_tick; // the next to read the controls for
    bool has_new_inputs;
    bool has_asked; // for a snapshot that is yet to come
    bool is_ending;
    uint32_t final_tick;
    EventLog events;
} GuestRound;

void guest_round_free(GuestRound *guest_round);

// Lets go of the round, once a new connection has been made.
void guest_round_forget(GuestRound *guest_round);

bool guest_round_begin(GuestRound *guest_round, const Round *round, Error *error);

// Sets *repaired if the snapshot mended a divergence, and then `report` says what had gone wrong.
bool guest_round_restore(GuestRound *guest_round, Blob packed, bool *repaired, Error *report,
                         Error *error);

// Fails only while validating.
bool guest_round_update(GuestRound *guest_round, double now, const Controls *controls,
                        Error *error);

// True, once, when the host should be asked for a snapshot.
bool guest_round_take_request(GuestRound *guest_round, SnapshotRequest *request);

// Fills in all but the stamp and the ping.
void guest_round_take_inputs(GuestRound *guest_round, Inputs *inputs);

// Whether it has a match to show, and whether that has reached the host's last tick.
bool guest_round_is_ready(const GuestRound *guest_round);
bool guest_round_is_finished(const GuestRound *guest_round);

// The one to draw, or NULL.
const Match *guest_round_match(const GuestRound *guest_round);
double guest_round_fraction(const GuestRound *guest_round);
