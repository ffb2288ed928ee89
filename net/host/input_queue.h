// One guest's inputs on the host, waiting for their ticks. They may come twice or out of order.
#pragma once

#include "net/host/input_hold.h"

enum {
    INPUT_QUEUE_TICKS = 128
};

// Zero is an empty queue, whose seat an AI pilot flies.
typedef struct InputQueue {
    uint32_t ends[INPUT_QUEUE_TICKS]; // the tick of each input, plus one
    ShipInput inputs[INPUT_QUEUE_TICKS];
    uint32_t used_end; // the tick of the newest input that has been used, plus one
    InputHold hold;
} InputQueue;

// `next_tick` is the one that will be sealed next. An input that has missed its tick still serves
// as the last one known, so a player on a bad link keeps control.
void input_queue_put(InputQueue *queue, uint32_t tick, const ShipInput *input, uint32_t next_tick);

// Fills one seat of the frame for `tick`.
void input_queue_spend(InputQueue *queue, uint32_t tick, Frame *frame, uint32_t seat);
