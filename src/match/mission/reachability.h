// What can still happen in a mission: which triggers can fire, and so which ships can come. It errs
// on the side of hope, so whatever it rules out really is impossible.
#pragma once

#include "match/match_state.h"

// Whether a step that waits for another may go ahead.
typedef enum Gate {
    GATE_SHUT,
    GATE_OPEN,
    GATE_BYPASSED,  // what it waits for can never be done, and the mission has got that far
    GATE_CALLED_OFF // it is on a branch that has been cut off
} Gate;

Gate reachability_gate(const Match *match, uint32_t after);

// Whether it is done, or still can be.
bool reachability_step_may_be_done(const Match *match, uint32_t step);

// 0 if no trigger can still bring a ship to the slot, and ENDLESS_ARRIVALS for one that repeats.
uint32_t reachability_arrivals_left(const Match *match, uint32_t slot);

// Whether a trigger or a respawn can still put a ship in the slot.
bool reachability_may_come(const Match *match, uint32_t slot);

// Whether one of the ships is in space, or can still come.
bool reachability_any_may_be_present(const Match *match, const Selection *ships);

// Whether one of the ships is in the fight, or can still come.
bool reachability_any_may_fly(const Match *match, const Selection *ships);
