#include "app/warship_commands.h"

#include "ui/hud/formatting.h"

#define SIGHT_SWEEP 0.35 // fields of view a second, with the stick hard over

// Where one control gives two actions and the ship has a use for both, the fighter's wins.
static bool take_unless_shared(ActionState *actions, Action action, Action rival, bool has_rival)
{
    bool pressed = action_state_take(actions, action);
    return pressed && !(has_rival && actions->presses[rival] > 0);
}

static void tell_of_battery(Hud *hud, const View *view, uint32_t index, const char *news)
{
    char title[VIEW_NAME_SIZE];
    char text[VIEW_LINE_SIZE];
    hud_battery_title(title, view, &view->warship.batteries[index]);
    text_format(text, sizeof text, "%s: %s", title, news);
    hud_notify(hud, text);
}

static void give_order(ShipInput *input, BatteryOrder order, bool holds_fire)
{
    unsigned bit = 1U << input->battery;
    input->battery_order = (uint8_t)order;
    input->battery_orders++;
    input->batteries_held =
        (uint16_t)(holds_fire ? input->batteries_held | bit : input->batteries_held & ~bit);
}

static void order_to_engage(ShipInput *input, const View *view, Hud *hud)
{
    const ViewShip *target = view_find_present(view, input->target);
    if (!target || !view_ship_is_enemy(view, target)) {
        hud_notify(hud, "Target an enemy first");
        return;
    }
    give_order(input, BATTERY_ENGAGE, false);
    input_set_button(input, BUTTON_HOLD_TURRETS, false);
    char aim[VIEW_LINE_SIZE];
    char news[VIEW_LINE_SIZE];
    hud_aim_title(aim, view, target, input->target_part - 1U);
    text_format(news, sizeof news, "fire on %s", aim);
    tell_of_battery(hud, view, input->battery, news);
}

static void command_batteries(ShipInput *input, ActionState *actions, const View *view, Hud *hud)
{
    const ViewWarship *warship = &view->warship;
    bool next = action_state_take(actions, ACTION_BATTERY_NEXT);
    bool engage = action_state_take(actions, ACTION_BATTERY_TARGET);
    bool change_mode = action_state_take(actions, ACTION_BATTERY_MODE);
    if (warship->battery_count == 0) {
        return;
    }
    input->battery = (uint8_t)((input->battery + (unsigned)next) % warship->battery_count);
    if (engage) {
        order_to_engage(input, view, hud);
    } else if (change_mode) {
        bool was_held = (input->batteries_held >> input->battery & 1U) != 0;
        bool holds = !was_held && !warship->batteries[input->battery].ordered;
        give_order(input, BATTERY_AT_WILL, holds);
        tell_of_battery(hud, view, input->battery, holds ? "hold fire" : "fire at will");
    }
}

static void command_helm_and_beams(ShipInput *input, ActionState *actions, const View *view,
                                   Hud *hud)
{
    const ViewWarship *warship = &view->warship;
    if (take_unless_shared(actions, ACTION_BROADSIDE, ACTION_PULSE, view->cockpit.pulse.fitted) &&
        warship->battery_count > 0) {
        bool on = !input_holds(input, BUTTON_BROADSIDE);
        input_set_button(input, BUTTON_BROADSIDE, on);
        hud_notify(hud, on ? "The helm holds a broadside on the target" : "You have the helm");
    }
    bool aims = input_holds(input, BUTTON_AIM_BEAM) != action_state_take(actions, ACTION_AIM_BEAM);
    input_set_button(input, BUTTON_AIM_BEAM, aims && warship->beams.count > 0);
}

static bool wing_can_be_sent(const ViewWarship *warship, const ShipInput *input, uint32_t index,
                             bool out)
{
    const ViewDeckWing *wing = &warship->wings[index];
    bool is_out = (input->wings_out >> index & 1U) != 0;
    return is_out != out && wing->ready + wing->mending + wing->flying > 0;
}

// The order goes to the chosen wing, or to the next that it means anything to.
static void send_wing(ShipControls *controls, const ViewWarship *warship, Hud *hud, bool out)
{
    for (uint32_t i = 0; i < warship->wing_count && warship->hangar_works; i++) {
        uint32_t index = (controls->chosen_wing + i) % warship->wing_count;
        if (wing_can_be_sent(warship, &controls->input, index, out)) {
            char text[VIEW_LINE_SIZE];
            text_format(text, sizeof text, "%s %s", out ? "Launching" : "Recalling",
                        warship->wings[index].name);
            hud_notify(hud, text);
            controls->input.wings_out ^= (uint8_t)(1U << index);
            controls->chosen_wing = index;
            return;
        }
    }
    hud_notify(hud, !warship->hangar_works ? "The hangar is knocked out"
                    : out                  ? "No wing is left to launch"
                                           : "No wing is out");
}

static void command_wings(ShipControls *controls, ActionState *actions, const ViewWarship *warship,
                          Hud *hud)
{
    bool next = action_state_take(actions, ACTION_WING_NEXT);
    bool launch = action_state_take(actions, ACTION_WING_LAUNCH);
    bool recall = action_state_take(actions, ACTION_WING_RECALL);
    if (warship->wing_count == 0) {
        return;
    }
    controls->chosen_wing = (controls->chosen_wing + next) % warship->wing_count;
    if (launch || recall) {
        send_wing(controls, warship, hud, launch);
    }
}

void warship_commands_run(ShipControls *controls, ActionState *actions, const View *view, Hud *hud)
{
    command_batteries(&controls->input, actions, view, hud);
    command_helm_and_beams(&controls->input, actions, view, hud);
    command_wings(controls, actions, &view->warship, hud);
}

static int16_t whole_metres(double metres)
{
    return (int16_t)scalar_round(metres, -INT16_MAX, INT16_MAX);
}

void warship_commands_aim(ShipControls *controls, const ActionState *actions, const View *view,
                          const CameraDirector *director, double seconds)
{
    const Camera *camera = &director->rig.camera;
    ShipInput *input = &controls->input;
    Gunsight *sight = &controls->sight;
    bool aims = input_holds(input, BUTTON_AIM_BEAM);
    bool looks_about = input_holds(input, BUTTON_BROADSIDE) && director->mode == CAMERA_CHASE;
    gunsight_follow(sight, view, aims || looks_about);
    if (!sight->active || !aims) {
        return;
    }
    double right = ship_controls_axis(actions, ACTION_YAW_LEFT, ACTION_YAW_RIGHT, ACTION_YAW_AXIS);
    double up = ship_controls_axis(actions, ACTION_PITCH_DOWN, ACTION_PITCH_UP, ACTION_PITCH_AXIS);
    double sweep = SIGHT_SWEEP * radians_from_degrees(camera->field_of_view) * seconds;
    gunsight_turn(sight, camera->orientation, right * sweep, up * sweep);
    DVec3 offset = dvec3_sub(gunsight_hit(sight, view, camera->position).point,
                             view_ship_pose(view, view_own_ship(view)).position);
    input->beam_aim[0] = whole_metres(offset.x);
    input->beam_aim[1] = whole_metres(offset.y);
    input->beam_aim[2] = whole_metres(offset.z);
}
