// The whole application in this process, unseen and on a virtual clock, and SDL's virtual devices
// to play it with. Whatever moves a control also runs a frame.
#pragma once

#include "app/app.h"

#define A SDL_CONTROLLER_BUTTON_A
#define B SDL_CONTROLLER_BUTTON_B
#define UP SDL_CONTROLLER_BUTTON_DPAD_UP
#define DOWN SDL_CONTROLLER_BUTTON_DPAD_DOWN
#define LEFT SDL_CONTROLLER_BUTTON_DPAD_LEFT
#define RIGHT SDL_CONTROLLER_BUTTON_DPAD_RIGHT
#define LEFT_BUMPER SDL_CONTROLLER_BUTTON_LEFTSHOULDER
#define START SDL_CONTROLLER_BUTTON_START

typedef struct Device {
    SDL_Joystick *joystick;
    int rumbles;
    int heavy; // as its motors were last set
    int light;
} Device;

typedef struct DeviceShape {
    const char *name;
    uint16_t vendor;
    uint16_t product;
    uint16_t axes;
    uint16_t buttons;
    uint16_t hats;
    double rests[12]; // where each axis stands as it is plugged in
} DeviceShape;

extern const DeviceShape GAMEPAD;

// A test that starts with no settings file.
#define IN_APP(test) cmocka_unit_test_setup_teardown(test, start_app, stop_app)

void run_frames(App *app, int count);
int start_app(void **state);
App *open_app(void); // with the settings as they were left
int stop_app(void **state);
void plug_in(App *app, Device *device, const DeviceShape *shape);
void unplug(App *app, Device *device);
void hold(App *app, const Device *device, int button, bool down);
void tap(App *app, const Device *device, int button);
void push(App *app, const Device *device, int axis, double travel);
void tap_until(App *app, const Device *pad, int button, const char *label);
const char *screen_of(const App *app);
const ShipInput *input_of(const App *app);
void fly(App *app, const char *scenario);
void use_test_home(const char *folder);
