// cobaltwake-photo: pictures of ships and battles, with no window and no HUD.

#include <stdio.h>
#include <stdlib.h>

#include "tools/photo/request.h"

enum {
    LARGEST_SIDE = 8192 // pixels
};

static const char *const CAMERA_NAMES[CAMERA_MODE_COUNT] = {
    [CAMERA_CHASE] = "chase", [CAMERA_COCKPIT] = "cockpit",     [CAMERA_TARGET] = "target",
    [CAMERA_FREE] = "free",   [CAMERA_LOOK_BACK] = "look_back", [CAMERA_ORBIT] = "orbit",
};
static const char *const QUALITY_NAMES[] = {[RENDER_LOW] = "low", [RENDER_HIGH] = "high"};
static const Angle USUAL_ANGLES[] = {{40, 22}, {150, 20}, {90, 0}};

// The command line as it was written.
typedef struct Words {
    TextList ships;
    TextList angles;
    TextList data;
    const char *scenario;
    const char *output;
    const char *size;
    const char *quality;
    const char *camera;
    const char *awaited;
} Words;

typedef struct Job {
    Words words;
    Request request;
    double size[2];
    RenderQuality quality;
} Job;

static bool read_options(Job *job, int count, char *const *arguments, ExitStatus *status)
{
    Words *words = &job->words;
    Request *request = &job->request;
    const Option options[] = {
        {"--out", "FILE.png", "where to save the picture (photo.png)", .text = &words->output},
        {"--size", "WxH", "the size of each picture (1280x720, or 640x400 for ships)",
         .text = &words->size},
        {"--quality", "low|high", "the graphics quality (high)", .text = &words->quality},
        {"--data", "DIR", "load this folder as a mod; may be given more than once",
         .list = &words->data},
        {"--angle", "RIGHT,UP", "degrees round the ship from its nose; may repeat",
         .list = &words->angles},
        {"--distance", "RADII", "the camera's distance from the ship, with --angle",
         .number = &request->distance, .minimum = 0.01, .maximum = 1e5},
        {"--fov", "DEGREES", "the field of view, with --angle", .number = &request->field_of_view,
         .minimum = 1, .maximum = 150},
        {"--columns", "N", "pictures in each row", .integer = &request->columns, .minimum = 1,
         .maximum = 64},
        {"--spread", "SHARE", "draw an exploded view, with the parts this far apart",
         .number = &request->spread, .maximum = 4},
        {"--scenario", "SCENARIO", "a battle to photograph, in place of ships",
         .text = &words->scenario},
        {"--seed", "N", "the battle's random seed (1)", .integer = &request->seed, .maximum = 1e18},
        {"--tick", "N", "take the first picture at this tick (0)", .integer = &request->tick,
         .maximum = 1e7},
        {"--follow", "ID", "the ship to look at (the player's)", .text = &request->follow},
        {"--camera", "NAME", "chase, cockpit, target or look_back; --angle then turns the head",
         .text = &words->camera},
        {"--await", "EVENT", "run on until this event, and follow its ship",
         .text = &words->awaited},
        {"--frames", "N", "pictures to take (1)", .integer = &request->frames, .minimum = 1,
         .maximum = 256},
        {"--every", "TICKS", "the gap between pictures, and after the event (10)",
         .integer = &request->every, .maximum = 1e5},
    };
    CommandLine line = {
        "cobaltwake-photo",
        "SHIP... | --scenario SCENARIO [options]",
        "Draws ships from several angles, or moments of a battle, into one picture.",
        options,
        COUNT_OF(options),
        &words->ships,
        0,
        REQUEST_MAX_SHIPS};
    return options_parse(&line, count - 1, arguments + 1, status);
}

static bool read_pair(const char *text, char separator, double pair[2])
{
    char *middle = NULL;
    char *end = NULL;
    pair[0] = strtod(text, &middle);
    if (middle == text || *middle != separator) {
        return false;
    }
    pair[1] = strtod(middle + 1, &end);
    return end != middle + 1 && *end == '\0' && isfinite(pair[0] + pair[1]);
}

static bool read_angles(const Words *words, Request *request, Error *error)
{
    if (words->angles.count > REQUEST_MAX_ANGLES) {
        return FAIL(error, "--angle: at most %d are allowed", REQUEST_MAX_ANGLES);
    }
    for (size_t i = 0; i < words->angles.count; i++) {
        double pair[2];
        if (!read_pair(words->angles.items[i], ',', pair)) {
            return FAIL(error, "--angle: expected two numbers such as 40,20, found \"%s\"",
                        words->angles.items[i]);
        }
        request->angles[request->angle_count++] = (Angle){pair[0], pair[1]};
    }
    for (size_t i = 0; words->angles.count == 0 && i < COUNT_OF(USUAL_ANGLES); i++) {
        request->angles[request->angle_count++] = USUAL_ANGLES[i];
    }
    return true;
}

static bool interpret(Job *job, Error *error)
{
    const Words *words = &job->words;
    Request *request = &job->request;
    if ((words->scenario != NULL) == (words->ships.count > 0)) {
        return FAIL(error, "name either ships or a --scenario; see --help");
    }
    const char *size = words->size ? words->size : words->scenario ? "1280x720" : "640x400";
    if (!read_pair(size, 'x', job->size) || scalar_min(job->size[0], job->size[1]) < 1 ||
        scalar_max(job->size[0], job->size[1]) > LARGEST_SIDE) {
        return FAIL(error, "--size: expected WxH, each from 1 to %d, found \"%s\"", LARGEST_SIDE,
                    size);
    }
    int quality = RENDER_HIGH;
    int camera = words->angles.count > 0 ? CAMERA_ORBIT : CAMERA_CHASE;
    if (!read_angles(words, request, error) ||
        !options_choose("--quality", words->quality, QUALITY_NAMES, COUNT_OF(QUALITY_NAMES),
                        &quality, error) ||
        !options_choose("--camera", words->camera, CAMERA_NAMES, CAMERA_MODE_COUNT, &camera,
                        error) ||
        !options_choose("--await", words->awaited, EVENT_TYPE_NAMES, EVENT_TYPE_COUNT,
                        &request->awaited, error)) {
        return false;
    }
    job->quality = (RenderQuality)quality;
    request->camera = (CameraMode)camera;
    if (words->scenario && camera != CAMERA_ORBIT && words->angles.count == 0) {
        request->angles[0] = (Angle){0};
        request->angle_count = 1;
    }
    if (request->field_of_view == 0) {
        request->field_of_view = words->scenario ? 50 : 30;
    }
    return true;
}

static Content *load_content(Job *job, Error *error)
{
    const Words *words = &job->words;
    Request *request = &job->request;
    Bundle bundle = {0};
    bool found = bundle_gather(&bundle, &words->data, error) &&
                 (!words->scenario || bundle_resolve(&bundle, SOURCE_SCENARIO, words->scenario,
                                                     request->scenario, error));
    for (size_t i = 0; found && i < words->ships.count; i++) {
        found = bundle_resolve(&bundle, SOURCE_SHIP, words->ships.items[i],
                               request->ships[request->ship_count++], error);
    }
    if (!found) {
        bundle_free(&bundle);
        return NULL;
    }
    return content_load(&bundle, LOAD_AS_GIVEN);
}

static bool run(Job *job, Error *error)
{
    Content *content = load_content(job, error);
    Studio studio = {0};
    Sheet sheet = {0};
    bool done = content && studio_open(&studio, (int)job->size[0], (int)job->size[1], error);
    if (done) {
        renderer_configure(studio.renderer, (RenderSettings){.quality = job->quality});
        done = (job->words.scenario ? battle_photograph : portraits_take)(&job->request, content,
                                                                          &studio, &sheet, error) &&
               sheet_save(&sheet, job->words.output, error);
    }
    sheet_free(&sheet);
    studio_close(&studio);
    content_destroy(content);
    return done;
}

int main(int count, char **arguments)
{
    Job job = {.words.output = "photo.png",
               .request = {.seed = 1, .frames = 1, .every = 10, .awaited = -1}};
    ExitStatus status = EXIT_DONE;
    if (!read_options(&job, count, arguments, &status)) {
        return (int)status;
    }
    Error error;
    status = !interpret(&job, &error) ? EXIT_USAGE : run(&job, &error) ? EXIT_DONE : EXIT_FAILED;
    if (status != EXIT_DONE) {
        fprintf(stderr, "cobaltwake-photo: %s\n", error.message);
    }
    return (int)status;
}
