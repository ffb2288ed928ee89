#include "app/launch.h"

#include <stdio.h>
#include <stdlib.h>

#include "ui/screens/screen_list.h"

#define LARGEST_SEED 9007199254740991.0 // every whole number up to it is a double

static const char *const CAMERA_NAMES[] = {
    [CAMERA_CHASE] = "chase", [CAMERA_COCKPIT] = "cockpit", [CAMERA_TARGET] = "target"};

// The options that name something, before they are looked up.
typedef struct Words {
    const char *size;
    const char *quality;
    const char *difficulty;
    const char *camera;
    const char *screen;
    const char *mode;
} Words;

static bool parse_size(const char *text, Launch *launch, Error *error)
{
    char *end = NULL;
    long width = strtol(text, &end, 10);
    long height = *end == 'x' ? strtol(end + 1, &end, 10) : 0;
    if (*end || width < SMALLEST_WINDOW_SIDE || width > LARGEST_WINDOW_SIDE ||
        height < SMALLEST_WINDOW_SIDE || height > LARGEST_WINDOW_SIDE) {
        return FAIL(error, "--size must be like 1280x720, each from %d to %d, found '%s'",
                    SMALLEST_WINDOW_SIDE, LARGEST_WINDOW_SIDE, text);
    }
    launch->width = (int)width;
    launch->height = (int)height;
    return true;
}

// Leaves *choice as it is if there is no word.
static bool look_up(const Words *words, Launch *launch, Error *error)
{
    const Property *qualities = properties_find(&SETTINGS_TABLE, "quality");
    const char *screen_names[SCREEN_LIST_MOST_NAMED];
    size_t screen_count = screen_list_names(screen_names);
    int quality = QUALITY_AUTOMATIC;
    int screen = -1;
    bool known =
        (!words->size || parse_size(words->size, launch, error)) &&
        options_choose("--quality", words->quality, qualities->names, qualities->name_count,
                       &quality, error) &&
        options_choose("--difficulty", words->difficulty, DIFFICULTY_NAMES, DIFFICULTY_COUNT,
                       &launch->difficulty, error) &&
        options_choose("--camera", words->camera, CAMERA_NAMES, COUNT_OF(CAMERA_NAMES),
                       &launch->camera, error) &&
        options_choose("--mode", words->mode, MODE_NAMES, MODE_COUNT, &launch->mode, error) &&
        (!launch->host || !launch->join || FAIL(error, "choose either --host or --join")) &&
        (!launch->replay || !(launch->scenario || launch->host || launch->join) ||
         FAIL(error, "--replay cannot go with --scenario, --host or --join")) &&
        options_choose("--screen", words->screen, screen_names, screen_count, &screen, error);
    launch->quality = (QualityChoice)quality;
    launch->screen = screen >= 0 ? screen_list_named((size_t)screen) : NULL;
    return known;
}

bool launch_parse(Launch *launch, int count, char *const *words, ExitStatus *status)
{
    *launch = (Launch){.seed = -1, .difficulty = -1, .camera = -1, .ticks = -1};
    Words given = {0};
    const Option options[] = {
        {"--scenario", "SCENARIO", "fly this name or file at once", .text = &launch->scenario},
        {"--seed", "N", "the same seed gives the same battle", .integer = &launch->seed,
         .maximum = LARGEST_SEED},
        {"--difficulty", "LEVEL", "very_easy, easy, normal, hard or very_hard",
         .text = &given.difficulty},
        {"--autopilot", NULL, "let an AI pilot fly your ship", .flag = &launch->autopilot},
        {"--data", "DIR", "lay a folder over the game's data; may repeat",
         .list = &launch->data_folders},
        {"--host", NULL, "host a LAN game; with no scenario, in its lobby", .flag = &launch->host},
        {"--mode", "MODE", "for a host: co-op, team-battle or free-for-all", .text = &given.mode},
        {"--join", "HOST[:PORT]", "join a LAN game", .text = &launch->join},
        {"--port", "N", "the UDP port of a LAN game (24816)", .integer = &launch->port,
         .minimum = 1, .maximum = UINT16_MAX},
        {"--bind", "ADDR", "keep play and discovery to this address", .text = &launch->bind},
        {"--name", "NAME", "as other players see it", .text = &launch->name},
        {"--password", "TEXT", "of the game to host or join", .text = &launch->password},
        {"--record", "FILE", "record there, instead of in the archive", .text = &launch->record},
        {"--replay", "FILE", "watch a recording", .text = &launch->replay},
        {"--size", "WxH", "the size of the window", .text = &given.size},
        {"--quality", "low|high", "how much the picture costs", .text = &given.quality},
        {"--camera", "CAMERA", "chase, cockpit or target", .text = &given.camera},
        {"--screen", "SCREEN", "open a screen, such as title or settings", .text = &given.screen},
        {"--panel", NULL, "open the ship's control panel", .flag = &launch->panel},
        {"--debug", NULL, "show the debug overlay", .flag = &launch->debug},
        {"--ticks", "N", "run N ticks unseen and without waiting, then quit",
         .integer = &launch->ticks, .maximum = UINT32_MAX},
        {"--screenshot", "FILE.png", "save the frame after those ticks",
         .text = &launch->screenshot},
        {"--trace", "FILE", "write each frame and event as a line of JSON; - is standard output",
         .text = &launch->trace},
        {"--validate", NULL, "check the match every tick, and all memory",
         .flag = &launch->validate},
    };
    CommandLine line = {.program = "cobaltwake",
                        .synopsis = "[OPTIONS]",
                        .summary = "Cobalt Wake, a 3D space-combat game.",
                        .options = options,
                        .option_count = COUNT_OF(options)};
    if (!options_parse(&line, count, words, status)) {
        return false;
    }
    Error error;
    if (!look_up(&given, launch, &error)) {
        fprintf(stderr, "cobaltwake: %s\n", error.message);
        *status = EXIT_USAGE;
        return false;
    }
    if (launch->screenshot && launch->ticks < 0) {
        launch->ticks = 0;
    }
    return true;
}
