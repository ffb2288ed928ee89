// Plays the real game in a window on a display of its own, with xdotool. It never sleeps: it waits
// for what the game reports through --trace, so a slow machine only makes it take longer.
#pragma once

#include <stdbool.h>

#include "content/json/json.h"
#include "core/file.h"
#include "process.h"
#include "sim/event.h"

#define GAME_PROGRAM BUILD_FOLDER "/cobaltwake"
#define TEST_DATA SOURCE_FOLDER "/tests/app/data"

typedef struct Driver {
    Process display;
    Process game;
    JsonDocument *frame;               // the last one read
    unsigned events[EVENT_TYPE_COUNT]; // of each type, since the game started
    char settings_path[PATH_SIZE];
} Driver;

// Reads frames until the condition holds, and fails the test if it never does.
#define WAIT_UNTIL(driver, condition)                                          \
    for (double deadline = driver_deadline(); !(condition);) {                 \
        driver_read_frame((driver), deadline, #condition, __FILE__, __LINE__); \
    }

#define XDOTOOL(...) driver_run((const char *[]){"xdotool", __VA_ARGS__, NULL})

// Starts Xvfb, and points this process's children at it.
void driver_open(Driver *driver);
void driver_close(Driver *driver);

// Starts the game with that text for its settings file, or with none for NULL, and waits for its
// first frame. `arguments` ends with NULL.
void driver_start(Driver *driver, const char *settings, const char *const *arguments);

// Runs a command to its end, and expects it to succeed.
void driver_run(const char *const *words);

// The keys of the last frame. One that is missing is NaN, or empty.
double frame_number(const Driver *driver, const char *key);
double frame_item(const Driver *driver, const char *key, unsigned index);
bool frame_says(const Driver *driver, const char *key, const char *text);

// Moves the pointer by counts, or to a pixel of the window.
void driver_nudge_mouse(int right, int down);
void driver_point_at(double x, double y);

// Presses the key, each time waiting for the focus to move, until it is on the widget.
void driver_move_focus(Driver *driver, const char *key, const char *label);

double driver_deadline(void);
void driver_read_frame(Driver *driver, double deadline, const char *awaited, const char *file,
                       int line);
