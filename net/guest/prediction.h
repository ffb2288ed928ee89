// The match that a guest draws: the confirmed one, run ahead with the guest's own inputs and
// everybody else's last known ones. When a sealed frame differs from the guess, it starts again
// from the confirmed match.
#pragma once

#include "net/guest/event_filter.h"
#include "net/wire/protocol.h"

enum {
    PREDICTION_MOST_TICKS = 48, // ahead of the confirmed match
    OWN_INPUTS = 128
};

// Zero has no match.
typedef struct Prediction {
    Match *match;
    bool stale;
    uint32_t seat;
    Frame last_sealed;
    Frame guesses[PREDICTION_MOST_TICKS]; // that the ticks since were run with

    ShipInput inputs[OWN_INPUTS]; // for the ticks from `first_input` to before `input_end`
    uint32_t first_input;
    uint32_t input_end;

    double step_seconds; // of processor time
    double lead;         // of the inputs over the confirmed match, smoothed
    uint32_t delay;      // ticks from reading an input to running it
    EventFilter filter;
} Prediction;

// Starts afresh. Without `runs_ahead` it only keeps the inputs and sifts the events.
void prediction_begin(Prediction *prediction, const Match *confirmed, uint32_t seat,
                      bool runs_ahead);
void prediction_free(Prediction *prediction);

// Takes in the step that the confirmed match has just made.
void prediction_confirm(Prediction *prediction, const Match *confirmed, const Frame *frame,
                        EventLog *log);

// A tick that does not follow the last begins a new run of inputs.
void prediction_add_input(Prediction *prediction, uint32_t tick, const ShipInput *input);

// The newest inputs, for a packet.
void prediction_read_inputs(const Prediction *prediction, Inputs *inputs);

// Brings the match up to the tick `input_tick` less the delay, or as near as it may go.
void prediction_run(Prediction *prediction, const Match *confirmed, uint32_t input_tick,
                    EventLog *log);

// Once a tick: trades re-run ticks for input delay, so that there are at most `limit` of them, or
// for a limit of 0 as many as this machine can afford.
void prediction_adjust_delay(Prediction *prediction, uint32_t lead, uint32_t limit);
