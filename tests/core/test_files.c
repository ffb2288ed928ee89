// Files, folders, the paths to them and the clock. The tests work in a folder of their own.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "core/assert.h"
#include "core/clock.h"
#include "core/paths.h"
#include "core/text.h"
#include "tests/core/child.h"
#include "tests/support/test.h"

static void enter_empty_folder(void)
{
    test_enter_empty_folder(BUILD_FOLDER "/test-homes/core-files");
}

static void write_text(const char *path, const char *text)
{
    Error error;
    assert_succeeds(file_write(path, text, strlen(text), &error), &error);
}

static void check_holds(const char *path, const char *text)
{
    Bytes contents = {0};
    Error error;
    assert_succeeds(file_read(path, 100, &contents, &error), &error);
    assert_string_equal(contents.data, text);
    bytes_free(&contents);
}

static void check_listing(const char *path, const char *expected)
{
    FolderListing listing;
    Error error;
    assert_succeeds(folder_list(path, &listing, &error), &error);
    char names[256] = "";
    for (size_t i = 0; i < listing.count; i++) {
        text_append(names, sizeof names, "%s ", listing.names[i]);
    }
    assert_string_equal(names, expected);
    folder_listing_free(&listing);
}

static void file_is_read_back_up_to_exactly_its_limit(void **state)
{
    (void)state;
    enter_empty_folder();
    static uint8_t data[40000];
    for (size_t i = 0; i < sizeof data; i++) {
        data[i] = (uint8_t)(i * 7);
    }
    const size_t sizes[] = {0, 1, 16383, 16384, 16385, 32768, sizeof data};
    Bytes contents = {0};
    Error error;
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        assert_succeeds(file_write("file", data, sizes[i], &error), &error);
        assert_succeeds(file_read("file", sizes[i], &contents, &error), &error);
        assert_int_equal(contents.size, sizes[i]);
        assert_memory_equal(contents.data, data, sizes[i]);
        assert_int_equal(contents.data[contents.size], 0);
        assert_true(sizes[i] == 0 || !file_read("file", sizes[i] - 1, &contents, &error));
    }
    assert_false(file_read(ON_WINDOWS ? "file" : "/dev/zero", 1000, &contents, &error));
    assert_contains(error.message, "larger than the limit of 1000 bytes");
    bytes_free(&contents);
}

static void errors_name_the_path_and_the_reason(void **state)
{
    (void)state;
    enter_empty_folder();
    write_text("plain", "");
    Bytes contents = {0};
    FolderListing listing;
    Error error;
    assert_false(file_read("absent", 100, &contents, &error));
    assert_contains(error.message, "cannot read absent: No such file");
    assert_false(file_read(".", 100, &contents, &error));
    assert_contains(error.message, "Is a directory");
    assert_false(file_write("absent/file", "", 0, &error));
    assert_contains(error.message, "cannot write absent/file: No such file");
    assert_false(folder_create("plain/inner", &error));
    assert_contains(error.message, "cannot create plain");
    assert_false(folder_list("plain", &listing, &error));
    assert_contains(error.message, "cannot list plain: Not a directory");
    bytes_free(&contents);
}

static int write_to_a_full_disk(const void *path)
{
    static const char large[5000];
    test_limit_file_size(1000);
    Error error;
    return file_write(path, large, sizeof large, &error) ? 0 : 1;
}

static void failed_write_leaves_the_old_file_and_no_draft(void **state)
{
    (void)state;
    enter_empty_folder();
    write_text("settings", "old");
    assert_int_equal(child_run(write_to_a_full_disk, "settings").status, 1);
    check_holds("settings", "old");
    check_listing(".", "settings ");
}

static void link_is_written_through_and_stays_a_link(void **state)
{
    (void)state;
    enter_empty_folder();
    write_text("target", "old");
    assert_int_equal(symlink("target", "link"), 0);
    write_text("link", "new");
    check_holds("target", "new");
    char target[PATH_SIZE];
    assert_true(system_read_link("link", target));
    assert_string_equal(target, "target");
}

static void folders_are_made_with_their_parents_and_listed_in_order(void **state)
{
    (void)state;
    enter_empty_folder();
    Error error;
    assert_succeeds(folder_create("mods/ships/", &error), &error);
    assert_succeeds(folder_create("mods/ships", &error), &error);
    write_text("mods/b", "");
    write_text("mods/Z", "");
    write_text("mods/.a", "");
    check_listing("mods", ".a Z b ships ");
    check_listing("mods/ships", "");
    assert_true(folder_exists("mods") && !file_exists("mods"));
    assert_true(file_exists("mods/b") && !folder_exists("mods/b"));
}

static void folder_for_a_file_is_made_and_can_be_private(void **state)
{
    (void)state;
    enter_empty_folder();
    char path[PATH_SIZE];
    Error error;
    assert_true(path_join(path, "state/rejoin/", "token"));
    assert_string_equal(path, "state/rejoin/token");
    assert_succeeds(folder_create_for(path, &error), &error);
    assert_succeeds(folder_create_for(path_file_name(path), &error), &error);
    check_listing(".", "state ");
    check_listing("state/rejoin", "");
    assert_succeeds(folder_make_private("state/rejoin", &error), &error);
    test_check_permissions("state/rejoin", 0700);
}

static void only_the_users_own_folders_are_made_private(void **state)
{
    (void)state;
    enter_empty_folder();
    char path[PATH_SIZE];
    Error error;
    umask(022);
    setenv("XDG_DATA_HOME", BUILD_FOLDER "/test-homes/core-files/share", 1);
    assert_succeeds(paths_user(USER_DATA, "mods", path, &error) && folder_create(path, &error),
                    &error);
    assert_succeeds(folder_create("results", &error), &error);
    test_check_permissions("share", 0700);
    test_check_permissions("share/cobaltwake", 0700);
    test_check_permissions("results", 0755);
}

static void any_unicode_name_is_written_listed_and_replaced(void **state)
{
    (void)state;
    enter_empty_folder();
    Error error;
    assert_succeeds(folder_create("Zoë/宇宙", &error), &error);
    write_text("Zoë/宇宙/Ж🚀.json", "old");
    write_text("Zoë/宇宙/Ж🚀.json", "new");
    check_holds("Zoë/宇宙/Ж🚀.json", "new");
    check_listing("Zoë/宇宙", "Ж🚀.json ");
}

static void names_and_separators_are_the_systems_own(void **state)
{
    (void)state;
    enter_empty_folder();
    assert_string_equal(path_file_name("mods\\scout.json"),
                        ON_WINDOWS ? "scout.json" : "mods\\scout.json");
    assert_int_equal(system_is_absolute("C:\\Games"), ON_WINDOWS);
    assert_int_equal(file_is_same("absent", "ABSENT"), ON_WINDOWS);
    assert_false(system_is_absolute("C:mods"));
}

static void a_lock_has_one_holder_at_a_time(void **state)
{
    (void)state;
    enter_empty_folder();
    FileLock first;
    FileLock second;
    assert_int_equal(system_try_lock(&first, "lock"), LOCK_TAKEN);
    assert_int_equal(system_try_lock(&second, "lock"), LOCK_BUSY);
    system_unlock(&first);
    assert_int_equal(system_try_lock(&second, "lock"), LOCK_TAKEN);
    system_unlock(&second);
    assert_int_equal(system_try_lock(&first, "absent/lock"), LOCK_FAILED);
}

static void stamp_changes_only_when_the_file_does(void **state)
{
    (void)state;
    enter_empty_folder();
    assert_int_equal(file_stamp("ship"), 0);
    write_text("ship", "one");
    uint64_t stamp = file_stamp("ship");
    check_holds("ship", "one");
    assert_true(stamp != 0 && file_stamp("ship") == stamp);
    write_text("ship", "two");
    assert_int_not_equal(file_stamp("ship"), stamp);
}

static void user_folders_follow_the_xdg_rules(void **state)
{
    (void)state;
    char path[PATH_SIZE];
    Error error;
    setenv("HOME", "/home/pilot", 1);
    setenv("XDG_CONFIG_HOME", "/config", 1);
    assert_succeeds(paths_user(USER_CONFIG, "settings.json", path, &error), &error);
    assert_string_equal(path, "/config/cobaltwake/settings.json");

    setenv("XDG_DATA_HOME", "relative", 1);
    assert_succeeds(paths_user(USER_DATA, "mods", path, &error), &error);
    if (ON_WINDOWS) {
        assert_contains(path, "/Saved Games/Cobalt Wake/mods");
        return;
    }
    assert_string_equal(path, "/home/pilot/.local/share/cobaltwake/mods");

    unsetenv("HOME");
    unsetenv("XDG_STATE_HOME");
    assert_false(paths_user(USER_STATE, "reports", path, &error));
    assert_contains(error.message, "XDG_STATE_HOME");
}

static void shipped_folders_come_from_the_named_home_or_the_source(void **state)
{
    (void)state;
    enter_empty_folder();
    char path[PATH_SIZE];
    Error error;
    setenv("COBALTWAKE_HOME", "game", 1);
    assert_false(paths_shipped("data", path, &error));
    assert_contains(error.message, "the data folder is missing: there is no game/data");
    assert_succeeds(folder_create("game/data", &error), &error);
    assert_succeeds(paths_shipped("data", path, &error), &error);
    assert_string_equal(path, "game/data");

    unsetenv("COBALTWAKE_HOME");
    assert_succeeds(paths_shipped("tests", path, &error), &error);
    assert_string_equal(path, SOURCE_FOLDER "/tests");
}

static void sleeping_passes_time_but_uses_no_processor(void **state)
{
    (void)state;
    double began = clock_now();
    double used = clock_thread_time();
    clock_sleep(0.05);
    clock_sleep(-1);
    assert_true(clock_now() - began >= 0.05);
    test_needs_posix();
    assert_between(clock_thread_time() - used, 0, 0.04);
}

static void dates_are_written_in_the_zone_asked_for(void **state)
{
    (void)state;
    char text[DATE_TEXT_SIZE];
    setenv("TZ", "EET-2", 1);
    tzset();
    clock_stamp_date(1000000000, ZONE_UTC, text);
    assert_string_equal(text, "2001-09-09-014640");
    clock_describe_date(1000000000, text);
    assert_string_equal(text, "09 Sep 2001, 03:46");
    clock_describe_date(INT64_MAX, text);
    assert_string_equal(text, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(file_is_read_back_up_to_exactly_its_limit),
        cmocka_unit_test(errors_name_the_path_and_the_reason),
        cmocka_unit_test(failed_write_leaves_the_old_file_and_no_draft),
        cmocka_unit_test(link_is_written_through_and_stays_a_link),
        cmocka_unit_test(folders_are_made_with_their_parents_and_listed_in_order),
        cmocka_unit_test(folder_for_a_file_is_made_and_can_be_private),
        cmocka_unit_test(only_the_users_own_folders_are_made_private),
        cmocka_unit_test(any_unicode_name_is_written_listed_and_replaced),
        cmocka_unit_test(names_and_separators_are_the_systems_own),
        cmocka_unit_test(a_lock_has_one_holder_at_a_time),
        cmocka_unit_test(stamp_changes_only_when_the_file_does),
        cmocka_unit_test(user_folders_follow_the_xdg_rules),
        cmocka_unit_test(shipped_folders_come_from_the_named_home_or_the_source),
        cmocka_unit_test(sleeping_passes_time_but_uses_no_processor),
        cmocka_unit_test(dates_are_written_in_the_zone_asked_for),
    };
    return RUN_TESTS(tests);
}
