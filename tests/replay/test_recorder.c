// Where the recorder writes, and what it does when it cannot.
#include <unistd.h>

#include "tests/replay/fixture.h"

enum {
    TICKS = 500
};

static void expect_one_message(const char *path, const char *reason)
{
    Content *content = fixture_load(NULL);
    Battle battle = battle_begin(content, BATTLE_MISSION);
    Recorder *recorder = recorder_create(path);
    Error error;
    int messages = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        battle_record(&battle, recorder, 1);
        messages += recorder_take_failure(recorder, &error);
    }
    assert_int_equal(messages, 1);
    assert_contains(error.message, path);
    assert_contains(error.message, reason);
    assert_succeeds(recorder_finish(recorder, &error), &error);
    match_destroy(battle.match);
    content_destroy(content);
}

static void full_disk_or_missing_folder_gives_one_message(void **state)
{
    (void)state;
    expect_one_message("/dev/full", "No space left");
    expect_one_message("missing/battle.cwrec", "No such file");
}

static void recording_stops_at_the_reserve_and_gives_the_earlier_file_back(void **state)
{
    (void)state;
    Content *content = fixture_load(NULL);
    fixture_record(content, BATTLE_MISSION, 2, "earlier.cwrec");
    uint64_t size = file_size("earlier.cwrec");
    Battle battle = battle_begin(content, BATTLE_MISSION);
    Recorder *recorder = recorder_create("earlier.cwrec");
    recorder_set_reserve(recorder, 2 * file_free_space("."));
    battle_record(&battle, recorder, 1);
    Error error;
    assert_false(recorder_finish(recorder, &error));
    assert_contains(error.message, "nearly full");
    assert_int_equal(file_size("earlier.cwrec"), size);
    match_destroy(battle.match);
    content_destroy(content);
}

static void later_matches_take_names_that_are_free(void **state)
{
    (void)state;
    Error error;
    assert_succeeds(file_write("night-2.cwrec", "x", 1, &error), &error);
    Content *content = fixture_load(NULL);
    Battle battle = battle_begin(content, BATTLE_MISSION);
    Recorder *recorder = recorder_create("night.cwrec");
    battle_record(&battle, recorder, 1);
    recorder_end_match(recorder);
    battle_record(&battle, recorder, 1);
    assert_succeeds(recorder_finish(recorder, &error), &error);
    assert_true(file_size("night-2.cwrec") == 1 && file_exists("night-3.cwrec"));
    match_destroy(battle.match);
    content_destroy(content);
}

static void expect_nothing_beside(const char *path, const char *reason)
{
    Content *content = fixture_load(NULL);
    Battle battle = battle_begin(content, BATTLE_MISSION);
    Recorder *recorder = recorder_create(path);
    Error error;
    battle_record(&battle, recorder, 1);
    recorder_end_match(recorder);
    recorder_take_failure(recorder, &error);
    battle_record(&battle, recorder, 1);
    assert_false(recorder_finish(recorder, &error));
    assert_contains(error.message, reason);
    char beside[PATH_SIZE];
    text_format(beside, sizeof beside, "%s-2", path);
    assert_false(file_exists(beside));
    match_destroy(battle.match);
    content_destroy(content);
}

static void second_match_leaves_no_file_beside_a_device_or_a_folder(void **state)
{
    (void)state;
    Error error;
    assert_true(symlink("/dev/full", "full") == 0 && symlink("/dev/null", "null") == 0);
    assert_succeeds(folder_create("folder", &error), &error);
    expect_nothing_beside("full", "full: No space left");
    expect_nothing_beside("null", "null is not a file");
    expect_nothing_beside("folder", "folder: Is a directory");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(full_disk_or_missing_folder_gives_one_message),
        cmocka_unit_test(recording_stops_at_the_reserve_and_gives_the_earlier_file_back),
        cmocka_unit_test(later_matches_take_names_that_are_free),
        cmocka_unit_test(second_match_leaves_no_file_beside_a_device_or_a_folder),
    };
    test_enter_empty_folder(BUILD_FOLDER "/test-work/replay-recorder");
    return RUN_TESTS(tests);
}
