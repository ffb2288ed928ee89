// Outputs that would destroy a file, and outputs that fail.
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/assert.h"
#include "core/output_file.h"
#include "core/outputs.h"
#include "tests/core/child.h"
#include "tests/support/test.h"

#define HOME BUILD_FOLDER "/test-homes/core-outputs"

static void write_text(const char *path, const char *text)
{
    Error error;
    assert_succeeds(file_write(path, text, strlen(text), &error), &error);
}

static void assert_holds(const char *path, const char *text)
{
    Bytes contents = {0};
    Error error;
    assert_succeeds(file_read(path, 100, &contents, &error), &error);
    assert_string_equal(contents.data, text);
    bytes_free(&contents);
}

static int enter_folder(void **state)
{
    (void)state;
    Error error;
    test_enter_empty_folder(HOME);
    assert_succeeds(folder_create("inner", &error), &error);
    write_text("file", "old");
    assert_int_equal(link("file", "hard"), 0);
    if (!ON_WINDOWS) {
        assert_true(symlink("file", "soft") == 0 && symlink(".", "here") == 0 &&
                    symlink("../absent", "inner/dangling") == 0);
    }
    return 0;
}

static bool pass(const char *first, const char *second, Error *error)
{
    Outputs outputs = {0};
    outputs_add(&outputs, "--first", first);
    outputs_add(&outputs, "--second", second);
    return outputs_check(&outputs, error);
}

static void input_is_found_under_every_name(void **state)
{
    (void)state;
    const char *const names[] = {"file", "./file", "inner/../file",
                                 ON_WINDOWS ? "inner\\..\\FILE" : "here/soft", "hard"};
    write_text("twin", "old");
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Outputs outputs = {0};
        Error error;
        outputs_add(&outputs, "--events", names[i]);
        assert_succeeds(outputs_check_input(&outputs, "the ship", "twin", &error), &error);
        assert_false(outputs_check_input(&outputs, "the ship", HOME "/file", &error));
        assert_contains(error.message, "--events");
        assert_contains(error.message, "the ship");
        assert_false(outputs_check_folder(&outputs, "the shader", ".", &error));
    }
}

static void two_outputs_may_share_a_device_but_not_a_file_still_to_be_made(void **state)
{
    (void)state;
    Error error;
    test_needs_posix();
    assert_false(pass("absent", HOME "/here/absent", &error));
    assert_false(pass("absent", "inner/dangling", &error));
    assert_contains(error.message, "--second inner/dangling would write over --first absent");
    assert_succeeds(pass("absent", "inner/absent", &error), &error);
    assert_succeeds(pass("/dev/null", "/dev/null", &error), &error);
}

static void settings_and_progress_are_safe_even_before_they_exist(void **state)
{
    (void)state;
    Error error;
    setenv("XDG_CONFIG_HOME", HOME "/config", 1);
    setenv("XDG_DATA_HOME", HOME "/data", 1);
    assert_false(pass("config/cobaltwake/settings.json", NULL, &error));
    assert_contains(error.message, "your settings");
    assert_false(pass(ON_WINDOWS ? "DATA/cobaltwake/progress.json.spare"
                                 : "here/data/cobaltwake/progress.json.spare",
                      NULL, &error));
    assert_false(pass("data/cobaltwake/career.json", NULL, &error));
    assert_false(pass("data/cobaltwake/loadouts.json", NULL, &error));
    assert_succeeds(pass("data/cobaltwake/settings.json", NULL, &error), &error);
}

static void finished_output_replaces_the_file_behind_a_link_and_keeps_it_private(void **state)
{
    (void)state;
    OutputFile file;
    Error error;
    assert_int_equal(chmod("file", 0600), 0);
    write_text("file.earlier", "not ours");
    assert_succeeds(output_file_open(&file, ON_WINDOWS ? "file" : "soft", &error), &error);
    assert_true(fputs("new", file.stream) >= 0 && fflush(file.stream) == 0);
    assert_holds("file", "new");
    assert_holds("file.earlier-2", "old");
    assert_succeeds(output_file_finish(&file, &error), &error);
    assert_false(file_exists("file.earlier-2"));
    assert_holds("file.earlier", "not ours");
    test_check_permissions("file", 0600);
}

static int overfill(const void *path)
{
    test_limit_file_size(4);
    OutputFile file;
    Error error;
    if (!output_file_open(&file, path, &error)) {
        return 2;
    }
    fputs("more than fits", file.stream);
    return output_file_finish(&file, &error) ? 0 : 1;
}

static void output_that_fails_half_way_gives_the_earlier_file_back(void **state)
{
    (void)state;
    assert_int_equal(child_run(overfill, "file").status, 1);
    assert_holds("file", "old");
    assert_holds("file.partial", "more");
    assert_false(file_exists("file.earlier"));
}

static int write_around_an_output(const void *path)
{
    OutputFile file;
    Error error;
    bool written = freopen(path, "w", stdout) && fputs("a", stdout) >= 0 && fflush(stdout) == 0 &&
                   output_file_open(&file, "/dev/stdout", &error) && fputs("b", file.stream) >= 0 &&
                   output_file_finish(&file, &error) && file_write(path, "c", 1, &error) &&
                   fputs("d", stdout) >= 0 && fflush(stdout) == 0;
    return written ? 0 : 1;
}

static void output_to_the_file_behind_standard_output_joins_it(void **state)
{
    (void)state;
    assert_int_equal(child_run(write_around_an_output, "log").status, 0);
    assert_holds("log", "abcd");
}

int main(void)
{
#define IN_FOLDER(test) cmocka_unit_test_setup(test, enter_folder)
    const struct CMUnitTest tests[] = {
        IN_FOLDER(input_is_found_under_every_name),
        IN_FOLDER(two_outputs_may_share_a_device_but_not_a_file_still_to_be_made),
        IN_FOLDER(settings_and_progress_are_safe_even_before_they_exist),
        IN_FOLDER(finished_output_replaces_the_file_behind_a_link_and_keeps_it_private),
        IN_FOLDER(output_that_fails_half_way_gives_the_earlier_file_back),
        IN_FOLDER(output_to_the_file_behind_standard_output_joins_it),
    };
    return RUN_TESTS(tests);
}
