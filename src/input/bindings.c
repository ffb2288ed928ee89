#include "input/bindings.h"

#include "core/scalar.h"
#include "core/text.h"

// A worn stick rests off centre, and one pushed into a corner stops short of full travel.
#define PAD_DEAD_ZONE 0.15
#define JOYSTICK_DEAD_ZONE 0.05
#define FULL_TRAVEL 0.98
#define STEERING_CURVE 0.5

double axis_tuned(AxisTuning tuning, double travel)
{
    double live = (fabs(travel) - tuning.dead_zone) / (FULL_TRAVEL - tuning.dead_zone);
    live = scalar_clamp(live, 0, 1);
    double value = scalar_lerp(live, live * live * live, tuning.curve);
    return (travel < 0) != tuning.inverted ? -value : value;
}

double binding_axis_value(const Binding *binding, Action action, double travel)
{
    // Devices count towards the player as positive. That suits only a joystick's pitch, where
    // pulling back lifts the nose.
    bool forward_is_more = action == ACTION_THROTTLE_AXIS || action == ACTION_THROTTLE_LEVER ||
                           action == ACTION_STRAFE_Y_AXIS || action == ACTION_SHIELD_Y_AXIS ||
                           action == ACTION_LOOK_Y_AXIS ||
                           (action == ACTION_PITCH_AXIS && control_is_pad(binding->control));
    return axis_tuned(binding->tuning, forward_is_more ? -travel : travel);
}

AxisTuning axis_default_tuning(Action action, Control control)
{
    if (!action_is_axis(action)) {
        return (AxisTuning){0};
    }
    bool is_pad = control_is_pad(control);
    bool steers = action >= ACTION_PITCH_AXIS && action <= ACTION_ROLL_AXIS;
    double dead_zone = is_pad ? PAD_DEAD_ZONE : JOYSTICK_DEAD_ZONE;
    return (AxisTuning){.dead_zone = action == ACTION_THROTTLE_LEVER ? 0 : dead_zone,
                        .curve = steers ? STEERING_CURVE : 0};
}

void binding_label(const Binding *binding, char text[BINDING_LABEL_SIZE])
{
    char control[CONTROL_TEXT_SIZE];
    char modifier[CONTROL_TEXT_SIZE];
    control_label(binding->control, control);
    control_label(binding->modifier, modifier);
    text_format(text, BINDING_LABEL_SIZE, "%s%s%s", modifier, *modifier ? " + " : "", control);
}

bool binding_fits(Action action, BindingColumn column, Control control)
{
    if (control.kind == CONTROL_NONE) {
        return true;
    }
    bool is_whole_axis = control_is_axis(control) && control.half == 0;
    return action_is_axis(action) == is_whole_axis &&
           control_is_pad(control) == (column == COLUMN_PAD) &&
           control_is_joystick(control) == (column == COLUMN_JOYSTICK);
}

bool bindings_clash(Action action, const Binding *binding, Action other, const Binding *others)
{
    ActionShips ships = ACTIONS[action].ships;
    bool same_ship = ships == FOR_ANY_SHIP || ACTIONS[other].ships == FOR_ANY_SHIP ||
                     ships == ACTIONS[other].ships;
    bool opposite_halves = binding->control.half * others->control.half < 0;
    return same_ship && binding->control.kind != CONTROL_NONE &&
           control_same_hardware(binding->control, others->control) && !opposite_halves &&
           control_equal(binding->modifier, others->modifier);
}

Action bindings_assign(Bindings *bindings, Action action, BindingColumn column, Binding binding)
{
    Action robbed = ACTION_COUNT;
    for (Action other = 0; other < ACTION_COUNT; other++) {
        for (BindingColumn place = 0; place < COLUMN_COUNT; place++) {
            if (bindings_clash(action, &binding, other, &bindings->of[other][place])) {
                bindings->of[other][place] = (Binding){0};
                robbed = other == action ? robbed : other;
            }
        }
    }
    bindings->of[action][column] = binding;
    return robbed;
}

bool bindings_use_joystick(const Bindings *bindings, JoystickId joystick)
{
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (joystick_id_equal(bindings->of[action][COLUMN_JOYSTICK].control.joystick, joystick)) {
            return true;
        }
    }
    return false;
}

void bindings_label(const Bindings *bindings, Action action, bool for_pad,
                    char text[BINDING_LABEL_SIZE])
{
    const Binding *row = bindings->of[action];
    BindingColumn keys =
        row[COLUMN_PRIMARY].control.kind != CONTROL_NONE ? COLUMN_PRIMARY : COLUMN_SECONDARY;
    binding_label(&row[for_pad ? COLUMN_PAD : keys], text);
}
