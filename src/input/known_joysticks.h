// The joysticks that the game has met. A device's GUID and serial number can change with its
// firmware or with SDL, so its make is kept too, by which it finds its bindings again.
#pragma once

#include "input/control.h"

enum {
    JOYSTICK_MAKE_SIZE = 32,
    MOST_KNOWN_JOYSTICKS = 64
};

typedef struct KnownJoystick {
    JoystickId id;
    char make[JOYSTICK_MAKE_SIZE]; // USB vendor and product, as "044f:b108", or else its name
} KnownJoystick;

// Zero is none.
typedef struct KnownJoysticks {
    KnownJoystick list[MOST_KNOWN_JOYSTICKS];
    int count;
} KnownJoysticks;

bool known_joysticks_has(const KnownJoysticks *known, JoystickId id);

// False if it was there already, or there is no room.
bool known_joysticks_add(KnownJoysticks *known, JoystickId id, const char *make);
