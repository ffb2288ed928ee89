#include "tests/app/devices.h"

#include <stdlib.h>

#include "core/paths.h"
#include "tests/support/test.h"

const DeviceShape GAMEPAD = {.name = "Test pad",
                             .axes = SDL_CONTROLLER_AXIS_MAX,
                             .buttons = RIGHT + 1,
                             .rests = {0, 0, 0, 0, -1, -1}};

void run_frames(App *app, int count)
{
    for (int i = 0; i < count; i++) {
        Error error;
        assert_succeeds(app_frame(app, app->time + 3 * TICK_SECONDS, &error), &error);
    }
}

int start_app(void **state)
{
    char path[PATH_SIZE];
    Error error;
    assert_succeeds(paths_user(USER_CONFIG, "settings.json", path, &error), &error);
    remove(path);
    *state = open_app();
    return 0;
}

App *open_app(void)
{
    Error error;
    char *words[] = {"--size", "128x72", "--seed",
                     "1",      "--data", (SOURCE_FOLDER "/tests/app/data")};
    static Launch launch;
    ExitStatus status = EXIT_DONE;
    assert_true(launch_parse(&launch, COUNT_OF(words), words, &status));
    App *app = app_create(&launch, &error);
    assert_succeeds(app, &error);
    return app;
}

int stop_app(void **state)
{
    app_destroy(*state);
    return 0;
}

static int note_rumble(void *context, Uint16 heavy, Uint16 light)
{
    Device *device = context;
    device->rumbles += heavy > 0 || light > 0;
    device->heavy = heavy;
    device->light = light;
    return 0;
}

void plug_in(App *app, Device *device, const DeviceShape *shape)
{
    SDL_VirtualJoystickDesc description = {
        .version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
        .type = shape == &GAMEPAD ? SDL_JOYSTICK_TYPE_GAMECONTROLLER : SDL_JOYSTICK_TYPE_UNKNOWN,
        .naxes = shape->axes,
        .nbuttons = shape->buttons,
        .nhats = shape->hats,
        .vendor_id = shape->vendor,
        .product_id = shape->product,
        .name = shape->name,
        .userdata = device,
        .Rumble = note_rumble};
    *device = (Device){.joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description))};
    assert_non_null(device->joystick);
    for (int axis = 0; axis < shape->axes; axis++) {
        SDL_JoystickSetVirtualAxis(device->joystick, axis,
                                   (Sint16)(shape->rests[axis] * SDL_JOYSTICK_AXIS_MAX));
    }
    run_frames(app, 2);
}

void unplug(App *app, Device *device)
{
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(device->joystick)) {
            SDL_JoystickDetachVirtual(index);
        }
    }
    SDL_JoystickClose(device->joystick);
    run_frames(app, 1);
}

void hold(App *app, const Device *device, int button, bool down)
{
    SDL_JoystickSetVirtualButton(device->joystick, button, down);
    run_frames(app, 1);
}

void tap(App *app, const Device *device, int button)
{
    hold(app, device, button, true);
    hold(app, device, button, false);
}

void push(App *app, const Device *device, int axis, double travel)
{
    SDL_JoystickSetVirtualAxis(device->joystick, axis, (Sint16)(travel * SDL_JOYSTICK_AXIS_MAX));
    run_frames(app, 1);
}

void tap_until(App *app, const Device *pad, int button, const char *label)
{
    for (int i = 0; i < 20 && !text_equal(app->ui.focus_label, label); i++) {
        tap(app, pad, button);
    }
    assert_string_equal(app->ui.focus_label, label);
}

const char *screen_of(const App *app)
{
    const ScreenType *screen = screens_top(&app->shell.screens);
    return screen ? screen->name : "flight";
}

const ShipInput *input_of(const App *app)
{
    return &session_ship(app->shell.battle.session)->input;
}

void fly(App *app, const char *scenario)
{
    Error error;
    assert_succeeds(shell_play(&app->shell, scenario, 1, DIFFICULTY_NORMAL, &error), &error);
    run_frames(app, 2);
}

void use_test_home(const char *folder)
{
    setenv("SDL_VIDEODRIVER", TEST_VIDEO_DRIVER, true);
    setenv("SDL_AUDIODRIVER", "dummy", true);
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", true);
    setenv("XDG_CONFIG_HOME", folder, true);
    setenv("XDG_DATA_HOME", folder, true);
}
