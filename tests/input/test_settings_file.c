#include <SDL.h>
#include <string.h>

#include "game/profile.h"
#include "input/bindings.h"
#include "tests/support/test.h"

#define FOLDER BUILD_FOLDER "/test-settings"
#define PATH FOLDER "/settings.json"
#define ASIDE PATH ".damaged"

static Profile profile;
static Bindings bindings;

static int empty_folder(void **state)
{
    (void)state;
    remove(PATH);
    remove(ASIDE);
    remove(ASIDE "-2");
    remove(FOLDER);
    return 0;
}

static void write_text(const char *text)
{
    Error error;
    assert_succeeds(folder_create(FOLDER, &error), &error);
    assert_succeeds(file_write(PATH, text, strlen(text), &error), &error);
}

static void assert_file_holds(const char *path, const char *wanted)
{
    Bytes text = {0};
    Error error;
    assert_succeeds(file_read(path, JSON_MAX_BYTES, &text, &error), &error);
    assert_contains((const char *)text.data, wanted);
    bytes_free(&text);
}

static bool load(Error *error)
{
    profile_close(&profile);
    profile_open(&profile, bindings_section(&bindings));
    return profile_load_settings(&profile, PATH, error);
}

static void bindings_left_out_come_from_the_preset_and_cleared_ones_stay_clear(void **state)
{
    (void)state;
    write_text("{\"preset\": \"freespace\", \"bindings\": {\"boost\": {\"primary\": {\"control\": "
               "\"\"}}}}");
    Error error;
    assert_succeeds(load(&error), &error);
    assert_int_equal(bindings.of[ACTION_BOOST][0].control.kind, CONTROL_NONE);
    assert_int_equal(bindings.of[ACTION_FIRE][0].control.code, SDL_SCANCODE_LCTRL);
}

static void each_edit_of_a_setting_or_a_binding_is_noticed_once(void **state)
{
    (void)state;
    write_text("{\"rumble\": 0.1}");
    Error error;
    assert_succeeds(load(&error), &error);
    assert_false(profile_take_change(&profile));
    profile.settings.vsync = false;
    assert_true(profile_take_change(&profile));
    bindings.of[ACTION_YAW_AXIS][COLUMN_PAD].tuning.inverted = true;
    assert_true(profile_take_change(&profile));
    assert_false(profile_take_change(&profile));
}

static void keys_of_a_newer_version_survive_at_every_depth(void **state)
{
    (void)state;
    write_text("{\"hologram\": {\"depth\": [1, 2]}, \"rumble\": 0.1, \"bindings\": {"
               "\"cloak\": {\"primary\": \"soon\"},"
               "\"fire\": {\"glove\": 5, \"primary\": {\"control\": \"key:K\", \"taps\": 2}}}}");
    Error error;
    assert_succeeds(load(&error), &error);
    profile.settings.rumble = 0.9;
    assert_succeeds(profile_save_settings(&profile, &error), &error);

    const char *const kept[] = {"\"depth\": [1, 2]", "\"primary\": \"soon\"", "\"glove\": 5",
                                "\"taps\": 2", "\"rumble\": 0.9"};
    for (size_t i = 0; i < COUNT_OF(kept); i++) {
        assert_file_holds(PATH, kept[i]);
    }
    assert_succeeds(load(&error), &error);
    assert_false(file_exists(ASIDE));
}

static void damaged_file_is_kept_aside_and_reported_once(void **state)
{
    (void)state;
    Error error;
    write_text("{\"rumble\": 0.1, \"qual");
    assert_false(load(&error));
    assert_contains(error.message, "settings.json:1:");
    assert_contains(error.message, ASIDE);
    assert_succeeds(load(&error), &error);

    write_text("[]");
    assert_false(load(&error));
    assert_file_holds(ASIDE, "\"qual");
    assert_file_holds(ASIDE "-2", "[]");
}

static void one_bad_value_costs_only_itself(void **state)
{
    (void)state;
    write_text("{\"field_of_view\": 900, \"rumble\": 0.1, \"bindings\": {\"boost\": 3,"
               "\"fire\": {\"primary\": {\"control\": \"pad:a\"}, \"secondary\": 1},"
               "\"decoy\": {\"primary\": {\"control\": \"key:7\"}}}}");
    Error error;
    assert_false(load(&error));
    assert_contains(error.message, "field_of_view");
    assert_file_holds(ASIDE, "900");
    assert_succeeds(load(&error), &error);
    assert_near(profile.settings.field_of_view, 65, 0);
    assert_near(profile.settings.rumble, 0.1, 0);
    assert_int_equal(bindings.of[ACTION_FIRE][0].control.kind, CONTROL_MOUSE_BUTTON);
    assert_int_equal(bindings.of[ACTION_DECOY][0].control.code, SDL_SCANCODE_7);
}

static void unreadable_file_is_never_saved_over(void **state)
{
    (void)state;
    Error error;
    assert_succeeds(folder_create(PATH, &error), &error);
    assert_false(load(&error));
    assert_contains(error.message, "will not be saved");
    assert_succeeds(profile_save_settings(&profile, &error), &error);
    assert_true(folder_exists(PATH));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(bindings_left_out_come_from_the_preset_and_cleared_ones_stay_clear,
                               empty_folder),
        cmocka_unit_test_setup(each_edit_of_a_setting_or_a_binding_is_noticed_once, empty_folder),
        cmocka_unit_test_setup(keys_of_a_newer_version_survive_at_every_depth, empty_folder),
        cmocka_unit_test_setup(damaged_file_is_kept_aside_and_reported_once, empty_folder),
        cmocka_unit_test_setup(one_bad_value_costs_only_itself, empty_folder),
        cmocka_unit_test_setup(unreadable_file_is_never_saved_over, empty_folder),
    };
    return RUN_TESTS(tests);
}
