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

static bool look_up(const Words *words, Launch *launch, Error *error)
{
    const Property *qualities = properties_find(&SETTINGS_TABLE, "quality");
    const char *screen_names[MOST_NAMED_SCREENS];
    size_t screen_count = 0;
    for (; NAMED_SCREENS[screen_count]; screen_count++) {
        screen_names[screen_count] = NAMED_SCREENS[screen_count]->name;
    }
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
    launch->screen = screen >= 0 ? NAMED_SCREENS[screen] : NULL;
    return known;
}

bool launch_parse(Launch *launch, int count, char *const *words, ExitStatus *status)
{
    *launch = (Launch){.seed = -1, .difficulty = -1, .camera = -1, .ticks = -1};
    Words given = {0};
    const Option options[] = {
        {"--scenario", "SCENARIO", "start this scenario at once, given its name or its file",
         .text = &launch->scenario},
        {"--seed", "N", "seed the battle; the same seed gives the same battle",
         .integer = &launch->seed, .maximum = LARGEST_SEED},
        {"--difficulty", "LEVEL", "play on very_easy, easy, normal, hard or very_hard",
         .text = &given.difficulty},
        {"--autopilot", NULL, "let an AI pilot fly your ship", .flag = &launch->autopilot},
        {"--data", "DIR", "load this folder over the game's data; may be repeated",
         .list = &launch->data_folders},
        {"--host", NULL, "host a LAN game; without --scenario it opens in the lobby",
         .flag = &launch->host},
        {"--mode", "MODE", "host a co-op, team-battle or free-for-all game", .text = &given.mode},
        {"--join", "HOST[:PORT]", "join a LAN game", .text = &launch->join},
        {"--port", "N", "use this UDP port for a LAN game (default 24816)",
         .integer = &launch->port, .minimum = 1, .maximum = UINT16_MAX},
        {"--bind", "ADDR", "use only this local address to play and to find games",
         .text = &launch->bind},
        {"--name", "NAME", "show this name to other players", .text = &launch->name},
        {"--password", "TEXT", "use this password to host or join a game",
         .text = &launch->password},
        {"--record", "FILE", "save the recording to this file instead of the archive",
         .text = &launch->record},
        {"--replay", "FILE", "watch a recording", .text = &launch->replay},
        {"--size", "WxH", "set the size of the window, in pixels", .text = &given.size},
        {"--quality", "low|high", "set the graphics quality", .text = &given.quality},
        {"--camera", "CAMERA", "start with the chase, cockpit or target camera",
         .text = &given.camera},
        {"--screen", "SCREEN", "open a screen, such as title or settings", .text = &given.screen},
        {"--panel", NULL, "open the ship's control panel", .flag = &launch->panel},
        {"--debug", NULL, "show the debug overlay", .flag = &launch->debug},
        {"--ticks", "N", "run N ticks with no window or frame limit, then quit",
         .integer = &launch->ticks, .maximum = UINT32_MAX},
        {"--screenshot", "FILE.png", "save a screenshot after those ticks",
         .text = &launch->screenshot},
        {"--trace", "FILE", "write each frame and event as a line of JSON; - is standard output",
         .text = &launch->trace},
        {"--validate", NULL, "run self-checks on the match and on memory every tick",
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
