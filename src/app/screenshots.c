#include "app/screenshots.h"

#include "core/clock.h"
#include "core/job.h"
#include "core/memory.h"
#include "core/paths.h"
#include "core/text.h"
#include "render/gl/screenshot.h"

enum {
    MOST_WAITING = 12 // each takes 25 MB at 4K
};

typedef struct Screenshot {
    Job job;
    char folder[PATH_SIZE];
    char stamp[DATE_TEXT_SIZE];
    uint8_t *pixels;
    int width;
    int height;
    ScreenshotResult result;
    struct Screenshot *next;
} Screenshot;

// They are written one at a time, so two of the same second get different names.
static void write_file(void *context)
{
    Screenshot *shot = context;
    ScreenshotResult *result = &shot->result;
    text_format(result->path, PATH_SIZE, "%s/%s.png", shot->folder, shot->stamp);
    for (int number = 2; file_exists(result->path); number++) {
        text_format(result->path, PATH_SIZE, "%s/%s-%d.png", shot->folder, shot->stamp, number);
    }
    result->saved =
        folder_create(shot->folder, &result->error) &&
        screenshot_write(result->path, shot->pixels, shot->width, shot->height, &result->error);
}

bool screenshots_take(Screenshots *screenshots, int width, int height, Error *error)
{
    Screenshot **end = &screenshots->first;
    for (int waiting = 1; *end; end = &(*end)->next, waiting++) {
        if (waiting == MOST_WAITING) {
            return FAIL(error, "No screenshot was taken: %d are still being saved.", waiting);
        }
    }
    char folder[PATH_SIZE];
    if (!paths_user(USER_DATA, "screenshots", folder, error)) {
        return false;
    }
    Screenshot *shot = MEMORY_NEW(MEMORY_APP, Screenshot, 1);
    text_copy(shot->folder, sizeof shot->folder, folder);
    clock_stamp_date(clock_date(), ZONE_LOCAL, shot->stamp);
    shot->pixels = screenshot_read(width, height);
    shot->width = width;
    shot->height = height;
    *end = shot;
    if (shot == screenshots->first) {
        job_start(&shot->job, write_file, shot);
    }
    return true;
}

bool screenshots_poll(Screenshots *screenshots, ScreenshotResult *result)
{
    return screenshots->first && !job_is_running(&screenshots->first->job) &&
           screenshots_wait(screenshots, result);
}

bool screenshots_wait(Screenshots *screenshots, ScreenshotResult *result)
{
    Screenshot *shot = screenshots->first;
    if (!shot) {
        return false;
    }
    job_finish(&shot->job);
    *result = shot->result;
    screenshots->first = shot->next;
    if (shot->next) {
        job_start(&shot->next->job, write_file, shot->next);
    }
    memory_free(shot->pixels);
    memory_free(shot);
    return true;
}
