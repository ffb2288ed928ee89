#include <SDL.h>
#include <string.h>

#include "core/paths.h"
#include "game/profile.h"
#include "input/bindings.h"
#include "tests/support/test.h"

#define FOLDER BUILD_FOLDER "/test-settings"
#define PATH FOLDER "/settings.json"

static Profile profile;
static Bindings bindings;

static int close_profile(void **state)
{
    (void)state;
    profile_close(&profile);
    return 0;
}

static int empty_folder(void **state)
{
    (void)state;
    test_enter_empty_folder(FOLDER);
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
}

static void save(Profile *saving)
{
    Error error;
    assert_succeeds(profile_save_settings(saving, &error), &error);
}

static Binding key(SDL_Scancode code)
{
    return (Binding){.control = {.kind = CONTROL_KEY, .code = (uint16_t)code}};
}

static void two_copies_each_save_only_what_they_changed(void **state)
{
    (void)state;
    Error error;
    Profile other;
    Bindings others;
    assert_succeeds(load(&error), &error);
    profile_open(&other, bindings_section(&others));
    assert_succeeds(profile_load_settings(&other, PATH, &error), &error);

    profile.settings.rumble = 0.25;
    bindings.of[ACTION_DECOY][0] = key(SDL_SCANCODE_7);
    bindings.of[ACTION_BOOST][0].modifier = key(SDL_SCANCODE_RALT).control;
    save(&profile);
    other.settings.vsync = false;
    others.of[ACTION_BOOST][0] = key(SDL_SCANCODE_8);
    save(&other);
    profile.settings.hud_scale = 1.25;
    save(&profile);
    profile_close(&other);

    assert_succeeds(load(&error), &error);
    assert_true(profile.settings.rumble == 0.25 && profile.settings.hud_scale == 1.25);
    assert_false(profile.settings.vsync);
    assert_int_equal(bindings.of[ACTION_DECOY][0].control.code, SDL_SCANCODE_7);
    assert_int_equal(bindings.of[ACTION_BOOST][0].control.code, SDL_SCANCODE_8);
    assert_int_equal(bindings.of[ACTION_BOOST][0].modifier.kind, CONTROL_NONE);
}

#define GOOD_START "{\"preset\": \"freespace\", \"rumble\": 0.25,\n"
#define BROKEN GOOD_START "\"vsync\": false \"hud_scale\": 1.25}"

static void assert_has_old_and_new_choices(void)
{
    assert_true(profile.settings.rumble == 0.25 && profile.settings.music_volume == 0);
    assert_int_equal(bindings.of[ACTION_FIRE][0].control.code, SDL_SCANCODE_LCTRL);
    assert_int_equal(bindings.of[ACTION_DECOY][0].control.code, SDL_SCANCODE_7);
}

static void change_settings_while_the_file_is_broken(void)
{
    Error error;
    write_text(GOOD_START "}");
    assert_succeeds(load(&error), &error);
    write_text(BROKEN);
    assert_false(load(&error));
    assert_contains(error.message, "settings.json:2:");
    profile.settings.music_volume = 0;
    save(&profile);
    bindings.of[ACTION_DECOY][0] = key(SDL_SCANCODE_7);
    save(&profile);
    assert_false(load(&error));
    assert_has_old_and_new_choices();
    assert_file_holds(PATH, BROKEN);
}

static void mended_file_gains_the_changes_made_while_it_was_broken(void **state)
{
    (void)state;
    Error error;
    change_settings_while_the_file_is_broken();
    write_text(GOOD_START "\"vsync\": false, \"hud_scale\": 1.25}");
    assert_succeeds(load(&error), &error);
    assert_false(file_exists(PATH PENDING_SUFFIX));
    assert_succeeds(load(&error), &error);
    assert_has_old_and_new_choices();
    assert_true(!profile.settings.vsync && profile.settings.hud_scale == 1.25);
}

static void deleting_a_broken_file_loses_nothing_and_deleting_a_sound_one_resets(void **state)
{
    (void)state;
    Error error;
    change_settings_while_the_file_is_broken();
    assert_int_equal(remove(PATH), 0);
    assert_succeeds(load(&error), &error);
    assert_has_old_and_new_choices();
    assert_int_equal(remove(PATH), 0);
    assert_succeeds(load(&error), &error);
    assert_int_equal(bindings.preset, PRESET_STANDARD);
}

static void file_that_breaks_during_play_is_left_alone_and_reported_once(void **state)
{
    (void)state;
    Error error;
    assert_succeeds(load(&error), &error);
    write_text(BROKEN);
    for (int change = 0; change < 2; change++) {
        profile.settings.frame_limit++;
        profile_take_change(&profile);
        profile_save(&profile);
        assert_int_equal(profile_update(&profile, 1, &error), change > 0);
    }
    assert_contains(error.message, "settings.json:2:");
    assert_file_holds(PATH, BROKEN);
}

static void one_bad_value_costs_only_itself(void **state)
{
    (void)state;
    Error error;
    write_text("{\"field_of_view\": 90, \"rumble\": 0.5}");
    assert_succeeds(load(&error), &error);
    write_text("{\"field_of_view\": 900, \"rumble\": 0.1, \"bindings\": {\"boost\": 3,"
               "\"fire\": {\"primary\": {\"control\": \"pad:a\"}, \"secondary\": 1},"
               "\"decoy\": {\"primary\": {\"control\": \"key:7\"}}}}");
    assert_false(load(&error));
    assert_contains(error.message, "field_of_view");
    save(&profile);
    assert_file_holds(PATH, "900");
    assert_near(profile.settings.field_of_view, 90, 0);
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
    assert_contains(error.message, "Is a directory");
    assert_succeeds(profile_save_settings(&profile, &error), &error);
    assert_true(folder_exists(PATH));
}

int main(void)
{
#define IN_FOLDER(test) cmocka_unit_test_setup_teardown(test, empty_folder, close_profile)
    const struct CMUnitTest tests[] = {
        IN_FOLDER(bindings_left_out_come_from_the_preset_and_cleared_ones_stay_clear),
        IN_FOLDER(each_edit_of_a_setting_or_a_binding_is_noticed_once),
        IN_FOLDER(keys_of_a_newer_version_survive_at_every_depth),
        IN_FOLDER(two_copies_each_save_only_what_they_changed),
        IN_FOLDER(mended_file_gains_the_changes_made_while_it_was_broken),
        IN_FOLDER(deleting_a_broken_file_loses_nothing_and_deleting_a_sound_one_resets),
        IN_FOLDER(file_that_breaks_during_play_is_left_alone_and_reported_once),
        IN_FOLDER(one_bad_value_costs_only_itself),
        IN_FOLDER(unreadable_file_is_never_saved_over),
    };
    return RUN_TESTS(tests);
}
