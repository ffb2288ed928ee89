#include <SDL.h>

#include "core/assert.h"
#include "input/action_state.h"
#include "input/new_actions.h"
#include "tests/support/test.h"

static Control parsed(const char *text)
{
    Control control;
    assert_true(control_parse(text, &control));
    return control;
}

static void assert_survives_spelling(Control control)
{
    char text[CONTROL_TEXT_SIZE];
    control_spell(control, text);
    assert_true(control_equal(parsed(text), control));
    control_label(control, text);
    assert_true(*text);
}

static void every_control_survives_spelling_and_has_a_label(void **state)
{
    (void)state;
    const int counts[CONTROL_KIND_COUNT] = {
        [CONTROL_KEY] = SDL_NUM_SCANCODES,
        [CONTROL_MOUSE_BUTTON] = MOUSE_BUTTON_COUNT,
        [CONTROL_PAD_BUTTON] = SDL_CONTROLLER_BUTTON_MAX,
        [CONTROL_PAD_AXIS] = SDL_CONTROLLER_AXIS_MAX,
        [CONTROL_JOYSTICK_BUTTON] = 128,
        [CONTROL_JOYSTICK_AXIS] = 16,
        [CONTROL_JOYSTICK_HAT] = 16,
    };
    for (ControlKind kind = 0; kind < CONTROL_KIND_COUNT; kind++) {
        for (int code = kind == CONTROL_KEY; code < counts[kind]; code++) {
            Control control = {.kind = kind, .code = (uint16_t)code};
            if (control_is_joystick(control)) {
                control.joystick = (JoystickId){0xFEDC0123, 2};
            }
            int widest = control_is_axis(control);
            for (int half = -widest; half <= widest; half++) {
                control.half = (int8_t)half;
                assert_survives_spelling(control);
            }
        }
    }
}

static void nonsense_is_not_a_control(void **state)
{
    (void)state;
    const char *const texts[] = {"W",
                                 "key:",
                                 "key:Nope",
                                 "scancode:512",
                                 "scancode:4x",
                                 "mouse:top",
                                 "pad:+a",
                                 "pad:",
                                 "joystick:0.0:axis1",
                                 "joystick:1f.0:axis",
                                 "joystick:1f.256:axis1",
                                 "joystick:1f.0:+button1",
                                 "joystick:1f"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        Control control;
        assert_false(control_parse(texts[i], &control));
    }
}

static void presets_bind_every_button_and_no_control_twice(void **state)
{
    (void)state;
    for (Preset preset = 0; preset < PRESET_COUNT; preset++) {
        Bindings bindings;
        bindings_from_preset(&bindings, preset);
        assert_true(bindings_adopt_joystick(&bindings, (JoystickId){.model = 7}));
        for (Action action = 0; action < ACTION_COUNT; action++) {
            assert_non_null(ACTIONS[action].label);
            assert_true(action_is_axis(action) || bindings.of[action][0].control.kind);
            for (BindingColumn column = 0; column < COLUMN_COUNT; column++) {
                Binding binding = bindings.of[action][column];
                assert_true(binding_fits(action, column, binding.control));
                assert_int_equal(bindings_assign(&bindings, action, column, binding), ACTION_COUNT);
            }
        }
    }
}

static void standard_preset_works_on_a_laptop_keyboard_alone(void **state)
{
    (void)state;
    Bindings bindings;
    bindings_from_preset(&bindings, PRESET_STANDARD);
    for (Action action = 0; action < ACTION_PITCH_AXIS; action++) {
        const Binding *row = bindings.of[action];
        Control key = row[row[COLUMN_PRIMARY].control.kind != CONTROL_KEY].control;
        assert_int_equal(key.kind, CONTROL_KEY);
        assert_false(key.code >= SDL_SCANCODE_NUMLOCKCLEAR && key.code <= SDL_SCANCODE_KP_PERIOD);
    }
}

static void assigning_takes_the_control_from_its_old_action(void **state)
{
    (void)state;
    Bindings bindings;
    bindings_from_preset(&bindings, PRESET_STANDARD);
    Binding with_alt = {.control = parsed("key:W"), .modifier = parsed("key:Left Alt")};
    assert_int_equal(bindings_assign(&bindings, ACTION_JUMP, 0, with_alt), ACTION_COUNT);
    Binding plain = {.control = parsed("key:W")};
    assert_int_equal(bindings_assign(&bindings, ACTION_DECOY, 1, plain), ACTION_FASTER);
    assert_int_equal(bindings.of[ACTION_FASTER][0].control.kind, CONTROL_NONE);

    Binding half = {.control = parsed("pad:-rightx")};
    assert_int_equal(bindings_assign(&bindings, ACTION_YAW_LEFT, COLUMN_PAD, half),
                     ACTION_YAW_AXIS);
    half.control.half = 1;
    assert_int_equal(bindings_assign(&bindings, ACTION_YAW_RIGHT, COLUMN_PAD, half), ACTION_COUNT);
}

static void tap(ActionState *actions, const char *control)
{
    action_state_feed(actions, parsed(control), 1);
    action_state_feed(actions, parsed(control), 0);
}

static void button_that_is_also_a_modifier_acts_only_when_tapped_alone(void **state)
{
    (void)state;
    Bindings bindings;
    bindings_from_preset(&bindings, PRESET_STANDARD);
    ActionState actions = {.bindings = &bindings};
    action_state_feed(&actions, parsed("pad:back"), 1);
    tap(&actions, "pad:a");
    action_state_feed(&actions, parsed("pad:back"), 0);
    assert_true(action_state_take(&actions, ACTION_ORDER_ATTACK));
    assert_false(action_state_take(&actions, ACTION_TARGET_RETICLE));
    assert_false(action_state_take(&actions, ACTION_PANEL));

    tap(&actions, "pad:back");
    assert_true(action_state_take(&actions, ACTION_PANEL));
    assert_false(action_state_take(&actions, ACTION_PANEL));
}

static void only_actions_of_different_ships_share_a_control(void **state)
{
    (void)state;
    Bindings bindings;
    bindings_from_preset(&bindings, PRESET_STANDARD);
    Binding key = {.control = parsed("key:Home")};
    bindings_assign(&bindings, ACTION_DECOY, COLUMN_PRIMARY, key);
    assert_int_equal(bindings_assign(&bindings, ACTION_BROADSIDE, 0, key), ACTION_COUNT);
    assert_int_equal(bindings_assign(&bindings, ACTION_AIM_BEAM, 0, key), ACTION_BROADSIDE);
    bindings_assign(&bindings, ACTION_FIRE, COLUMN_PRIMARY, key);
    assert_int_equal(bindings.of[ACTION_DECOY][0].control.kind, CONTROL_NONE);
    assert_int_equal(bindings.of[ACTION_AIM_BEAM][0].control.kind, CONTROL_NONE);
}

static void new_actions_give_way_to_the_players_own_controls(void **state)
{
    (void)state;
    Bindings bindings;
    Error news;
    bindings_from_preset(&bindings, PRESET_STANDARD);
    assert_true(new_actions_fit(&bindings, &news));

    bindings_assign(&bindings, ACTION_DECOY, 0, (Binding){.control = parsed("key:F5")});
    bindings_assign(&bindings, ACTION_BOOST, 0, (Binding){.control = parsed("key:Left Alt")});
    assert_false(new_actions_fit(&bindings, &news));
    assert_contains(news.message, "Nearest torpedo");
    ActionState actions = {.bindings = &bindings};
    action_state_feed(&actions, parsed("key:Left Alt"), 1);
    tap(&actions, "key:T");
    tap(&actions, "key:F5");
    for (Action action = 0; action < ACTION_COUNT; action++) {
        assert_int_equal(actions.presses[action], action == ACTION_BOOST ||
                                                      action == ACTION_DECOY ||
                                                      action == ACTION_TARGET_NEXT);
    }
    tap(&actions, "key:F6");
    assert_true(action_state_take(&actions, ACTION_MESSAGE_LOG));
}

static void any_tuning_rises_steadily_from_nothing_to_full(void **state)
{
    (void)state;
    for (int dead = 0; dead <= 5; dead++) {
        for (int curve = 0; curve <= 4; curve++) {
            AxisTuning tuning = {dead / 10.0, curve / 4.0, false};
            AxisTuning inverted = {tuning.dead_zone, tuning.curve, true};
            assert_near(axis_tuned(tuning, tuning.dead_zone), 0, 0);
            assert_near(axis_tuned(tuning, 1), 1, 0);
            for (int step = -100; step < 100; step++) {
                double value = axis_tuned(tuning, step / 100.0);
                assert_between(axis_tuned(tuning, (step + 1) / 100.0) - value, 0, 0.07);
                assert_near(axis_tuned(inverted, step / 100.0), -value, 0);
            }
        }
    }
    assert_near(axis_tuned((AxisTuning){.curve = 1}, 0.49), 0.125, 1e-9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_control_survives_spelling_and_has_a_label),
        cmocka_unit_test(nonsense_is_not_a_control),
        cmocka_unit_test(presets_bind_every_button_and_no_control_twice),
        cmocka_unit_test(standard_preset_works_on_a_laptop_keyboard_alone),
        cmocka_unit_test(assigning_takes_the_control_from_its_old_action),
        cmocka_unit_test(button_that_is_also_a_modifier_acts_only_when_tapped_alone),
        cmocka_unit_test(only_actions_of_different_ships_share_a_control),
        cmocka_unit_test(new_actions_give_way_to_the_players_own_controls),
        cmocka_unit_test(any_tuning_rises_steadily_from_nothing_to_full),
    };
    return RUN_TESTS(tests);
}
