// The machine's display modes and joysticks. The application keeps the lists up to date.
#pragma once

#include "core/text.h"
#include "input/control.h"

enum {
    HARDWARE_MAX_MODES = 64
};

typedef struct DisplayMode {
    int width;
    int height;
} DisplayMode;

typedef struct JoystickName {
    JoystickId id;
    char name[NAME_SIZE];
} JoystickName;

typedef struct Hardware {
    DisplayMode modes[HARDWARE_MAX_MODES]; // that fullscreen can have
    int mode_count;
    JoystickName joysticks[JOYSTICK_LIMIT];
    int joystick_count;
} Hardware;
