// The controls in flight, on a virtual clock and with no window.
#include "input/rumble.h"
#include "tests/app/rig.h"
#include "tests/support/test.h"
#include "ui/screens/screen_list.h"

#define FLICK_DEGREES 30.0

static void assert_flick_settles(Rig *rig, double right, double up)
{
    fly(rig, "range");
    double counts = FLICK_DEGREES / MOUSE_DEGREES_PER_COUNT;
    flight_move_mouse(&rig->flight, right * counts, -up * counts);
    DVec3 towards = dvec3(right, up, 0);
    double settled_at = 0;
    double furthest = 0;
    for (int tick = 1; tick <= 3 * TICKS_PER_SECOND; tick++) {
        run_ticks(rig, 1);
        DVec3 nose = body_forward(&ship_of(rig)->body);
        double turned = degrees_from_radians(atan2(dvec3_dot(nose, towards), -nose.z));
        furthest = scalar_max(furthest, turned);
        settled_at = fabs(turned - FLICK_DEGREES) > 0.25 ? (tick + 1) * TICK_SECONDS : settled_at;
    }
    assert_between(settled_at, 0.2, 1);
    assert_near(furthest, FLICK_DEGREES, 0.1);
}

static void thirty_degree_flick_settles_within_a_second_without_overshoot(void **state)
{
    assert_flick_settles(*state, 1, 0);
    assert_flick_settles(*state, 0, -1);
    assert_flick_settles(*state, -sqrt(0.5), sqrt(0.5));
}

// The hand does the same thing at the same moments, which are whole thirtieths of a second. It
// flies from the cockpit, since the mouse moves along the screen and a chase camera sways by the
// frame.
static uint64_t hash_at_frame_rate(Rig *rig, int frames_per_step)
{
    rig->flight.director.mode = CAMERA_COCKPIT;
    fly(rig, "dogfight");
    run_frame(rig, TICK_SECONDS / 16);
    move(rig, "key:Space", 1);
    for (int step = 0; step < 240; step++) {
        move(rig, "key:W", step < 100);
        move(rig, "key:J", step % 50 < 10);
        if (step % 50 == 20) {
            flight_move_mouse(&rig->flight, 200, -60);
        }
        for (int frame = 0; frame < frames_per_step; frame++) {
            run_frame(rig, 1.0 / (30 * frames_per_step));
        }
    }
    assert_in_range(rig->flight.view.tick, 480, 481);
    return match_hash(session_match(rig->shell.battle.session));
}

static void thirty_and_240_frames_a_second_give_the_same_battle(void **state)
{
    Rig *rig = *state;
    assert_true(hash_at_frame_rate(rig, 1) == hash_at_frame_rate(rig, 8));
}

static double top_yaw_rate(Rig *rig, const char *spelling, int frames_a_second)
{
    fly(rig, "range");
    if (spelling) {
        move(rig, spelling, 1);
    }
    for (int frame = 0; frame < 2 * frames_a_second; frame++) {
        if (!spelling) {
            flight_move_mouse(&rig->flight, 4000.0 / frames_a_second, 0);
        }
        run_frame(rig, 1.0 / frames_a_second);
    }
    return -degrees_from_radians(ship_of(rig)->body.spin.y);
}

static void bind_axis(Rig *rig, Action action, const char *spelling)
{
    Binding *binding = &rig->shell.bindings.of[action][COLUMN_JOYSTICK];
    assert_true(control_parse(spelling, &binding->control));
    binding->tuning = axis_default_tuning(action, binding->control);
}

static void every_device_has_the_same_top_turn_rate_at_any_frame_rate(void **state)
{
    Rig *rig = *state;
    const World *world = match_world(session_match(rig->shell.battle.session));
    double top = world_class_of(world, ship_of(rig))->flight.turn_rates[TURN_YAW];
    bind_axis(rig, ACTION_YAW_AXIS, "joystick:1.0:axis0");
    for (int rate = 30; rate <= 240; rate *= 8) {
        assert_near(top_yaw_rate(rig, "key:L", rate), top, 0.5);
        assert_near(top_yaw_rate(rig, "pad:rightx", rate), top, 0.5);
        assert_near(top_yaw_rate(rig, "joystick:1.0:axis0", rate), top, 0.5);
        for (MouseMode mode = MOUSE_AIMS; mode <= MOUSE_IS_STICK; mode++) {
            rig->shell.profile.settings.mouse = mode;
            assert_near(top_yaw_rate(rig, NULL, rate), top, 0.5);
        }
    }
}

static void tap_between_two_ticks_counts_exactly_once(void **state)
{
    Rig *rig = *state;
    assert_true(after_tap(rig, "mouse:left").buttons & BUTTON_FIRE);
    uint32_t decoys = ship_of(rig)->decoys;
    assert_false(after_tap(rig, "key:X").buttons & BUTTON_FIRE);
    run_ticks(rig, 300);
    assert_int_equal(ship_of(rig)->decoys, decoys - 1);
}

static void modifier_gives_a_control_its_second_use(void **state)
{
    Rig *rig = *state;
    move(rig, "pad:leftx", 1);
    ShipInput plain = after_tap(rig, "pad:dpleft");
    assert_true(plain.roll == AXIS_FULL && plain.strafe_x == 0);
    assert_true(input_shield_share(&plain, SIDE_LEFT) > 0.25);

    move(rig, "pad:leftshoulder", 1);
    move(rig, "pad:righty", -1);
    ShipInput shifted = after_tap(rig, "pad:dpleft");
    assert_true(shifted.roll == 0 && shifted.pitch == 0 && shifted.strafe_x == AXIS_FULL);
    assert_int_equal(shifted.shield_x, plain.shield_x);
    assert_true(input_shield_share(&shifted, SIDE_FRONT) > 0.25);
    assert_true(input_power_share(&shifted, POWER_ENGINES) > 0.34);
}

static void throttle_steps_ramps_and_reverses_only_while_held(void **state)
{
    Rig *rig = *state;
    assert_int_equal(after_tap(rig, "key:]").throttle, 667);
    move(rig, "key:S", 1);
    run_ticks(rig, 16);
    assert_in_range(ship_of(rig)->input.throttle, 300, 360);
    run_ticks(rig, 30);
    assert_int_equal(ship_of(rig)->input.throttle, -AXIS_FULL);
    move(rig, "key:S", 0);
    run_ticks(rig, 1);
    assert_int_equal(ship_of(rig)->input.throttle, 0);

    assert_int_equal(after_tap(rig, "key:\\").throttle, AXIS_FULL);
    assert_int_equal(after_tap(rig, "key:M").throttle, 0);
    assert_int_equal(after_tap(rig, "key:[").throttle, 333);
}

static void trembling_lever_leaves_the_throttle_to_the_keys(void **state)
{
    Rig *rig = *state;
    const char *lever = "joystick:1.0:axis3";
    bind_axis(rig, ACTION_THROTTLE_LEVER, lever);
    move(rig, lever, -0.49);
    run_ticks(rig, 1);
    assert_int_equal(ship_of(rig)->input.throttle, 750);
    tap(rig, "key:Backspace");
    move(rig, lever, -0.5);
    run_ticks(rig, 1);
    assert_int_equal(ship_of(rig)->input.throttle, 0);
    move(rig, lever, 0.49);
    run_ticks(rig, 1);
    assert_int_equal(ship_of(rig)->input.throttle, 250);
}

static void targeting_keys_pick_ships_and_their_parts(void **state)
{
    Rig *rig = *state;
    rig->shell.profile.settings.auto_target = false;
    fly(rig, "dogfight");
    const View *view = &rig->flight.view;
    assert_int_equal(after_tap(rig, "key:G").target, NO_SHIP);
    ShipHandle nearest = after_tap(rig, "key:H").target;
    assert_true(view_ship_is_enemy(view, view_find_ship(view, nearest)));
    assert_int_not_equal(after_tap(rig, "key:N").target_part, 0);
    ShipInput next = after_tap(rig, "key:T");
    assert_true(next.target != nearest && next.target_part == 0);
    assert_int_equal(after_tap(rig, "key:,").target, nearest);

    fly(rig, "range");
    assert_int_equal(after_tap(rig, "key:Y").target, NO_SHIP);
    flight_move_mouse(&rig->flight, 300, 0);
    run_ticks(rig, 60);
    assert_int_equal(after_tap(rig, "key:Y").target, view->ships[1].handle);
}

static void switches_flip_and_power_keys_add_and_reset(void **state)
{
    Rig *rig = *state;
    tap(rig, "key:Z");
    assert_int_equal(after_tap(rig, "key:.").buttons, BUTTON_ASSIST_OFF | BUTTON_GUNS_IN_TURN);
    assert_int_equal(after_tap(rig, "key:Z").buttons, BUTTON_GUNS_IN_TURN);
    ShipInput input = after_tap(rig, "key:3");
    assert_true(input_power_share(&input, POWER_SHIELDS) > 0.34);
    input = after_tap(rig, "key:4");
    assert_near(input_power_share(&input, POWER_SHIELDS), 1.0 / 3, 1e-9);
    assert_int_equal(after_tap(rig, "key:5").repair_priority, SYSTEM_ENGINE);
}

static void lost_ship_shakes_the_pad_then_offers_a_retry_over_a_friend(void **state)
{
    Rig *rig = *state;
    fly(rig, "doomed");
    const View *view = &rig->flight.view;
    for (int tick = 0; tick < 60 && view_own_ship(&rig->flight.view); tick++) {
        assert_false(flight_is_over(&rig->flight));
        run_ticks(rig, 1);
    }
    assert_true(flight_is_over(&rig->flight));
    assert_near(rumble_for(&rig->flight.view).heavy, 1, 0);
    run_ticks(rig, 5 * TICKS_PER_SECOND);
    assert_near(rumble_for(&rig->flight.view).seconds, 0, 0);
    assert_ptr_equal(screens_top(&rig->shell.screens), &SHOT_DOWN_SCREEN);
    assert_near(rig->flight.director.rig.camera.position.x, view->ships[2].current.position.x, 100);

    battle_retry(&rig->shell.battle);
    run_frame(rig, 0);
    assert_false(flight_is_over(&rig->flight));
    assert_null(screens_top(&rig->shell.screens));
}

static void take_over_key_moves_to_the_targeted_friend_at_its_own_speed(void **state)
{
    Rig *rig = *state;
    fly(rig, "dogfight");
    const View *view = &rig->flight.view;
    ShipHandle first = view->cockpit.ship;
    run_ticks(rig, 180);
    tap(rig, "key:7");
    run_ticks(rig, 30);
    assert_int_equal(view->cockpit.ship, first);

    const ViewShip *wingman = &view->ships[view->report.wingmen[0]];
    for (uint32_t i = 0;
         i < view->ship_count && rig->flight.controls.input.target != wingman->handle; i++) {
        tap(rig, "key:T");
    }
    flight_move_mouse(&rig->flight, 400, 0);
    tap(rig, "key:7");
    run_ticks(rig, 2);
    assert_int_equal(view->cockpit.ship, wingman->handle);
    ShipInput input = ship_of(rig)->input;
    assert_true(input.throttle > AXIS_FULL / 2 && input.yaw == 0 && input.orders == 0);
    assert_false(input_holds(&input, BUTTON_TAKE_OVER));
    assert_true(view_ship_is_enemy(view, view_find_ship(view, input.target)));
    assert_true(view_find_ship(view, first)->pilot.present);
}

static void torpedo_key_holds_a_torpedo_until_a_ship_is_chosen(void **state)
{
    Rig *rig = *state;
    const View *view = &rig->flight.view;
    fly(rig, "torpedo_run");
    assert_int_equal(after_tap(rig, "mouse:wheel_up").target_missile, 0);
    while (!view->cockpit.torpedo.lead.shown) {
        run_ticks(rig, 10);
        assert_between(view_time(view), 0, 60);
    }
    uint32_t nearest = view->missiles[view->cockpit.torpedo.missile].serial;
    tap(rig, "mouse:wheel_up");
    run_ticks(rig, 10);
    assert_true(ship_of(rig)->input.target_missile == nearest &&
                ship_of(rig)->input.target == NO_SHIP);
    assert_true(view->cockpit.torpedo.targeted);
    ShipInput input = after_tap(rig, "key:H");
    assert_true(input.target_missile == 0 && input.target != NO_SHIP);
}

static void map_gives_a_lost_pilot_another_ship(void **state)
{
    Rig *rig = *state;
    fly(rig, "doomed");
    run_ticks(rig, 60);
    assert_null(view_own_ship(&rig->flight.view));
    rig->shell.orders.take_over = world_handle_of(world_of(rig), ship_called(rig, "friend"));
    run_ticks(rig, 3 * TICKS_PER_SECOND);
    assert_ptr_equal(ship_of(rig), ship_called(rig, "friend"));
}

static void take_over_key_gives_a_lost_pilot_another_ship(void **state)
{
    Rig *rig = *state;
    fly(rig, "doomed");
    run_ticks(rig, 60);
    assert_null(view_own_ship(&rig->flight.view));
    tap(rig, "key:7");
    run_ticks(rig, 3 * TICKS_PER_SECOND);
    assert_ptr_equal(ship_of(rig),
                     match_find_ship(session_match(rig->shell.battle.session), "friend"));
    assert_null(screens_top(&rig->shell.screens));
    assert_true(after_tap(rig, "key:Space").buttons & BUTTON_FIRE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_FLIGHT(thirty_degree_flick_settles_within_a_second_without_overshoot),
        IN_FLIGHT(thirty_and_240_frames_a_second_give_the_same_battle),
        IN_FLIGHT(every_device_has_the_same_top_turn_rate_at_any_frame_rate),
        IN_FLIGHT(tap_between_two_ticks_counts_exactly_once),
        IN_FLIGHT(modifier_gives_a_control_its_second_use),
        IN_FLIGHT(throttle_steps_ramps_and_reverses_only_while_held),
        IN_FLIGHT(trembling_lever_leaves_the_throttle_to_the_keys),
        IN_FLIGHT(targeting_keys_pick_ships_and_their_parts),
        IN_FLIGHT(switches_flip_and_power_keys_add_and_reset),
        IN_FLIGHT(take_over_key_moves_to_the_targeted_friend_at_its_own_speed),
        IN_FLIGHT(torpedo_key_holds_a_torpedo_until_a_ship_is_chosen),
        IN_FLIGHT(map_gives_a_lost_pilot_another_ship),
        IN_FLIGHT(take_over_key_gives_a_lost_pilot_another_ship),
        IN_FLIGHT(lost_ship_shakes_the_pad_then_offers_a_retry_over_a_friend),
    };
    return RUN_TESTS(tests);
}
