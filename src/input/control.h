// One key, button or axis of some device, with its spelling in the settings file and its label.
//
// Keys are known by position, so a binding stays under the same finger on any layout; only the
// label follows the layout. All gamepads act as one, while each joystick has an identity.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum ControlKind {
    CONTROL_NONE,
    CONTROL_KEY,          // an SDL_Scancode
    CONTROL_MOUSE_BUTTON, // a MouseButton
    CONTROL_PAD_BUTTON,   // an SDL_GameControllerButton
    CONTROL_PAD_AXIS,     // an SDL_GameControllerAxis
    CONTROL_JOYSTICK_BUTTON,
    CONTROL_JOYSTICK_AXIS,
    CONTROL_JOYSTICK_HAT, // four codes a hat: up, right, down and left
    CONTROL_KIND_COUNT
} ControlKind;

// A notch of the wheel is a press and a release.
typedef enum MouseButton {
    MOUSE_LEFT,
    MOUSE_MIDDLE,
    MOUSE_RIGHT,
    MOUSE_BACK,
    MOUSE_FORWARD,
    MOUSE_WHEEL_UP,
    MOUSE_WHEEL_DOWN,
    MOUSE_BUTTON_COUNT
} MouseButton;

enum {
    JOYSTICK_LIMIT = 16, // gamepads and joysticks in use at once
    HAT_DIRECTIONS = 4,
    CONTROL_TEXT_SIZE = 64
};

typedef struct JoystickId {
    uint32_t model; // a hash of the GUID and serial number that it first had; never 0
    uint8_t twin;   // tells apart devices of one model, from 0
} JoystickId;

typedef struct Control {
    ControlKind kind;
    uint16_t code;
    int8_t half; // 1 or -1 for one direction of an axis used as a button; otherwise 0
    JoystickId joystick;
} Control;

static inline bool control_is_axis(Control control)
{
    return control.kind == CONTROL_PAD_AXIS || control.kind == CONTROL_JOYSTICK_AXIS;
}

static inline bool control_is_pad(Control control)
{
    return control.kind == CONTROL_PAD_BUTTON || control.kind == CONTROL_PAD_AXIS;
}

static inline bool control_is_joystick(Control control)
{
    return control.kind >= CONTROL_JOYSTICK_BUTTON;
}

static inline bool joystick_id_equal(JoystickId a, JoystickId b)
{
    return a.model == b.model && a.twin == b.twin;
}

// From a spelling such as "5f3a91c2.0".
bool joystick_id_parse(const char *text, JoystickId *id);

// Whether they are the same piece of hardware, whichever half of it is meant.
bool control_same_hardware(Control a, Control b);
bool control_equal(Control a, Control b);

// Spellings such as "key:W", "mouse:left", "pad:a", "pad:+righttrigger" and
// "joystick:5f3a91c2.0:-axis3". No control is the empty text.
void control_spell(Control control, char text[CONTROL_TEXT_SIZE]);
bool control_parse(const char *text, Control *control);

// What is printed on it, as near as can be known.
void control_label(Control control, char text[CONTROL_TEXT_SIZE]);
