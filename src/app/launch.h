// What the command line asks for. It overrides the settings for one run and is never saved.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "core/options.h"
#include "game/settings.h"
#include "render/camera/camera_rig.h"
#include "ui/screens.h"

// Text points into the program's arguments, and is NULL where it was not given.
typedef struct Launch {
    TextList data_folders;
    const char *scenario;
    int64_t seed;   // -1 for a new one each time
    int difficulty; // a Difficulty, or -1 for the one in the settings
    bool autopilot;
    int width; // 0 for the size in the settings
    int height;
    QualityChoice quality; // automatic leaves it to the settings
    int camera;            // a CameraMode, or -1 for the one in the settings
    const ScreenType *screen;
    bool panel;
    bool debug;
    int64_t ticks; // -1 for an interactive run
    const char *screenshot;
    const char *trace;
    const char *record;
    const char *replay;
    bool validate;

    bool host;
    const char *join;
    int mode; // a GameMode, for a host
    int64_t port;
    const char *bind;
    const char *name;
    const char *password;
} Launch;

// False when the program should exit with *status.
bool launch_parse(Launch *launch, int count, char *const *words, ExitStatus *status);

static inline bool launch_is_interactive(const Launch *launch)
{
    return launch->ticks < 0;
}
