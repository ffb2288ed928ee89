#include "input/ship_controls.h"

#include "sim/weapons/aim.h"

#define THROTTLE_PER_SECOND 1.25
#define SHIELD_SLIDE_PER_SECOND 2.5 // the square is 2 across
#define ASKING_SECONDS 0.25         // so that one late packet cannot lose a take-over
#define LEVER_TREMBLE 0.05
#define WIDEST_AIM_DEGREES 75.0

void ship_controls_take_ship(ShipControls *controls, const World *world, const Ship *ship)
{
    ShipHandle handle = world_handle_of(world, ship);
    if (controls->ship == handle) {
        return;
    }
    double top_speed = ship_top_speed(ship, world_class_of(world, ship));
    double speed = dvec3_dot(ship->body.velocity, body_forward(&ship->body));
    *controls =
        (ShipControls){.ship = handle,
                       .input = input_released(ship->input),
                       .throttle = top_speed > 0 ? scalar_clamp(speed / top_speed, 0, 1) : 0,
                       .follows_lever = true,
                       .aim_reach = controls->aim_reach,
                       .aim_slowing = controls->aim_slowing};
}

void ship_controls_ask_for_ship(ShipControls *controls, ShipHandle ship)
{
    controls->wanted_ship = ship;
    controls->asking_ticks = ticks_from_seconds(ASKING_SECONDS);
}

void ship_controls_set_throttle(ShipControls *controls, double throttle)
{
    controls->throttle = scalar_clamp(throttle, 0, 1);
    controls->matching_speed = false;
    controls->follows_lever = false;
}

double ship_controls_axis(const ActionState *actions, Action negative, Action positive, Action axis)
{
    int buttons = action_state_held(actions, positive) - action_state_held(actions, negative);
    return scalar_clamp(buttons + action_state_axis(actions, axis), -1, 1);
}

// As ship_controls_axis, but a tap that came and went since the last tick counts for this one.
static double take_axis(ActionState *actions, Action negative, Action positive, Action axis)
{
    int buttons = action_state_take_held(actions, positive);
    buttons -= action_state_take_held(actions, negative);
    return scalar_clamp(buttons + action_state_axis(actions, axis), -1, 1);
}

static void steer(ShipControls *controls, ActionState *actions, const Settings *settings,
                  const Ship *ship, const ShipClass *ship_class)
{
    ShipInput *input = &controls->input;
    double gain = 1 - controls->aim_slowing;
    input->pitch = axis_from_number(
        gain * take_axis(actions, ACTION_PITCH_DOWN, ACTION_PITCH_UP, ACTION_PITCH_AXIS));
    input->yaw = axis_from_number(
        gain * take_axis(actions, ACTION_YAW_LEFT, ACTION_YAW_RIGHT, ACTION_YAW_AXIS));
    input->roll =
        axis_from_number(take_axis(actions, ACTION_ROLL_LEFT, ACTION_ROLL_RIGHT, ACTION_ROLL_AXIS));
    if (input_holds(input, BUTTON_AIM_BEAM)) {
        input->pitch = 0; // those controls move the sight
        input->yaw = 0;
    }
    if (input->pitch != 0 || input->yaw != 0 ||
        input_holds(input, BUTTON_AIM_BEAM | BUTTON_BROADSIDE)) {
        controls->mouse = (MouseAim){0};
    }
    double reach =
        controls->aim_reach > 0 ? controls->aim_reach : radians_from_degrees(WIDEST_AIM_DEGREES);
    mouse_aim_steer(&controls->mouse, settings, ship, ship_class, reach, input);
}

// A lever trembles, which must not take the throttle back from the keys or from matching speed.
static void move_lever(ShipControls *controls, double lever)
{
    if ((controls->follows_lever && !controls->matching_speed) ||
        fabs(lever - controls->lever) > LEVER_TREMBLE) {
        ship_controls_set_throttle(controls, (lever + 1) / 2);
        controls->lever = lever;
        controls->follows_lever = true;
    }
}

static void drive(ShipControls *controls, ActionState *actions, const World *world,
                  const Ship *ship)
{
    double push = take_axis(actions, ACTION_SLOWER, ACTION_FASTER, ACTION_THROTTLE_AXIS);
    bool reversing = push < 0 && controls->throttle == 0;
    if (action_state_take(actions, ACTION_THROTTLE_LEVER)) {
        move_lever(controls, action_state_axis(actions, ACTION_THROTTLE_LEVER));
    }
    if (push != 0) {
        ship_controls_set_throttle(controls,
                                   controls->throttle + push * THROTTLE_PER_SECOND * TICK_SECONDS);
    }
    const Ship *target = aim_sensed_target(world, ship);
    double top_speed = ship_top_speed(ship, world_class_of(world, ship));
    if (controls->matching_speed && target && top_speed > 0) {
        controls->throttle = scalar_min(dvec3_length(target->body.velocity) / top_speed, 1);
    }
    ShipInput *input = &controls->input;
    input->throttle = axis_from_number(reversing ? push : controls->throttle);
    input->strafe_x = axis_from_number(
        take_axis(actions, ACTION_STRAFE_LEFT, ACTION_STRAFE_RIGHT, ACTION_STRAFE_X_AXIS));
    input->strafe_y = axis_from_number(
        take_axis(actions, ACTION_STRAFE_DOWN, ACTION_STRAFE_UP, ACTION_STRAFE_Y_AXIS));
}

// Like the arrow keys, a stick says "more here", which moves the centre the other way.
static int16_t slide_shield(int16_t centre, double push)
{
    return axis_from_number(axis_to_number(centre) - push * SHIELD_SLIDE_PER_SECOND * TICK_SECONDS);
}

static void assist(ShipControls *controls, const Settings *settings, const World *world,
                   const Ship *ship)
{
    if (settings->aim_help) {
        bool points = controls->mouse.engaged && settings->mouse == MOUSE_AIMS;
        assists_help_aim(world, ship, points ? controls->mouse.direction : DVEC3_ZERO,
                         &controls->input);
    }
    if (settings->auto_shields) {
        assists_turn_shields(&controls->shield_assist, world, ship, &controls->input);
    }
}

ShipInput ship_controls_read(ShipControls *controls, ActionState *actions, const Settings *settings,
                             const World *world, const Ship *ship)
{
    ship_controls_take_ship(controls, world, ship);
    auto_target_update(&controls->auto_target, &controls->input, world, ship,
                       settings->auto_target);
    steer(controls, actions, settings, ship, world_class_of(world, ship));
    drive(controls, actions, world, ship);

    ShipInput *input = &controls->input;
    input->shield_x =
        slide_shield(input->shield_x, action_state_axis(actions, ACTION_SHIELD_X_AXIS));
    input->shield_y =
        slide_shield(input->shield_y, action_state_axis(actions, ACTION_SHIELD_Y_AXIS));
    assist(controls, settings, world, ship);
    input_set_button(input, BUTTON_FIRE, action_state_take_held(actions, ACTION_FIRE));
    input_set_button(input, BUTTON_BOOST, action_state_take_held(actions, ACTION_BOOST));
    input_set_button(input, BUTTON_PULSE, action_state_take_held(actions, ACTION_PULSE));
    input_set_button(input, BUTTON_JUMP, action_state_take_held(actions, ACTION_JUMP));
    input_set_button(input, BUTTON_EJECT, action_state_take_held(actions, ACTION_EJECT));
    ShipInput result = *input;
    if (controls->asking_ticks > 0) {
        controls->asking_ticks--;
        result.order_recipient = controls->wanted_ship;
        input_set_button(&result, BUTTON_TAKE_OVER, true);
    }
    return result;
}
