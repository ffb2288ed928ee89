#include <stdlib.h>
#include <unistd.h>

#include "core/paths.h"
#include "replay/archive.h"
#include "tests/replay/fixture.h"

#define HOME BUILD_FOLDER "/test-work/replay-archive"

enum {
    MEGABYTE = 1000 * 1000
};

static int enter_empty_archive(void **state)
{
    (void)state;
    Error error;
    char folder[PATH_SIZE];
    test_enter_empty_folder(HOME);
    setenv("XDG_DATA_HOME", HOME, 1);
    assert_succeeds(paths_user(USER_DATA, "recordings", folder, &error), &error);
    test_enter_empty_folder(folder);
    return 0;
}

static void make_sparse_file(const char *path, long size)
{
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fclose(file), 0);
    assert_int_equal(truncate(path, size), 0);
}

static const char *name_of_day(int day)
{
    static char name[NAME_SIZE];
    text_format(name, sizeof name, "battle-2001-01-%02d-120000-001.cwrec", day);
    return name;
}

// Each has its number as its seed.
static void record_battles(uint64_t first, uint64_t last)
{
    Content *content = fixture_load(NULL);
    Recorder *recorder = recorder_create(NULL);
    Error error;
    for (uint64_t seed = first; seed <= last; seed++) {
        MatchSetup setup = {.definitions = content->definitions, .seed = seed};
        setup.scenario = content_find_scenario(content, "ambush", &error);
        Battle battle = {.match = match_create(&setup, &error)};
        battle_record(&battle, recorder, 2);
        recorder_end_match(recorder);
        match_destroy(battle.match);
    }
    assert_succeeds(recorder_finish(recorder, &error), &error);
    content_destroy(content);
}

static void last_twenty_stay_and_so_does_one_that_is_kept(void **state)
{
    (void)state;
    Error error;
    record_battles(1, 2);
    Archive archive = archive_list();
    assert_int_equal(archive.count, 2);
    assert_succeeds(archive_set_kept(&archive.entries[1], true, &error), &error);
    archive_free(&archive);

    record_battles(3, 25);
    archive = archive_list();
    assert_int_equal(archive.count, 21);
    for (size_t i = 0; i < 20; i++) {
        assert_int_equal(archive.entries[i].info.title.seed, 25 - i);
        assert_false(archive.entries[i].kept);
    }
    ArchiveEntry *kept = &archive.entries[20];
    assert_true(kept->kept && kept->info.title.seed == 1);
    assert_succeeds(archive_set_kept(kept, false, &error), &error);
    assert_true(!kept->kept && file_exists(kept->path));
    archive_free(&archive);
}

static void newest_file_can_be_let_go_after_being_kept(void **state)
{
    (void)state;
    Error error;
    record_battles(1, 1);
    Archive archive = archive_list();
    assert_succeeds(archive_set_kept(archive.entries, true, &error), &error);
    record_battles(2, 2);
    assert_succeeds(archive_set_kept(archive.entries, false, &error), &error);
    archive_free(&archive);
}

static void largest_next_file_still_fits_500_megabytes(void **state)
{
    (void)state;
    for (int day = 1; day <= 10; day++) {
        make_sparse_file(name_of_day(day), 90L * MEGABYTE);
    }
    Error error;
    char path[PATH_SIZE];
    assert_succeeds(archive_make_room(path, &error), &error);
    assert_false(file_exists(path));
    for (int day = 1; day <= 10; day++) {
        assert_int_equal(file_exists(name_of_day(day)), day > 6); // 360 MB, and 95 to come
    }
}

static void kept_and_foreign_files_are_neither_counted_nor_deleted(void **state)
{
    (void)state;
    static const char *const others[] = {
        "kept/battle-2000-01-01-120000-001.cwrec", "battle-2000-01-01-120000-001.cwrec.bak",
        "battle-2000-01-01-120000-001 (best).cwrec", "battle-of-the-girders.cwrec", "notes.txt"};
    Error error;
    assert_succeeds(folder_create("kept", &error), &error);
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        make_sparse_file(others[i], 600L * MEGABYTE);
    }
    for (int day = 1; day <= 25; day++) {
        make_sparse_file(name_of_day(day), 1);
    }
    char path[PATH_SIZE];
    assert_succeeds(archive_make_room(path, &error), &error);
    for (int day = 1; day <= 25; day++) {
        assert_int_equal(file_exists(name_of_day(day)), day > 6);
    }
    assert_int_equal(archive_list().count, 0); // none of them can be played
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        assert_int_equal(remove(others[i]), 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(last_twenty_stay_and_so_does_one_that_is_kept, enter_empty_archive),
        cmocka_unit_test_setup(newest_file_can_be_let_go_after_being_kept, enter_empty_archive),
        cmocka_unit_test_setup(largest_next_file_still_fits_500_megabytes, enter_empty_archive),
        cmocka_unit_test_setup(kept_and_foreign_files_are_neither_counted_nor_deleted,
                               enter_empty_archive),
    };
    return RUN_TESTS(tests);
}
