// What flies a seat when its player's input does not come: the last one for a moment, then
// centred controls, then an AI pilot until the player is back.
#pragma once

#include "match/frame.h"
#include "sim/tick.h"

enum {
    HOLD_REPEAT_TICKS = 15,
    HOLD_GIVE_UP_TICKS = TICKS_PER_SECOND
};

// Zero leaves the seat to its AI pilot.
typedef struct InputHold {
    ShipInput input;
    uint32_t ticks_left; // that it can still fly
    bool was_firing;     // in the last tick that it flew
    bool owes_shot;      // the trigger has been pulled since then
} InputHold;

// Late inputs come several at once and only the newest is flown, but a tap of the trigger in any of
// them still counts for one tick.
void input_hold_renew(InputHold *hold, const ShipInput *input);

// Gives one tick of the hold to a seat of the frame.
void input_hold_spend(InputHold *hold, Frame *frame, uint32_t seat);
