// The real program with no display: how it refuses to start, and what it draws unseen.
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/hash.h"
#include "driver.h"
#include "tests/support/test.h"

#define RUN(result, ...) run((result), (const char *[]){__VA_ARGS__, NULL})
#define GAME (GAME_PROGRAM)
#define PICTURE BUILD_FOLDER "/test-program.png"
#define RECORDING BUILD_FOLDER "/test-program.cwrec"

typedef struct Result {
    int status;
    int line_count;
    char first_line[ERROR_MESSAGE_SIZE];
} Result;

static void run(Result *result, const char *const *words)
{
    *result = (Result){0};
    Process process = process_start(words, STDERR_FILENO);
    char line[ERROR_MESSAGE_SIZE];
    while (
        process_read_line(&process, result->line_count ? line : result->first_line, sizeof line)) {
        result->line_count++;
    }
    result->status = process_finish(&process);
}

static void assert_refused(const Result *result, int status, const char *reason)
{
    assert_contains(result->first_line, reason);
    assert_int_equal(result->line_count, 1);
    assert_int_equal(result->status, status);
}

static void no_display_is_one_line(void **state)
{
    (void)state;
    Result result;
    RUN(&result, GAME);
    assert_refused(&result, 1, "no display");
}

static void old_opengl_is_one_line(void **state)
{
    (void)state;
    Result result;
    RUN(&result, "env", "MESA_GL_VERSION_OVERRIDE=3.0", GAME, "--ticks", "1");
    assert_refused(&result, 1, "OpenGL 3.3");
}

static void missing_data_folder_is_one_line(void **state)
{
    (void)state;
    Result result;
    RUN(&result, GAME, "--data", (BUILD_FOLDER "/nowhere"));
    assert_refused(&result, 1, "/nowhere");
    RUN(&result, "env", ("COBALTWAKE_HOME=" BUILD_FOLDER "/nowhere"), GAME);
    assert_refused(&result, 1, "/nowhere/data");
}

static void unknown_scenario_is_one_line_with_a_suggestion(void **state)
{
    (void)state;
    Result result;
    RUN(&result, GAME, "--scenario", "dogfite");
    assert_refused(&result, 1, "dogfite");
    assert_contains(result.first_line, "dogfight");
}

static void bad_values_are_usage_errors(void **state)
{
    (void)state;
    Result result;
    RUN(&result, GAME, "--size", "1280");
    assert_refused(&result, 2, "--size");
    RUN(&result, GAME, "--quality", "ultra");
    assert_refused(&result, 2, "low, high");
}

// `source` is --scenario or --replay.
static uint64_t draw_unseen(const char *source, const char *name, const char *ticks)
{
    remove(PICTURE);
    Result result;
    RUN(&result, GAME, source, name, "--autopilot", "--size", "320x180", "--ticks", ticks,
        "--screenshot", (PICTURE), "--validate");
    assert_int_equal(result.status, 0);
    Bytes picture = {0};
    Error error;
    assert_succeeds(file_read(PICTURE, SIZE_MAX / 2, &picture, &error), &error);
    const uint8_t header[] = {'I', 'H', 'D', 'R', 0, 0, 320 / 256, 320 % 256, 0, 0, 0, 180};
    assert_memory_equal(picture.data + 12, header, sizeof header);
    uint64_t hash = hash_bytes(0, picture.data, picture.size);
    bytes_free(&picture);
    return hash;
}

static void screenshot_needs_no_display_and_repeats_exactly(void **state)
{
    (void)state;
    uint64_t first = draw_unseen("--scenario", "dogfight", "240");
    assert_true(draw_unseen("--scenario", "dogfight", "240") == first);
    assert_true(draw_unseen("--scenario", "dogfight", "1") != first);
}

static void unwritable_screenshot_is_one_line(void **state)
{
    (void)state;
    Result result;
    RUN(&result, GAME, "--size", "64x64", "--screenshot", (BUILD_FOLDER "/nowhere/shot.png"));
    assert_refused(&result, 1, "/nowhere/shot.png");
}

static void recording_plays_back_unseen(void **state)
{
    (void)state;
    remove(RECORDING);
    Result result;
    RUN(&result, GAME, "--size", "64x64", "--ticks", "120", "--record", (RECORDING));
    assert_int_equal(result.status, 0);
    uint64_t end = draw_unseen("--replay", RECORDING, "120");
    assert_true(draw_unseen("--replay", RECORDING, "5000") == end);
    assert_true(draw_unseen("--replay", RECORDING, "60") != end);
}

static void bad_recording_is_one_line(void **state)
{
    (void)state;
    Result result;
    RUN(&result, GAME, "--replay", (SOURCE_FOLDER "/CMakeLists.txt"));
    assert_refused(&result, 1, "CMakeLists.txt");
}

static void full_disk_is_one_line_and_the_game_goes_on(void **state)
{
    (void)state;
    Result result;
    RUN(&result, GAME, "--size", "64x64", "--ticks", "600", "--record", "/dev/full");
    assert_refused(&result, 0, "recording stopped");
}

int main(void)
{
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    unsetenv("SDL_VIDEODRIVER");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_display_is_one_line),
        cmocka_unit_test(old_opengl_is_one_line),
        cmocka_unit_test(missing_data_folder_is_one_line),
        cmocka_unit_test(unknown_scenario_is_one_line_with_a_suggestion),
        cmocka_unit_test(bad_values_are_usage_errors),
        cmocka_unit_test(screenshot_needs_no_display_and_repeats_exactly),
        cmocka_unit_test(unwritable_screenshot_is_one_line),
        cmocka_unit_test(recording_plays_back_unseen),
        cmocka_unit_test(bad_recording_is_one_line),
        cmocka_unit_test(full_disk_is_one_line_and_the_game_goes_on),
    };
    return RUN_TESTS(tests);
}
