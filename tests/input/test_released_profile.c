// Settings and progress as a release wrote them. Players keep these files, so the samples are never
// edited. Each is saved to a new file, so that only what was really read can appear.
#include <SDL_scancode.h>

#include "game/profile.h"
#include "input/bindings.h"
#include "tests/support/test.h"

#define SAMPLES SOURCE_FOLDER "/tests/released/0.1.0/"
#define COPY BUILD_FOLDER "/test-homes/released-profile/copy.json"

// Loading a file puts others beside it, which must never happen to a sample.
static const char *copy_of(const char *sample)
{
    Bytes text = {0};
    Error error;
    assert_succeeds(file_read(sample, JSON_MAX_BYTES, &text, &error) &&
                        folder_create_for(COPY, &error) &&
                        file_write(COPY, text.data, text.size, &error),
                    &error);
    bytes_free(&text);
    return COPY;
}

static void assert_value_kept(const JsonValue *old, const JsonValue *saved)
{
    assert_non_null(saved);
    assert_int_equal(old->type, saved->type);
    if (old->type == JSON_OBJECT) {
        for (uint32_t i = 0; i < old->count; i++) {
            assert_value_kept(&old->items[i], json_member(saved, old->items[i].key));
        }
        return;
    }
    JsonWriter texts[2] = {0};
    json_write_value(&texts[0], NULL, old);
    json_write_value(&texts[1], NULL, saved);
    assert_int_equal(texts[0].text.size, texts[1].text.size);
    assert_memory_equal(texts[0].text.data, texts[1].text.data, texts[0].text.size);
    bytes_free(&texts[0].text);
    bytes_free(&texts[1].text);
}

static void assert_all_kept(const char *sample)
{
    const char *const paths[] = {sample, COPY};
    JsonDocument *documents[2];
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        Bytes text = {0};
        Error error;
        assert_succeeds(file_read(paths[i], JSON_MAX_BYTES, &text, &error), &error);
        documents[i] = json_parse(paths[i], text.data, text.size, &(Diagnostics){0});
        bytes_free(&text);
    }
    assert_value_kept(json_root(documents[0]), json_root(documents[1]));
    json_free(documents[0]);
    json_free(documents[1]);
}

static void settings_open_whole_and_survive_a_save(void **state)
{
    (void)state;
    Profile profile;
    Bindings bindings;
    Error error;
    profile_open(&profile, bindings_section(&bindings));
    assert_succeeds(profile_load_settings(&profile, copy_of(SAMPLES "settings.json"), &error),
                    &error);
    assert_int_equal(profile.settings.palette, PALETTE_RED_GREEN);
    assert_int_equal(bindings.preset, PRESET_FREESPACE);
    const Binding *decoy = bindings.of[ACTION_DECOY];
    assert_int_equal(decoy[COLUMN_PRIMARY].modifier.code, SDL_SCANCODE_RALT);
    assert_int_equal(decoy[COLUMN_JOYSTICK].control.joystick.model, 0x5F3A91C2);

    Settings settings = profile.settings;
    Bindings loaded = bindings;
    profile_close(&profile);
    assert_int_equal(remove(COPY), 0);
    profile_open(&profile, bindings_section(&bindings));
    assert_succeeds(profile_load_settings(&profile, COPY, &error), &error);
    profile.settings = settings;
    bindings = loaded;
    assert_succeeds(profile_save_settings(&profile, &error), &error);
    assert_all_kept(SAMPLES "settings.json");
    profile_close(&profile);
}

static void progress_opens_whole_and_survives_a_save(void **state)
{
    (void)state;
    Progress progress;
    Error error;
    assert_succeeds(progress_load(&progress, copy_of(SAMPLES "progress.json"), &error), &error);
    assert_true(
        achievement_has_medal(progress_of(&progress, "campaign_01_picket"), "Good Shepherd"));
    assert_int_equal(progress_of(&progress, "waves_of_a_mod")->score_count, 8);

    Progress fresh;
    assert_int_equal(remove(COPY), 0);
    assert_succeeds(progress_load(&fresh, COPY, &error), &error);
    for (size_t i = 0; i < progress.all.count; i++) {
        progress_add(&fresh, &progress.all.items[i]);
    }
    assert_succeeds(progress_save(&fresh, &error), &error);
    assert_all_kept(SAMPLES "progress.json");
    progress_free(&fresh);
    progress_free(&progress);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(settings_open_whole_and_survive_a_save),
        cmocka_unit_test(progress_opens_whole_and_survives_a_save),
    };
    return RUN_TESTS(tests);
}
