// Sticks, throttles and pedals, as virtual devices with the axes of real ones.
#include "core/hash.h"
#include "tests/app/devices.h"
#include "tests/support/test.h"
#include "ui/screens/screen_list.h"

enum {
    TRIGGER = 0,
    SECOND_BUTTON = 1
};

// A stick's lever is axis 2 on each of these, and rests at the back.
static const DeviceShape HOTAS_X = {"T.Flight Hotas X", 0x044F, 0xB108, 5, 12, 1, {0, 0, 1}};
static const DeviceShape X52 = {"Saitek X52", 0x06A3, 0x0255, 7, 34, 1, {0, 0, 1, -1, 0.4, 0, 1}};
static const DeviceShape ATTACK_3 = {"Logitech Attack 3", 0x046D, 0xC214, 3, 11, 0, {0, 0, 1}};
static const DeviceShape THROTTLE = {"TWCS Throttle", 0x044F, 0xB687, 8, 14, 1, {0, 0, -1, 1, 1}};
static const DeviceShape PEDALS = {"T-Rudder", 0x044F, 0xB679, 3, 0, 0, {1, 1, 0}};

static void flick(App *app, const Device *device, int axis, double travel)
{
    push(app, device, axis, travel);
    push(app, device, axis, 0);
}

static void sweep(App *app, const Device *device, int axis, double forward)
{
    push(app, device, axis, forward);
    push(app, device, axis, -forward);
}

// `twist` is negative for a stick with none.
static void set_up(App *app, const Device *stick, int twist)
{
    assert_string_equal(screen_of(app), "joystick");
    flick(app, stick, 0, 1);
    flick(app, stick, 1, 1);
    if (twist >= 0) {
        flick(app, stick, twist, 1);
    } else {
        tap(app, stick, TRIGGER);
    }
    sweep(app, stick, 2, -1);
    tap(app, stick, TRIGGER);
    tap(app, stick, TRIGGER);
    assert_string_not_equal(screen_of(app), "joystick");
}

static void assert_hands_off(const App *app)
{
    const ShipInput *input = input_of(app);
    assert_true(input->yaw == 0 && input->pitch == 0 && input->roll == 0);
}

static void lever_on_the_third_axis_is_the_throttle_and_rolls_nothing(void **state)
{
    App *app = *state;
    const DeviceShape *shapes[] = {&ATTACK_3, &HOTAS_X, &X52};
    const int twists[] = {-1, 3, 5};
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        Device stick;
        plug_in(app, &stick, shapes[i]);
        set_up(app, &stick, twists[i]);
        fly(app, "range");
        push(app, &stick, 2, -1);
        assert_hands_off(app);
        assert_int_equal(input_of(app)->throttle, AXIS_FULL);
        push(app, &stick, twists[i] < 0 ? 0 : twists[i], 1);
        assert_int_equal(twists[i] < 0 ? input_of(app)->yaw : input_of(app)->roll, AXIS_FULL);
        hold(app, &stick, TRIGGER, true);
        assert_true(input_holds(input_of(app), BUTTON_FIRE));
        unplug(app, &stick);
    }
}

static void skipped_set_up_binds_nothing_and_is_not_offered_again(void **state)
{
    App *app = *state;
    Device throttle;
    fly(app, "range");
    plug_in(app, &throttle, &THROTTLE);
    assert_string_equal(screen_of(app), "joystick");
    tap(app, &throttle, SECOND_BUTTON);
    assert_string_equal(screen_of(app), "pause");
    unplug(app, &throttle);
    plug_in(app, &throttle, &THROTTLE);
    assert_string_equal(screen_of(app), "pause");
    assert_false(
        bindings_use_joystick(&app->shell.bindings, app->shell.hardware.joysticks.places[0].id));
    unplug(app, &throttle);
}

static void stick_throttle_and_pedals_work_together(void **state)
{
    App *app = *state;
    Device throttle;
    Device pedals;
    Device stick;
    plug_in(app, &throttle, &THROTTLE);
    plug_in(app, &pedals, &PEDALS);
    plug_in(app, &stick, &ATTACK_3);
    flick(app, &stick, 0, 1);
    flick(app, &stick, 1, 1);
    const double toe_brake[] = {0, -1, 0, 1};
    for (size_t i = 0; i < COUNT_OF(toe_brake); i++) {
        push(app, &pedals, 0, toe_brake[i]);
    }
    flick(app, &pedals, 2, -1);
    sweep(app, &throttle, 2, 1);
    tap(app, &stick, TRIGGER);
    tap(app, &stick, TRIGGER);

    fly(app, "range");
    assert_hands_off(app);
    assert_int_equal(input_of(app)->throttle, 0);
    push(app, &throttle, 2, 1);
    push(app, &pedals, 2, -1);
    push(app, &stick, 1, 1);
    hold(app, &throttle, TRIGGER, true);
    const ShipInput *input = input_of(app);
    assert_true(input->throttle == AXIS_FULL && input->roll == AXIS_FULL);
    assert_true(input->pitch == AXIS_FULL && input->buttons == 0);
    unplug(app, &throttle);
    unplug(app, &pedals);
    unplug(app, &stick);
}

// SDL makes a GUID partly from the name.
static void bindings_survive_a_new_guid_and_an_unmoved_lever_counts(void **state)
{
    App *app = *state;
    Device stick;
    plug_in(app, &stick, &HOTAS_X);
    set_up(app, &stick, 3);
    SDL_JoystickGUID before = SDL_JoystickGetGUID(stick.joystick);
    unplug(app, &stick);
    app_destroy(app);
    *state = app = open_app();

    DeviceShape updated = HOTAS_X;
    updated.name = "Thrustmaster T.Flight Hotas X";
    updated.rests[2] = -0.49;
    plug_in(app, &stick, &updated);
    SDL_JoystickGUID after = SDL_JoystickGetGUID(stick.joystick);
    assert_memory_not_equal(&before, &after, sizeof before);
    assert_string_not_equal(screen_of(app), "joystick");
    fly(app, "range");
    assert_int_equal(input_of(app)->throttle, 750);
    push(app, &stick, 3, 1);
    assert_int_equal(input_of(app)->roll, AXIS_FULL);
    unplug(app, &stick);
}

// Release 0.1.0 named a stick by a hash of its GUID, and kept no list of devices. Another stick of
// its make, met since and now missing, must not stand in for it.
static void stick_bound_in_the_first_release_needs_no_set_up(void **state)
{
    App *app = *state;
    Device stick;
    plug_in(app, &stick, &X52);
    SDL_JoystickGUID guid = SDL_JoystickGetGUID(stick.joystick);
    unplug(app, &stick);
    char path[PATH_SIZE];
    text_copy(path, sizeof path, app->shell.profile.settings_file.path);
    app_destroy(app);
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    fprintf(
        file,
        "{\"joysticks\": {\"1.0\": \"06a3:0255\"}, "
        "\"bindings\": {\"roll_axis\": {\"joystick\": {\"control\": \"joystick:%08x.0:axis5\"}}}}",
        (uint32_t)hash_bytes(0, guid.data, sizeof guid.data));
    fclose(file);
    *state = app = open_app();

    plug_in(app, &stick, &X52);
    assert_string_not_equal(screen_of(app), "joystick");
    fly(app, "range");
    push(app, &stick, 5, 1);
    assert_int_equal(input_of(app)->roll, AXIS_FULL);
    unplug(app, &stick);
}

static void identical_joysticks_are_told_apart_across_unplugging(void **state)
{
    App *app = *state;
    Device first;
    Device second;
    plug_in(app, &first, &ATTACK_3);
    plug_in(app, &second, &ATTACK_3);
    set_up(app, &first, -1);
    rebind_screen_open(&app->shell.screens, (BindingPlace){ACTION_STRAFE_X_AXIS, COLUMN_JOYSTICK});
    push(app, &first, 2, 0.9);
    push(app, &second, 0, 0.2);
    flick(app, &second, 0, 0.9);
    assert_string_equal(screen_of(app), "welcome");

    fly(app, "range");
    push(app, &first, 0, -1);
    push(app, &first, 2, -1);
    assert_true(input_of(app)->yaw == -AXIS_FULL && input_of(app)->strafe_x == 0);
    assert_int_equal(input_of(app)->throttle, AXIS_FULL);

    unplug(app, &first);
    tap(app, &second, TRIGGER);
    push(app, &second, 0, 1);
    assert_true(input_of(app)->yaw == 0 && input_of(app)->strafe_x == AXIS_FULL);
    assert_int_equal(input_of(app)->throttle, AXIS_FULL);

    plug_in(app, &first, &ATTACK_3);
    push(app, &first, 1, 1);
    assert_int_equal(input_of(app)->pitch, AXIS_FULL);
    unplug(app, &first);
    unplug(app, &second);
}

int main(void)
{
    use_test_home(BUILD_FOLDER "/test-homes/sticks");
    const struct CMUnitTest tests[] = {
        IN_APP(lever_on_the_third_axis_is_the_throttle_and_rolls_nothing),
        IN_APP(skipped_set_up_binds_nothing_and_is_not_offered_again),
        IN_APP(stick_throttle_and_pedals_work_together),
        IN_APP(bindings_survive_a_new_guid_and_an_unmoved_lever_counts),
        IN_APP(stick_bound_in_the_first_release_needs_no_set_up),
        IN_APP(identical_joysticks_are_told_apart_across_unplugging),
    };
    return RUN_TESTS(tests);
}
