// Progress that is shared by two copies of the game, or whose file is broken or cannot be written.

#include "core/thread.h"
#include "game/profile.h"
#include "tests/support/test.h"

#define PATH "progress.json"

enum {
    WINS_EACH = 12
};

static int enter_folder(void **state)
{
    (void)state;
    test_enter_empty_folder(BUILD_FOLDER "/test-homes/progress");
    return 0;
}

static Progress load(const char *path)
{
    Progress progress;
    Error error;
    assert_succeeds(progress_load(&progress, path, &error), &error);
    return progress;
}

static void add_and_save(Progress *progress, Achievement gain)
{
    Error error;
    progress_add(progress, &gain);
    assert_succeeds(progress_save(progress, &error), &error);
}

static const Achievement HARD_WIN = {"one", true, DIFFICULTY_HARD, {"Swift"}, .medal_count = 1};
static const Achievement EASY_WIN = {"one", true, DIFFICULTY_EASY, {"Sure"}, .medal_count = 1};
static const Achievement RUN = {"waves", .scores = {{3, 7, DIFFICULTY_EASY}}, .score_count = 1};

static void assert_has_both_wins_and_runs(const Progress *progress)
{
    const Achievement *one = progress_of(progress, "one");
    assert_true(one->won && one->difficulty == DIFFICULTY_HARD);
    assert_true(achievement_has_medal(one, "Swift") && achievement_has_medal(one, "Sure"));
    assert_int_equal(progress_of(progress, "waves")->score_count, 2);
}

static void assert_file_has_both_wins_and_runs(const char *path)
{
    Progress progress = load(path);
    assert_has_both_wins_and_runs(&progress);
    progress_free(&progress);
}

static void two_copies_add_to_each_other_in_the_file_and_its_spare(void **state)
{
    (void)state;
    Progress first = load(PATH);
    Progress second = load(PATH);
    add_and_save(&first, HARD_WIN);
    add_and_save(&first, RUN);
    add_and_save(&second, RUN);
    add_and_save(&second, EASY_WIN);
    assert_has_both_wins_and_runs(&second);
    assert_file_has_both_wins_and_runs(PATH ".spare");
    assert_file_has_both_wins_and_runs(PATH);
    progress_free(&first);
    progress_free(&second);
}

static void *win_many(void *prefix)
{
    Progress progress;
    Error error;
    progress_load(&progress, PATH, &error);
    for (int i = 0; i < WINS_EACH; i++) {
        Achievement win = {.won = true};
        text_format(win.scenario, sizeof win.scenario, "%s%d", (const char *)prefix, i);
        progress_add(&progress, &win);
        for (int tries = 0; tries < 10 && progress.file.unsaved; tries++) {
            progress_save(&progress, &error);
        }
    }
    progress_free(&progress);
    return NULL;
}

static void saves_at_the_same_moment_lose_nothing(void **state)
{
    (void)state;
    Thread thread;
    Error error;
    assert_succeeds(thread_start(&thread, win_many, (char[]){"a"}, &error), &error);
    win_many((char[]){"b"});
    thread_join(&thread);
    Progress progress = load(PATH);
    assert_int_equal(progress.all.count, 2 * WINS_EACH);
    progress_free(&progress);
}

static void broken_file_is_left_alone_and_later_gains_the_wins_made_meanwhile(void **state)
{
    (void)state;
    Error error;
    Bytes good = {0};
    Progress progress = load(PATH);
    add_and_save(&progress, EASY_WIN);
    add_and_save(&progress, RUN);
    progress_free(&progress);
    assert_succeeds(file_read(PATH, JSON_MAX_BYTES, &good, &error) &&
                        file_write(PATH, good.data, good.size / 2, &error),
                    &error);
    uint64_t broken = file_stamp(PATH);

    assert_false(progress_load(&progress, PATH, &error));
    assert_contains(error.message, PATH ":");
    add_and_save(&progress, HARD_WIN);
    add_and_save(&progress, RUN);
    progress_free(&progress);
    assert_false(progress_load(&progress, PATH, &error));
    assert_has_both_wins_and_runs(&progress);
    assert_true(file_stamp(PATH) == broken);

    assert_succeeds(file_write(PATH, good.data, good.size, &error), &error);
    assert_file_has_both_wins_and_runs(PATH);
    assert_file_has_both_wins_and_runs(PATH ".spare");
    progress_free(&progress);
    bytes_free(&good);
}

static void failed_save_is_shown_and_tried_again_until_there_is_room(void **state)
{
    (void)state;
    test_needs_posix();
    static Profile profile;
    Error news;
    profile_open(&profile, (SavedSection){0});
    profile.progress = load(PATH);
    add_and_save(&profile.progress, HARD_WIN);
    add_and_save(&profile.progress, RUN);
    progress_add(&profile.progress, &EASY_WIN);
    progress_add(&profile.progress, &RUN);

    test_limit_file_size(10);
    for (int second = 0; second < 8; second++) {
        profile_update(&profile, 1, &news);
        profile_finish_saving(&profile);
    }
    test_limit_file_size(NO_FILE_SIZE_LIMIT);
    assert_contains(profile.failure.message, "progress has not been saved");

    for (int second = 0; second < 8; second++) {
        profile_update(&profile, 1, &news);
        profile_finish_saving(&profile);
    }
    assert_string_equal(profile.failure.message, "");
    assert_file_has_both_wins_and_runs(PATH);
    profile_close(&profile);
}

// The lock keeps the save waiting, as a slow disk would.
static void play_goes_on_during_a_save_and_what_is_won_meanwhile_is_kept(void **state)
{
    (void)state;
    static Profile profile;
    Error error;
    profile_open(&profile, (SavedSection){0});
    profile.progress = load(PATH);
    FileLock lock;
    assert_succeeds(folder_create_for(PATH, &error) && file_lock(&lock, PATH ".lock", &error),
                    &error);
    const Achievement *const gains[] = {&HARD_WIN, &RUN, &EASY_WIN, &RUN};
    for (size_t i = 0; i < COUNT_OF(gains); i++) {
        progress_add(&profile.progress, gains[i]);
        profile_update(&profile, 0, &error);
    }
    assert_false(file_exists(PATH));
    file_unlock(&lock);
    assert_true(profile_save(&profile));
    assert_file_has_both_wins_and_runs(PATH);
    profile_close(&profile);
}

int main(void)
{
#define IN_FOLDER(test) cmocka_unit_test_setup(test, enter_folder)
    const struct CMUnitTest tests[] = {
        IN_FOLDER(two_copies_add_to_each_other_in_the_file_and_its_spare),
        IN_FOLDER(saves_at_the_same_moment_lose_nothing),
        IN_FOLDER(broken_file_is_left_alone_and_later_gains_the_wins_made_meanwhile),
        IN_FOLDER(play_goes_on_during_a_save_and_what_is_won_meanwhile_is_kept),
        IN_FOLDER(failed_save_is_shown_and_tried_again_until_there_is_room),
    };
    return RUN_TESTS(tests);
}
