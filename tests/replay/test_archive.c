#include <stdlib.h>
#include <unistd.h>

#include "core/clock.h"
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

// Two ships that never meet, so that a long battle costs little.
static Content *load_quiet_scenarios(void)
{
    static const char text[] =
        "{\"ships\": [{\"id\": \"one\", \"class\": \"scout\", \"team\": \"a\", \"pilot\": "
        "\"none\"},"
        "{\"class\": \"scout\", \"team\": \"b\", \"pilot\": \"none\", \"position\": [900, 0, 0]}]}";
    Bundle bundle;
    Error error;
    assert_succeeds(bundle_gather(&bundle, NULL, &error), &error);
    bundle_add_text(&bundle, SOURCE_SCENARIO, "first", text);
    bundle_add_text(&bundle, SOURCE_SCENARIO, "second", text);
    return content_load(&bundle, LOAD_AS_GIVEN);
}

typedef struct Series {
    uint64_t first; // each battle has its number as its seed
    uint64_t last;
    const char *scenario;
    RecordingKind kind;
    uint32_t seconds;
    uint32_t unrecorded_ticks; // at the start, as when it goes on from a checkpoint
} Series;

static void record_series(Series series)
{
    Content *content = load_quiet_scenarios();
    Recorder *recorder = recorder_create(NULL);
    recorder_set_kind(recorder, series.kind);
    Error error;
    for (uint64_t seed = series.first; seed <= series.last; seed++) {
        MatchSetup setup = {.definitions = content->definitions, .seed = seed};
        setup.scenario = content_find_scenario(content, series.scenario, &error);
        assert_succeeds(setup.scenario != NULL, &error);
        Battle battle = {.match = match_create(&setup, &error)};
        for (uint32_t tick = 0; tick < series.unrecorded_ticks; tick++) {
            match_step(battle.match, &(Frame){0});
        }
        battle_record(&battle, recorder, series.seconds * TICKS_PER_SECOND);
        recorder_end_match(recorder);
        match_destroy(battle.match);
    }
    assert_succeeds(recorder_finish(recorder, &error), &error);
    content_destroy(content);
}

static void record_battles(uint64_t first, uint64_t last)
{
    record_series((Series){first, last, "first", RECORDING_SHARED, .seconds = 11});
}

static bool holds_seed(uint64_t seed)
{
    Archive archive = archive_list();
    bool found = false;
    for (size_t i = 0; i < archive.count; i++) {
        found = found || archive.entries[i].info.title.seed == seed;
    }
    archive_free(&archive);
    return found;
}

static void fill_days(int count)
{
    for (int day = 1; day <= count; day++) {
        make_sparse_file(name_of_day(day), 1);
    }
}

static void test_flights_and_runs_of_a_few_seconds_delete_nothing(void **state)
{
    (void)state;
    fill_days(20);
    record_series((Series){1, 2, "first", RECORDING_TEST_FLIGHT, .seconds = 11});
    record_series((Series){3, 4, "first", RECORDING_SOLO, .seconds = 9});
    assert_true(file_exists(name_of_day(1)));
    assert_int_equal(archive_list().count, 0);
}

static void retries_replace_each_other_and_nothing_else(void **state)
{
    (void)state;
    fill_days(17);
    record_series((Series){1, 1, "first", RECORDING_SOLO, .seconds = 11});
    record_series((Series){2, 2, "second", RECORDING_SOLO, .seconds = 30});
    record_series((Series){3, 24, "second", RECORDING_SOLO, .seconds = 11});
    assert_true(file_exists(name_of_day(1)));
    for (uint64_t seed = 1; seed <= 24; seed++) {
        assert_int_equal(holds_seed(seed), seed <= 2 || seed == 24);
    }
}

static void claim_victory(const Chunk *chunk, Bytes *contents, void *context)
{
    (void)context;
    if (chunk->kind == CHUNK_END) {
        contents->size = 0;
        wire_end(&(Wire){.out = contents}, (char[NAME_SIZE]){"a"}, &(bool){true});
    }
}

static void move_date(const Chunk *chunk, Bytes *contents, void *seconds)
{
    if (chunk->kind == CHUNK_TITLE) {
        RecordingTitle title = {0};
        Wire wire = wire_reading(blob_of(contents));
        wire_title(&wire, &title);
        title.time += *(int64_t *)seconds;
        contents->size = 0;
        wire_title(&(Wire){.out = contents}, &title);
    }
}

static void alter_newest(const char *name, void (*alter)(const Chunk *, Bytes *, void *),
                         void *context)
{
    Archive archive = archive_list();
    fixture_alter(archive.entries[0].path, name, alter, context);
    assert_int_equal(remove(archive.entries[0].path), 0);
    archive_free(&archive);
}

static void retry_replaces_neither_a_victory_nor_last_nights_battle(void **state)
{
    (void)state;
    fill_days(18);
    record_series((Series){1, 1, "first", RECORDING_SOLO, .seconds = 11});
    alter_newest(name_of_day(30), move_date, &(int64_t){INT64_C(-12) * 60 * 60});
    record_series((Series){2, 2, "first", RECORDING_SOLO, .seconds = 11});
    alter_newest(name_of_day(31), claim_victory, NULL);
    record_series((Series){3, 3, "first", RECORDING_SOLO, .seconds = 11});
    assert_true(holds_seed(1) && holds_seed(2) && holds_seed(3));
    assert_false(file_exists(name_of_day(1)));
}

static void flight_from_a_checkpoint_does_not_replace_its_first_part(void **state)
{
    (void)state;
    fill_days(19);
    record_series((Series){1, 1, "first", RECORDING_SOLO, .seconds = 11});
    record_series((Series){2, 2, "first", RECORDING_SOLO, 11, TICKS_PER_SECOND});
    assert_true(holds_seed(1) && holds_seed(2));
    assert_false(file_exists(name_of_day(1)));
}

static void order_is_that_of_making_whatever_the_clock_said(void **state)
{
    (void)state;
    static const char from_the_future[] = "battle-2999-01-01-120000-001.cwrec";
    record_battles(1, 1);
    alter_newest(from_the_future, move_date, &(int64_t){clock_date()});
    record_battles(2, 2);
    alter_newest(name_of_day(1), move_date, &(int64_t){-clock_date()});
    record_battles(3, 21);
    Archive archive = archive_list();
    assert_int_equal(archive.count, 20);
    for (size_t i = 0; i < archive.count; i++) {
        assert_int_equal(archive.entries[i].info.title.seed, 21 - i);
    }
    archive_free(&archive);
}

static void recordings_of_the_first_release_go_one_by_one_and_future_dates_first(void **state)
{
    (void)state;
    static const char from_the_future[] = "battle-2999-01-01-120000-001.cwrec";
    Bytes sample = {0};
    Error error;
    assert_succeeds(
        file_read(SOURCE_FOLDER "/tests/released/0.1.0/mission.cwrec", MEGABYTE, &sample, &error),
        &error);
    for (int day = 0; day < 20; day++) {
        const char *name = day == 0 ? from_the_future : name_of_day(day);
        assert_succeeds(file_write(name, sample.data, sample.size, &error), &error);
    }
    bytes_free(&sample);
    record_battles(1, 1);
    assert_true(!file_exists(from_the_future) && file_exists(name_of_day(1)));
    record_battles(2, 2);
    assert_true(!file_exists(name_of_day(1)) && file_exists(name_of_day(2)));
    Archive archive = archive_list();
    assert_true(archive.count == 20 && archive.entries[0].info.title.seed == 2);
    archive_free(&archive);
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

static void archive_is_kept_within_500_megabytes_and_its_largest_file(void **state)
{
    (void)state;
    for (int day = 1; day <= 10; day++) {
        make_sparse_file(name_of_day(day), 90L * MEGABYTE);
    }
    record_battles(1, 1);
    for (int day = 1; day <= 10; day++) {
        assert_int_equal(file_exists(name_of_day(day)), day > 4); // 450 MB and 90
    }
}

static void a_great_battle_pushes_out_no_others_and_outlives_the_next(void **state)
{
    (void)state;
    make_sparse_file(name_of_day(1), 90L * MEGABYTE);
    make_sparse_file(name_of_day(2), 1500L * MEGABYTE);
    record_battles(1, 1);
    assert_true(file_exists(name_of_day(1)) && file_exists(name_of_day(2)));
}

static void a_recording_is_cut_off_only_when_it_is_both_long_and_large(void **state)
{
    (void)state;
    const uint32_t hour = 60 * 60 * TICKS_PER_SECOND;
    assert_false(archive_cuts_off(hour, UINT64_MAX));
    assert_false(archive_cuts_off(24 * hour, 400L * MEGABYTE));
    assert_true(archive_cuts_off(3 * hour, 600L * MEGABYTE));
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
    fill_days(25);
    record_battles(1, 1);
    for (int day = 1; day <= 25; day++) {
        assert_int_equal(file_exists(name_of_day(day)), day > 6);
    }
    Archive archive = archive_list();
    assert_int_equal(archive.count, 1); // none of the others can be played
    archive_free(&archive);
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        assert_int_equal(remove(others[i]), 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(test_flights_and_runs_of_a_few_seconds_delete_nothing,
                               enter_empty_archive),
        cmocka_unit_test_setup(retries_replace_each_other_and_nothing_else, enter_empty_archive),
        cmocka_unit_test_setup(retry_replaces_neither_a_victory_nor_last_nights_battle,
                               enter_empty_archive),
        cmocka_unit_test_setup(flight_from_a_checkpoint_does_not_replace_its_first_part,
                               enter_empty_archive),
        cmocka_unit_test_setup(order_is_that_of_making_whatever_the_clock_said,
                               enter_empty_archive),
        cmocka_unit_test_setup(recordings_of_the_first_release_go_one_by_one_and_future_dates_first,
                               enter_empty_archive),
        cmocka_unit_test_setup(last_twenty_stay_and_so_does_one_that_is_kept, enter_empty_archive),
        cmocka_unit_test_setup(newest_file_can_be_let_go_after_being_kept, enter_empty_archive),
        cmocka_unit_test_setup(archive_is_kept_within_500_megabytes_and_its_largest_file,
                               enter_empty_archive),
        cmocka_unit_test_setup(a_great_battle_pushes_out_no_others_and_outlives_the_next,
                               enter_empty_archive),
        cmocka_unit_test(a_recording_is_cut_off_only_when_it_is_both_long_and_large),
        cmocka_unit_test_setup(kept_and_foreign_files_are_neither_counted_nor_deleted,
                               enter_empty_archive),
    };
    return RUN_TESTS(tests);
}
