// The player's screenshots. Each is read from the window at once, and then waits its turn to be
// encoded and written away from the frame's thread.
#pragma once

#include "core/error.h"
#include "core/file.h"

// Zero has none waiting.
typedef struct Screenshots {
    struct Screenshot *first; // which is being written
} Screenshots;

typedef struct ScreenshotResult {
    bool saved;
    char path[PATH_SIZE];
    Error error; // if it was not
} ScreenshotResult;

// Takes what has been drawn so far in this frame. Fails if too many are waiting already.
bool screenshots_take(Screenshots *screenshots, int width, int height, Error *error);

// True, with its result, if the oldest one is done.
bool screenshots_poll(Screenshots *screenshots, ScreenshotResult *result);

// The same, but it waits for the oldest. False once there are none.
bool screenshots_wait(Screenshots *screenshots, ScreenshotResult *result);
