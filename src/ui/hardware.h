// The machine's display modes and joysticks. The application keeps them up to date.
#pragma once

#include "input/joysticks.h"

enum {
    HARDWARE_MAX_MODES = 64
};

typedef struct DisplayMode {
    int width;
    int height;
} DisplayMode;

typedef struct Hardware {
    DisplayMode modes[HARDWARE_MAX_MODES]; // that fullscreen can have
    int mode_count;
    Joysticks joysticks;
} Hardware;
