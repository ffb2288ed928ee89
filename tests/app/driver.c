#include "driver.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/assert.h"
#include "core/clock.h"
#include "core/paths.h"
#include "core/text.h"
#include "tests/support/test.h"

#define PATIENCE_SECONDS 90.0

enum {
    LINE_SIZE = 4096,
    MOST_WORDS = 32
};

void driver_open(Driver *driver)
{
    *driver = (Driver){0};
    const char *const words[] = {"Xvfb",       "-displayfd", "1",   "-screen",  "0",
                                 "800x600x24", "-nolisten",  "tcp", "-noreset", NULL};
    driver->display = process_start(words, STDOUT_FILENO);
    char name[NAME_SIZE] = ":";
    assert_true(process_read_line(&driver->display, name + 1, sizeof name - 1));
    name[strcspn(name, "\n")] = '\0';
    setenv("DISPLAY", name, true);
    unsetenv("WAYLAND_DISPLAY");
    unsetenv("SDL_VIDEODRIVER");
    setenv("SDL_AUDIODRIVER", "dummy", true);
    // Mesa would hand out a later version, and hide any use of it.
    setenv("MESA_GL_VERSION_OVERRIDE", "3.3", true);

    const char *home = BUILD_FOLDER "/test-homes/window";
    setenv("XDG_CONFIG_HOME", home, true);
    setenv("XDG_DATA_HOME", home, true);
    Error error;
    assert_succeeds(paths_user(USER_CONFIG, "", driver->settings_path, &error), &error);
    assert_succeeds(folder_create(driver->settings_path, &error), &error);
    char progress[PATH_SIZE];
    assert_succeeds(paths_user(USER_DATA, "progress.json", progress, &error), &error);
    remove(progress);
    assert_succeeds(paths_user(USER_CONFIG, "settings.json", driver->settings_path, &error),
                    &error);
}

void driver_close(Driver *driver)
{
    process_stop(&driver->game);
    process_stop(&driver->display);
    json_free(driver->frame);
    driver->frame = NULL;
}

void driver_start(Driver *driver, const char *settings, const char *const *arguments)
{
    process_stop(&driver->game);
    json_free(driver->frame);
    driver->frame = NULL;
    memset(driver->events, 0, sizeof driver->events);
    remove(driver->settings_path);
    Error error;
    assert_succeeds(
        !settings || file_write(driver->settings_path, settings, strlen(settings), &error), &error);

    const char *words[MOST_WORDS] = {(GAME_PROGRAM), "--size",   "384x216", "--trace", "-",
                                     "--data",       (TEST_DATA)};
    size_t count = 0;
    while (words[count]) {
        count++;
    }
    while (*arguments) {
        words[count++] = *arguments++;
    }
    driver->game = process_start(words, STDOUT_FILENO);
    WAIT_UNTIL(driver, driver->frame);
}

void driver_run(const char *const *words)
{
    Process process = process_start(words, STDOUT_FILENO);
    assert_int_equal(process_finish(&process), 0);
}

static const JsonValue *frame_member(const Driver *driver, const char *key)
{
    return json_member(json_root(driver->frame), key);
}

double frame_number(const Driver *driver, const char *key)
{
    const JsonValue *member = frame_member(driver, key);
    return member ? member->number : (double)NAN;
}

double frame_item(const Driver *driver, const char *key, unsigned index)
{
    const JsonValue *member = frame_member(driver, key);
    return member && index < member->count ? member->items[index].number : (double)NAN;
}

bool frame_says(const Driver *driver, const char *key, const char *text)
{
    const char *found = json_member_text(json_root(driver->frame), key);
    return text_equal(found ? found : "", text);
}

void driver_nudge_mouse(int right, int down)
{
    char x[NAME_SIZE];
    char y[NAME_SIZE];
    text_format(x, sizeof x, "%d", right);
    text_format(y, sizeof y, "%d", down);
    XDOTOOL("mousemove_relative", "--", x, y);
}

void driver_point_at(double x, double y)
{
    char across[NAME_SIZE];
    char down[NAME_SIZE];
    text_format(across, sizeof across, "%.0f", x);
    text_format(down, sizeof down, "%.0f", y);
    XDOTOOL("search", "--name", "Cobalt Wake", "mousemove", "--window", "%1", across, down);
}

double driver_deadline(void)
{
    return clock_now() + PATIENCE_SECONDS;
}

void driver_read_frame(Driver *driver, double deadline, const char *awaited, const char *file,
                       int line)
{
    char text[LINE_SIZE] = "";
    while (process_read_line(&driver->game, text, sizeof text) && clock_now() < deadline) {
        Diagnostics faults = {0};
        JsonDocument *document = json_parse("trace", text, strlen(text), &faults);
        assert_non_null(document);
        const char *type = json_member_text(json_root(document), "type");
        int event = text_find(EVENT_TYPE_NAMES, EVENT_TYPE_COUNT, type);
        if (event < 0) {
            json_free(driver->frame);
            driver->frame = document;
            return;
        }
        driver->events[event]++;
        json_free(document);
    }
    print_error("never saw %s; the last line was\n%s", awaited, text);
    _fail(file, line);
}

void driver_move_focus(Driver *driver, const char *key, const char *label)
{
    for (int presses = 0; !frame_says(driver, "focus", label); presses++) {
        assert_true(presses < 20);
        double x = frame_item(driver, "focus_at", 0);
        double y = frame_item(driver, "focus_at", 1);
        XDOTOOL("key", key);
        WAIT_UNTIL(driver, frame_item(driver, "focus_at", 0) != x ||
                               frame_item(driver, "focus_at", 1) != y);
    }
}
