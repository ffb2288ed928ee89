#include "input/joysticks.h"

#include <string.h>

#include "core/hash.h"
#include "core/scalar.h"

static Joystick *find_place(Joysticks *joysticks, const SDL_Joystick *device)
{
    for (int i = 0; i < JOYSTICK_LIMIT; i++) {
        if (joysticks->places[i].device == device) {
            return &joysticks->places[i];
        }
    }
    return NULL;
}

static Joystick *find_instance(Joysticks *joysticks, SDL_JoystickID instance)
{
    SDL_Joystick *device = SDL_JoystickFromInstanceID(instance);
    return device ? find_place(joysticks, device) : NULL;
}

const Joystick *joysticks_find(const Joysticks *joysticks, JoystickId id)
{
    for (int i = 0; i < JOYSTICK_LIMIT; i++) {
        if (joysticks->places[i].device && joystick_id_equal(joysticks->places[i].id, id)) {
            return &joysticks->places[i];
        }
    }
    return NULL;
}

// Twins with no serial number are told apart by the order in which they were plugged in. One that
// comes back takes the number that it left free. A device that is not known takes the place of a
// known one of its make that is missing.
static JoystickId identify(const Joysticks *joysticks, SDL_Joystick *device, const char *make)
{
    SDL_JoystickGUID guid = SDL_JoystickGetGUID(device);
    uint64_t hash = hash_bytes(0, guid.data, sizeof guid.data);
    const char *serial = SDL_JoystickGetSerial(device);
    if (serial) {
        hash = hash_bytes(hash, serial, strlen(serial));
    }
    JoystickId id = {.model = u32_max((uint32_t)hash, 1)};
    while (joysticks_find(joysticks, id)) {
        id.twin++;
    }
    const Bindings *bindings = joysticks->listener.bindings;
    const KnownJoysticks *known = &bindings->joysticks;
    if (known_joysticks_has(known, id) || bindings_use_joystick(bindings, id)) {
        return id;
    }
    for (int i = 0; i < known->count; i++) {
        if (text_equal(known->list[i].make, make) &&
            !joysticks_find(joysticks, known->list[i].id)) {
            return known->list[i].id;
        }
    }
    return id;
}

static void plug_in(Joysticks *joysticks, int index)
{
    Joystick *place = find_place(joysticks, NULL);
    if (!place || find_instance(joysticks, SDL_JoystickGetDeviceInstanceID(index))) {
        return;
    }
    SDL_Joystick *device = SDL_JoystickOpen(index);
    if (!device) {
        return;
    }
    Joystick joystick = {.device = device,
                         .pad = SDL_IsGameController(index) ? SDL_GameControllerOpen(index) : NULL};
    const char *name = SDL_JoystickName(device);
    text_copy_printable(joystick.name, sizeof joystick.name, name ? name : "Joystick");
    if (SDL_JoystickGetVendor(device) != 0) {
        text_format(joystick.make, sizeof joystick.make, "%04x:%04x", SDL_JoystickGetVendor(device),
                    SDL_JoystickGetProduct(device));
    } else {
        text_copy(joystick.make, sizeof joystick.make, joystick.name);
    }
    joystick.id = identify(joysticks, device, joystick.make);
    *place = joystick;
    joysticks->listener.plugged(joysticks->listener.context, place, true);
}

static void report(const Joysticks *joysticks, const Joystick *joystick, ControlKind kind, int code,
                   double value)
{
    Control control = {.kind = kind, .code = (uint16_t)code};
    // SDL reports a gamepad twice, once as a bare joystick.
    if (!joystick || control_is_pad(control) != (joystick->pad != NULL)) {
        return;
    }
    if (!joystick->pad) {
        control.joystick = joystick->id;
    }
    joysticks->listener.moved(joysticks->listener.context, control, value);
}

static void report_released(const Joysticks *joysticks, const Joystick *joystick)
{
    const int counts[CONTROL_KIND_COUNT] = {
        [CONTROL_PAD_BUTTON] = SDL_CONTROLLER_BUTTON_MAX,
        [CONTROL_PAD_AXIS] = SDL_CONTROLLER_AXIS_MAX,
        [CONTROL_JOYSTICK_BUTTON] = SDL_JoystickNumButtons(joystick->device),
        [CONTROL_JOYSTICK_AXIS] = SDL_JoystickNumAxes(joystick->device),
        [CONTROL_JOYSTICK_HAT] = SDL_JoystickNumHats(joystick->device) * HAT_DIRECTIONS,
    };
    for (ControlKind kind = 0; kind < CONTROL_KIND_COUNT; kind++) {
        for (int code = 0; code < counts[kind]; code++) {
            report(joysticks, joystick, kind, code, 0);
        }
    }
}

static void close_joystick(Joystick *joystick)
{
    if (joystick->pad) {
        SDL_GameControllerClose(joystick->pad);
    }
    if (joystick->device) {
        SDL_JoystickClose(joystick->device);
    }
    *joystick = (Joystick){0};
}

static void unplug(Joysticks *joysticks, Joystick *joystick)
{
    if (joystick) {
        report_released(joysticks, joystick);
        joysticks->listener.plugged(joysticks->listener.context, joystick, false);
        close_joystick(joystick);
    }
}

static double travel_of(int16_t position)
{
    return scalar_max((double)position / SDL_JOYSTICK_AXIS_MAX, -1);
}

void joysticks_handle(Joysticks *joysticks, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_JOYDEVICEADDED:
        plug_in(joysticks, event->jdevice.which);
        break;
    case SDL_JOYDEVICEREMOVED:
        unplug(joysticks, find_instance(joysticks, event->jdevice.which));
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        report(joysticks, find_instance(joysticks, event->cbutton.which), CONTROL_PAD_BUTTON,
               event->cbutton.button, event->cbutton.state == SDL_PRESSED);
        break;
    case SDL_CONTROLLERAXISMOTION:
        report(joysticks, find_instance(joysticks, event->caxis.which), CONTROL_PAD_AXIS,
               event->caxis.axis, travel_of(event->caxis.value));
        break;
    case SDL_JOYBUTTONDOWN:
    case SDL_JOYBUTTONUP:
        report(joysticks, find_instance(joysticks, event->jbutton.which), CONTROL_JOYSTICK_BUTTON,
               event->jbutton.button, event->jbutton.state == SDL_PRESSED);
        break;
    case SDL_JOYAXISMOTION:
        report(joysticks, find_instance(joysticks, event->jaxis.which), CONTROL_JOYSTICK_AXIS,
               event->jaxis.axis, travel_of(event->jaxis.value));
        break;
    case SDL_JOYHATMOTION:
        for (int way = 0; way < HAT_DIRECTIONS; way++) {
            report(joysticks, find_instance(joysticks, event->jhat.which), CONTROL_JOYSTICK_HAT,
                   event->jhat.hat * HAT_DIRECTIONS + way, (event->jhat.value >> way) & 1);
        }
        break;
    default:
        break;
    }
}

bool joysticks_read_axis(const Joysticks *joysticks, Control axis, double *travel)
{
    const Joystick *joystick = joysticks_find(joysticks, axis.joystick);
    if (axis.kind != CONTROL_JOYSTICK_AXIS || !joystick || joystick->pad ||
        axis.code >= SDL_JoystickNumAxes(joystick->device) ||
        !SDL_JoystickGetAxisInitialState(joystick->device, axis.code, NULL)) {
        return false;
    }
    *travel = travel_of(SDL_JoystickGetAxis(joystick->device, axis.code));
    return true;
}

void joysticks_rumble(const Joysticks *joysticks, double heavy, double light, double seconds)
{
    for (int i = 0; i < JOYSTICK_LIMIT; i++) {
        if (joysticks->places[i].pad) {
            // A pad with no motors refuses, which is no fault.
            SDL_GameControllerRumble(
                joysticks->places[i].pad, (Uint16)scalar_round(heavy * UINT16_MAX, 0, UINT16_MAX),
                (Uint16)scalar_round(light * UINT16_MAX, 0, UINT16_MAX), (Uint32)(seconds * 1000));
        }
    }
}

void joysticks_close(Joysticks *joysticks)
{
    for (int i = 0; i < JOYSTICK_LIMIT; i++) {
        close_joystick(&joysticks->places[i]);
    }
}
