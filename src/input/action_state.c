#include "input/action_state.h"

#include <string.h>

#include "core/scalar.h"

// An axis used as a button lets go well short of where it presses, so that it cannot chatter.
#define PRESS_TRAVEL 0.5
#define RELEASE_TRAVEL 0.3

// A binding with no modifier gives way to one of the same control whose modifier is held.
static bool is_in_force(const ActionState *state, Action action, BindingColumn column)
{
    const Binding *binding = &state->bindings->of[action][column];
    if (binding->modifier.kind != CONTROL_NONE) {
        return state->of[action][column].modifier_held;
    }
    for (Action other = 0; other < ACTION_COUNT; other++) {
        for (BindingColumn place = 0; place < COLUMN_COUNT; place++) {
            if (state->of[other][place].modifier_held &&
                control_same_hardware(state->bindings->of[other][place].control,
                                      binding->control)) {
                return false;
            }
        }
    }
    return true;
}

static double pressure_on(Control control, double value)
{
    return control.half < 0 ? -value : value;
}

static bool is_modifier(const Bindings *bindings, Control control)
{
    for (Action action = 0; action < ACTION_COUNT; action++) {
        for (BindingColumn column = 0; column < COLUMN_COUNT; column++) {
            if (control_same_hardware(bindings->of[action][column].modifier, control)) {
                return true;
            }
        }
    }
    return false;
}

static void use_modifier(ActionState *state, Control modifier)
{
    for (Action action = 0; action < ACTION_COUNT; action++) {
        for (BindingColumn column = 0; column < COLUMN_COUNT; column++) {
            state->of[action][column].waiting &=
                !control_same_hardware(state->bindings->of[action][column].control, modifier);
        }
    }
}

static void move_control(ActionState *state, Action action, BindingColumn column, double value)
{
    const Binding *binding = &state->bindings->of[action][column];
    BindingState *own = &state->of[action][column];
    double before = pressure_on(binding->control, own->travel);
    double now = pressure_on(binding->control, value);
    own->travel = value;
    if (own->modifier_held && fabs(before) < PRESS_TRAVEL && fabs(now) >= PRESS_TRAVEL) {
        use_modifier(state, binding->modifier);
    }
    if (action_is_axis(action)) {
        state->presses[action] = 1;
    } else if (now < RELEASE_TRAVEL) {
        state->presses[action] += own->held && own->waiting;
        own->held = false;
    } else if (!own->held && before < PRESS_TRAVEL && now >= PRESS_TRAVEL &&
               is_in_force(state, action, column)) {
        own->held = true;
        own->waiting = binding->modifier.kind == CONTROL_NONE &&
                       is_modifier(state->bindings, binding->control);
        state->presses[action] += !own->waiting;
    }
}

void action_state_feed(ActionState *state, Control control, double value)
{
    for (Action action = 0; action < ACTION_COUNT; action++) {
        for (BindingColumn column = 0; column < COLUMN_COUNT; column++) {
            const Binding *binding = &state->bindings->of[action][column];
            if (control_same_hardware(binding->modifier, control)) {
                state->of[action][column].modifier_held =
                    pressure_on(binding->modifier, value) >= PRESS_TRAVEL;
            }
            if (control_same_hardware(binding->control, control)) {
                move_control(state, action, column, value);
            }
        }
    }
}

void action_state_press(ActionState *state, Action action)
{
    state->presses[action]++;
}

void action_state_release_all(ActionState *state)
{
    *state = (ActionState){.bindings = state->bindings};
}

void action_state_forget_presses(ActionState *state)
{
    memset(state->presses, 0, sizeof state->presses);
}

void action_state_discard_presses(ActionState *state)
{
    action_state_forget_presses(state);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        for (BindingColumn column = 0; column < COLUMN_COUNT; column++) {
            state->of[action][column].held = false;
        }
    }
}

bool action_state_held(const ActionState *state, Action action)
{
    for (BindingColumn column = 0; column < COLUMN_COUNT; column++) {
        if (state->of[action][column].held) {
            return true;
        }
    }
    return false;
}

bool action_state_take(ActionState *state, Action action)
{
    if (state->presses[action] == 0) {
        return false;
    }
    state->presses[action]--;
    return true;
}

bool action_state_take_held(ActionState *state, Action action)
{
    bool tapped = state->presses[action] > 0;
    state->presses[action] = 0;
    return tapped || action_state_held(state, action);
}

double action_state_axis(const ActionState *state, Action action)
{
    double sum = 0;
    for (BindingColumn column = 0; column < COLUMN_COUNT; column++) {
        double travel = state->of[action][column].travel;
        if (travel != 0 && is_in_force(state, action, column)) {
            sum += binding_axis_value(&state->bindings->of[action][column], action, travel);
        }
    }
    return scalar_clamp(sum, -1, 1);
}
