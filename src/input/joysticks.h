// The gamepads and joysticks that are plugged in. It opens and closes them as they come and go,
// turns their events into controls, and centres the controls of one that is pulled out.
#pragma once

#include <SDL_events.h>
#include <stdbool.h>

#include "core/text.h"
#include "input/bindings.h"

typedef struct Joystick {
    SDL_Joystick *device;    // NULL for an empty place
    SDL_GameController *pad; // NULL unless it has a gamepad's layout
    JoystickId id;
    char name[NAME_SIZE];
    char make[JOYSTICK_MAKE_SIZE];
} Joystick;

typedef struct JoystickListener {
    void (*moved)(void *context, Control control, double value);
    void (*plugged)(void *context, const Joystick *joystick, bool is_in);
    void *context;
    const Bindings *bindings; // borrowed, to recognise devices by
} JoystickListener;

// All zeros but for the listener is a start; SDL announces the devices that are already there.
typedef struct Joysticks {
    Joystick places[JOYSTICK_LIMIT];
    JoystickListener listener;
} Joysticks;

// Ignores the events of other devices.
void joysticks_handle(Joysticks *joysticks, const SDL_Event *event);

// NULL unless it is plugged in.
const Joystick *joysticks_find(const Joysticks *joysticks, JoystickId id);

// Where a joystick's axis stands, from -1 to 1. SDL sends no event for one that has never moved.
// False if it is not plugged in, or has not reported yet.
bool joysticks_read_axis(const Joysticks *joysticks, Control axis, double *travel);

// Shakes every gamepad. Each motor's strength runs from 0 to 1.
void joysticks_rumble(const Joysticks *joysticks, double heavy, double light, double seconds);

void joysticks_close(Joysticks *joysticks);
