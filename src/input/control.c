#include "input/control.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#include "core/assert.h"
#include "core/text.h"

static const char *const MOUSE_NAMES[MOUSE_BUTTON_COUNT] = {
    "left", "middle", "right", "back", "forward", "wheel_up", "wheel_down"};
static const char *const MOUSE_LABELS[MOUSE_BUTTON_COUNT] = {
    "Left click", "Middle click", "Right click", "Mouse 4", "Mouse 5", "Wheel up", "Wheel down"};
static const char *const PAD_BUTTON_LABELS[] = {
    "A",  "B",  "X",  "Y",        "Back",       "Guide",      "Start",      "L3",
    "R3", "LB", "RB", "D-pad up", "D-pad down", "D-pad left", "D-pad right"};
static const char *const PAD_AXIS_LABELS[SDL_CONTROLLER_AXIS_MAX] = {
    "Left stick X", "Left stick Y", "Right stick X", "Right stick Y", "LT", "RT"};
static const char *const HAT_LABELS[HAT_DIRECTIONS] = {"up", "right", "down", "left"};
static const char *const JOYSTICK_PART_NAMES[CONTROL_KIND_COUNT] = {
    [CONTROL_JOYSTICK_BUTTON] = "button",
    [CONTROL_JOYSTICK_AXIS] = "axis",
    [CONTROL_JOYSTICK_HAT] = "hat",
};

bool control_same_hardware(Control a, Control b)
{
    return a.kind == b.kind && a.code == b.code && joystick_id_equal(a.joystick, b.joystick);
}

bool control_equal(Control a, Control b)
{
    return control_same_hardware(a, b) && a.half == b.half;
}

static const char *half_sign(Control control)
{
    if (control.half == 0) {
        return "";
    }
    return control.half > 0 ? "+" : "-";
}

// SDL has no name for some keys, and one name for two of them: those are spelled by number.
static void spell_key(SDL_Scancode key, char text[CONTROL_TEXT_SIZE])
{
    const char *name = SDL_GetScancodeName(key);
    if (SDL_GetScancodeFromName(name) == key) {
        text_format(text, CONTROL_TEXT_SIZE, "key:%s", name);
    } else {
        text_format(text, CONTROL_TEXT_SIZE, "scancode:%d", key);
    }
}

void control_spell(Control control, char text[CONTROL_TEXT_SIZE])
{
    switch (control.kind) {
    case CONTROL_KEY:
        spell_key(control.code, text);
        break;
    case CONTROL_MOUSE_BUTTON:
        text_format(text, CONTROL_TEXT_SIZE, "mouse:%s", MOUSE_NAMES[control.code]);
        break;
    case CONTROL_PAD_BUTTON:
        text_format(text, CONTROL_TEXT_SIZE, "pad:%s",
                    SDL_GameControllerGetStringForButton(control.code));
        break;
    case CONTROL_PAD_AXIS:
        text_format(text, CONTROL_TEXT_SIZE, "pad:%s%s", half_sign(control),
                    SDL_GameControllerGetStringForAxis(control.code));
        break;
    case CONTROL_JOYSTICK_BUTTON:
    case CONTROL_JOYSTICK_AXIS:
    case CONTROL_JOYSTICK_HAT:
        text_format(text, CONTROL_TEXT_SIZE, "joystick:%08x.%u:%s%s%u", control.joystick.model,
                    control.joystick.twin, half_sign(control), JOYSTICK_PART_NAMES[control.kind],
                    control.code);
        break;
    default:
        text[0] = '\0';
    }
}

// Each `take` steps over what it names, if that stands at the cursor.
static bool take_word(const char **cursor, const char *word)
{
    size_t length = strlen(word);
    if (strncmp(*cursor, word, length) != 0) {
        return false;
    }
    *cursor += length;
    return true;
}

static int8_t take_half(const char **cursor)
{
    if (take_word(cursor, "+")) {
        return 1;
    }
    return take_word(cursor, "-") ? -1 : 0;
}

// Gives -1 if there is no number from 0 to `limit`.
static int64_t take_number(const char **cursor, int base, int64_t limit)
{
    char *end = NULL;
    int64_t number = strtoll(*cursor, &end, base);
    bool found = end != *cursor && number >= 0 && number <= limit;
    *cursor = end;
    return found ? number : -1;
}

static bool set_control(Control *control, ControlKind kind, int64_t code)
{
    control->kind = kind;
    control->code = (uint16_t)code;
    return code >= 0;
}

static bool parse_pad(const char *text, Control *control)
{
    SDL_GameControllerButton button = SDL_GameControllerGetButtonFromString(text);
    if (button != SDL_CONTROLLER_BUTTON_INVALID) {
        return set_control(control, CONTROL_PAD_BUTTON, button);
    }
    control->half = take_half(&text);
    return set_control(control, CONTROL_PAD_AXIS, SDL_GameControllerGetAxisFromString(text));
}

static bool take_joystick_id(const char **cursor, JoystickId *id)
{
    int64_t model = take_number(cursor, 16, UINT32_MAX);
    int64_t twin = take_word(cursor, ".") ? take_number(cursor, 10, UINT8_MAX) : -1;
    *id = (JoystickId){(uint32_t)model, (uint8_t)twin};
    return model > 0 && twin >= 0;
}

bool joystick_id_parse(const char *text, JoystickId *id)
{
    return take_joystick_id(&text, id) && !*text;
}

static bool parse_joystick(const char *text, Control *control)
{
    if (!take_joystick_id(&text, &control->joystick) || !take_word(&text, ":")) {
        return false;
    }
    control->half = take_half(&text);
    for (ControlKind kind = CONTROL_JOYSTICK_BUTTON; kind < CONTROL_KIND_COUNT; kind++) {
        if (take_word(&text, JOYSTICK_PART_NAMES[kind])) {
            return set_control(control, kind, take_number(&text, 10, UINT16_MAX)) && !*text &&
                   (control->half == 0 || control_is_axis(*control));
        }
    }
    return false;
}

bool control_parse(const char *text, Control *control)
{
    *control = (Control){0};
    if (take_word(&text, "key:")) {
        SDL_Scancode key = SDL_GetScancodeFromName(text);
        return key != SDL_SCANCODE_UNKNOWN && set_control(control, CONTROL_KEY, key);
    }
    if (take_word(&text, "scancode:")) {
        int64_t key = take_number(&text, 10, SDL_NUM_SCANCODES - 1);
        return set_control(control, CONTROL_KEY, key) && !*text;
    }
    if (take_word(&text, "mouse:")) {
        int button = text_find(MOUSE_NAMES, MOUSE_BUTTON_COUNT, text);
        return set_control(control, CONTROL_MOUSE_BUTTON, button);
    }
    if (take_word(&text, "pad:")) {
        return parse_pad(text, control);
    }
    if (take_word(&text, "joystick:")) {
        return parse_joystick(text, control);
    }
    return !*text;
}

// On Linux SDL does not say which accent a dead key has, so it goes by its place.
static const char *const DEAD_KEY_LABELS[SDL_SCANCODE_SLASH + 1] = {
    [SDL_SCANCODE_GRAVE] = "Accent left of 1",
    [SDL_SCANCODE_MINUS] = "Accent right of 0",
    [SDL_SCANCODE_EQUALS] = "Accent by Backspace",
    [SDL_SCANCODE_LEFTBRACKET] = "Accent right of P",
    [SDL_SCANCODE_RIGHTBRACKET] = "Accent 2 right of P",
    [SDL_SCANCODE_SEMICOLON] = "Accent right of L",
    [SDL_SCANCODE_APOSTROPHE] = "Accent 2 right of L",
    [SDL_SCANCODE_BACKSLASH] = "Accent by Enter",
    [SDL_SCANCODE_SLASH] = "Accent by right Shift",
};

// It is a key that should have a character, and that the layout gives none.
static bool is_dead_key(SDL_Scancode key)
{
    return key < COUNT_OF(DEAD_KEY_LABELS) && DEAD_KEY_LABELS[key] &&
           (SDL_GetKeyFromScancode(key) & SDLK_SCANCODE_MASK);
}

static void label_key(SDL_Scancode key, char text[CONTROL_TEXT_SIZE])
{
    // AZERTY prints the digits on the top row too, but reaches them through Shift.
    bool is_digit = key >= SDL_SCANCODE_1 && key <= SDL_SCANCODE_0;
    const char *name = is_digit ? "" : SDL_GetKeyName(SDL_GetKeyFromScancode(key));
    if (!*name) {
        name = SDL_GetScancodeName(key);
    }
    if (key == SDL_SCANCODE_RETURN) {
        name = "Enter";
    } else if (is_dead_key(key)) {
        name = DEAD_KEY_LABELS[key];
    }
    if (*name) {
        text_copy(text, CONTROL_TEXT_SIZE, name);
    } else {
        text_format(text, CONTROL_TEXT_SIZE, "Key %d", key);
    }
}

void control_label(Control control, char text[CONTROL_TEXT_SIZE])
{
    unsigned code = control.code;
    switch (control.kind) {
    case CONTROL_KEY:
        label_key(code, text);
        break;
    case CONTROL_MOUSE_BUTTON:
        text_copy(text, CONTROL_TEXT_SIZE, MOUSE_LABELS[code]);
        break;
    case CONTROL_PAD_BUTTON:
        text_copy(text, CONTROL_TEXT_SIZE,
                  code < COUNT_OF(PAD_BUTTON_LABELS)
                      ? PAD_BUTTON_LABELS[code]
                      : SDL_GameControllerGetStringForButton(control.code));
        break;
    case CONTROL_PAD_AXIS:
        text_format(text, CONTROL_TEXT_SIZE, "%s%s", PAD_AXIS_LABELS[code],
                    code >= SDL_CONTROLLER_AXIS_TRIGGERLEFT ? "" : half_sign(control));
        break;
    case CONTROL_JOYSTICK_BUTTON:
        text_format(text, CONTROL_TEXT_SIZE, "Button %u", code + 1);
        break;
    case CONTROL_JOYSTICK_AXIS:
        text_format(text, CONTROL_TEXT_SIZE, "Axis %u%s", code + 1, half_sign(control));
        break;
    case CONTROL_JOYSTICK_HAT:
        text_format(text, CONTROL_TEXT_SIZE, "Hat %u %s", code / HAT_DIRECTIONS + 1,
                    HAT_LABELS[code % HAT_DIRECTIONS]);
        break;
    default:
        text[0] = '\0';
    }
}
