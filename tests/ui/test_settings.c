#include <SDL.h>
#include <string.h>

#include "tests/support/test.h"
#include "ui/settings.h"

#define FOLDER BUILD_FOLDER "/test-settings"
#define PATH FOLDER "/settings.json"
#define ASIDE PATH ".damaged"

// Players keep this file across releases, so the sample is never edited.
#define FROZEN_SAMPLE SOURCE_FOLDER "/tests/ui/data/settings-0.1.json"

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

static bool load(const char *path, Settings *settings, Error *error)
{
    SavedFile file;
    bool sound = settings_load(&file, path, settings, error);
    saved_file_close(&file);
    return sound;
}

static bool binding_equal(const Binding *a, const Binding *b)
{
    return control_equal(a->control, b->control) && control_equal(a->modifier, b->modifier) &&
           a->tuning.dead_zone == b->tuning.dead_zone && a->tuning.curve == b->tuning.curve &&
           a->tuning.inverted == b->tuning.inverted;
}

static void assert_is_the_sample(const Settings *settings)
{
    assert_int_equal(settings->quality, QUALITY_HIGH);
    assert_int_equal(settings->fullscreen_height, 1080);
    assert_near(settings->hud_scale, 1.15, 0);
    assert_int_equal(settings->palette, PALETTE_RED_GREEN);
    assert_int_equal(settings->mouse, MOUSE_IS_STICK);
    assert_int_equal(settings->difficulty, DIFFICULTY_VERY_HARD);
    assert_string_equal(settings->name, "Cr\xC3\xA9"
                                        "cerelle");

    const Binding *decoy = settings->bindings.of[ACTION_DECOY];
    assert_int_equal(decoy[COLUMN_PRIMARY].control.code, SDL_SCANCODE_Q);
    assert_int_equal(decoy[COLUMN_PRIMARY].modifier.code, SDL_SCANCODE_RALT);
    assert_int_equal(decoy[COLUMN_SECONDARY].control.code, MOUSE_WHEEL_DOWN);
    assert_int_equal(decoy[COLUMN_PAD].control.half, 1);
    assert_int_equal(decoy[COLUMN_JOYSTICK].control.joystick.model, 0x5F3A91C2);
    assert_int_equal(decoy[COLUMN_JOYSTICK].control.joystick.twin, 1);
    AxisTuning lever = settings->bindings.of[ACTION_THROTTLE_LEVER][COLUMN_JOYSTICK].tuning;
    assert_true(lever.dead_zone == 0.02 && lever.curve == 0.25 && lever.inverted);

    // What it clears stays clear, and what it leaves out comes from its preset.
    assert_int_equal(settings->bindings.of[ACTION_BOOST][0].control.kind, CONTROL_NONE);
    assert_int_equal(settings->bindings.of[ACTION_FIRE][0].control.code, SDL_SCANCODE_LCTRL);
}

static void first_release_file_is_read_and_saved_without_loss(void **state)
{
    (void)state;
    Settings sample;
    Settings again;
    SavedFile file;
    Error error;
    assert_succeeds(load(FROZEN_SAMPLE, &sample, &error), &error);
    assert_is_the_sample(&sample);

    assert_succeeds(settings_load(&file, PATH, &again, &error), &error);
    assert_near(again.field_of_view, 65, 0);
    assert_succeeds(settings_save(&file, &sample, &error), &error);
    saved_file_close(&file);
    assert_succeeds(load(PATH, &again, &error), &error);
    assert_is_the_sample(&again);
    for (const Property *key = SETTINGS_TABLE.properties;
         key < SETTINGS_TABLE.properties + SETTINGS_TABLE.count; key++) {
        assert_memory_equal((char *)&sample + key->offset, (char *)&again + key->offset, key->size);
    }
    for (Action action = 0; action < ACTION_COUNT; action++) {
        for (BindingColumn column = 0; column < COLUMN_COUNT; column++) {
            assert_true(binding_equal(&sample.bindings.of[action][column],
                                      &again.bindings.of[action][column]));
        }
    }
}

static void keys_of_a_newer_version_survive_at_every_depth(void **state)
{
    (void)state;
    write_text("{\"hologram\": {\"depth\": [1, 2]}, \"rumble\": 0.1, \"bindings\": {"
               "\"cloak\": {\"primary\": \"soon\"},"
               "\"fire\": {\"glove\": 5, \"primary\": {\"control\": \"key:K\", \"taps\": 2}}}}");
    Settings settings;
    SavedFile file;
    Error error;
    assert_succeeds(settings_load(&file, PATH, &settings, &error), &error);
    settings.rumble = 0.9;
    assert_succeeds(settings_save(&file, &settings, &error), &error);
    saved_file_close(&file);

    const char *const kept[] = {"\"depth\": [1, 2]", "\"primary\": \"soon\"", "\"glove\": 5",
                                "\"taps\": 2", "\"rumble\": 0.9"};
    for (size_t i = 0; i < COUNT_OF(kept); i++) {
        assert_file_holds(PATH, kept[i]);
    }
    assert_succeeds(load(PATH, &settings, &error), &error);
    assert_false(file_exists(ASIDE));
}

static void damaged_file_is_kept_aside_and_reported_once(void **state)
{
    (void)state;
    Settings settings;
    Error error;
    write_text("{\"rumble\": 0.1, \"qual");
    assert_false(load(PATH, &settings, &error));
    assert_contains(error.message, "settings.json:1:");
    assert_contains(error.message, ASIDE);
    assert_succeeds(load(PATH, &settings, &error), &error);

    write_text("[]");
    assert_false(load(PATH, &settings, &error));
    assert_file_holds(ASIDE, "\"qual");
    assert_file_holds(ASIDE "-2", "[]");
}

static void one_bad_value_costs_only_itself(void **state)
{
    (void)state;
    write_text("{\"field_of_view\": 900, \"rumble\": 0.1, \"bindings\": {\"boost\": 3,"
               "\"fire\": {\"primary\": {\"control\": \"pad:a\"}, \"secondary\": 1},"
               "\"decoy\": {\"primary\": {\"control\": \"key:7\"}}}}");
    Settings settings;
    Error error;
    assert_false(load(PATH, &settings, &error));
    assert_contains(error.message, "field_of_view");
    assert_file_holds(ASIDE, "900");
    assert_succeeds(load(PATH, &settings, &error), &error);
    assert_near(settings.field_of_view, 65, 0);
    assert_near(settings.rumble, 0.1, 0);
    assert_int_equal(settings.bindings.of[ACTION_FIRE][0].control.kind, CONTROL_MOUSE_BUTTON);
    assert_int_equal(settings.bindings.of[ACTION_DECOY][0].control.code, SDL_SCANCODE_7);
}

static void unreadable_file_is_never_saved_over(void **state)
{
    (void)state;
    Error error;
    assert_succeeds(folder_create(PATH, &error), &error);
    Settings settings;
    SavedFile file;
    assert_false(settings_load(&file, PATH, &settings, &error));
    assert_contains(error.message, "will not be saved");
    assert_succeeds(settings_save(&file, &settings, &error), &error);
    assert_true(folder_exists(PATH));
    saved_file_close(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(first_release_file_is_read_and_saved_without_loss, empty_folder),
        cmocka_unit_test_setup(keys_of_a_newer_version_survive_at_every_depth, empty_folder),
        cmocka_unit_test_setup(damaged_file_is_kept_aside_and_reported_once, empty_folder),
        cmocka_unit_test_setup(one_bad_value_costs_only_itself, empty_folder),
        cmocka_unit_test_setup(unreadable_file_is_never_saved_over, empty_folder),
    };
    return RUN_TESTS(tests);
}
