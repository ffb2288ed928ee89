// What the player's hands are doing, as actions. It is told of each control that moves, and keeps
// every press until it is taken, so that a tap shorter than a tick still counts, exactly once.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "input/bindings.h"

typedef struct BindingState {
    double travel; // of its control, whether or not the binding is in force
    bool modifier_held;
    bool held;    // a button stays with the action that it pressed, whatever the modifier does next
    bool waiting; // it is also a modifier, so its press counts only if it is let go unused
} BindingState;

// All zeros but for `bindings` is hands off.
typedef struct ActionState {
    const Bindings *bindings; // borrowed
    BindingState of[ACTION_COUNT][COLUMN_COUNT];
    uint32_t presses[ACTION_COUNT]; // not yet taken; for an axis, movements
} ActionState;

// `value` is 0 or 1 for a button, and from -1 to 1 for an axis.
void action_state_feed(ActionState *state, Control control, double value);

// One press that came from a menu, and not from a control.
void action_state_press(ActionState *state, Action action);

// Lets go of everything, and forgets the presses.
void action_state_release_all(ActionState *state);

void action_state_forget_presses(ActionState *state);

// Forgets the presses, and has each button that is down wait for its next one. Axes go on.
void action_state_discard_presses(ActionState *state);

bool action_state_held(const ActionState *state, Action action);

// Takes one press, if there is any left.
bool action_state_take(ActionState *state, Action action);

// Whether it is held, or was tapped since the last call.
bool action_state_take_held(ActionState *state, Action action);

// An axis action's value from -1 to 1, after its tuning.
double action_state_axis(const ActionState *state, Action action);
