#include "ui/toolkit/navigation.h"

#include <SDL.h>
#include <math.h>

#include "core/assert.h"

#define PUSHED_TRAVEL 0.6
#define RELEASED_TRAVEL 0.35
#define FIRST_REPEAT_SECONDS 0.4
#define REPEAT_SECONDS 0.09

static const struct {
    ControlKind kind;
    int code;
    UiEventKind meaning;
} MEANINGS[] = {
    {CONTROL_KEY, SDL_SCANCODE_UP, UI_UP},
    {CONTROL_KEY, SDL_SCANCODE_DOWN, UI_DOWN},
    {CONTROL_KEY, SDL_SCANCODE_LEFT, UI_LEFT},
    {CONTROL_KEY, SDL_SCANCODE_RIGHT, UI_RIGHT},
    {CONTROL_KEY, SDL_SCANCODE_TAB, UI_NEXT_WIDGET},
    {CONTROL_KEY, SDL_SCANCODE_PAGEUP, UI_PREVIOUS_TAB},
    {CONTROL_KEY, SDL_SCANCODE_PAGEDOWN, UI_NEXT_TAB},
    {CONTROL_KEY, SDL_SCANCODE_RETURN, UI_ACCEPT},
    {CONTROL_KEY, SDL_SCANCODE_KP_ENTER, UI_ACCEPT},
    {CONTROL_KEY, SDL_SCANCODE_ESCAPE, UI_BACK},
    {CONTROL_KEY, SDL_SCANCODE_BACKSPACE, UI_BACKSPACE},
    {CONTROL_KEY, SDL_SCANCODE_DELETE, UI_DELETE},
    {CONTROL_KEY, SDL_SCANCODE_HOME, UI_HOME},
    {CONTROL_KEY, SDL_SCANCODE_END, UI_END},
    {CONTROL_MOUSE_BUTTON, MOUSE_BACK, UI_BACK},
    {CONTROL_PAD_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_UP, UI_UP},
    {CONTROL_PAD_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_DOWN, UI_DOWN},
    {CONTROL_PAD_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_LEFT, UI_LEFT},
    {CONTROL_PAD_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, UI_RIGHT},
    {CONTROL_PAD_BUTTON, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, UI_PREVIOUS_TAB},
    {CONTROL_PAD_BUTTON, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, UI_NEXT_TAB},
    {CONTROL_PAD_BUTTON, SDL_CONTROLLER_BUTTON_A, UI_ACCEPT},
    {CONTROL_PAD_BUTTON, SDL_CONTROLLER_BUTTON_B, UI_BACK},
    {CONTROL_PAD_BUTTON, SDL_CONTROLLER_BUTTON_START, UI_BACK},
    {CONTROL_PAD_BUTTON, SDL_CONTROLLER_BUTTON_X, UI_DELETE},
    {CONTROL_JOYSTICK_HAT, 0, UI_UP},
    {CONTROL_JOYSTICK_HAT, 1, UI_RIGHT},
    {CONTROL_JOYSTICK_HAT, 2, UI_DOWN},
    {CONTROL_JOYSTICK_HAT, 3, UI_LEFT},
    {CONTROL_JOYSTICK_BUTTON, 0, UI_ACCEPT},
    {CONTROL_JOYSTICK_BUTTON, 1, UI_BACK},
};

static UiEventKind meaning_of(Control control, double value)
{
    if (control.kind == CONTROL_PAD_AXIS && control.code == SDL_CONTROLLER_AXIS_LEFTX) {
        return value < 0 ? UI_LEFT : UI_RIGHT;
    }
    if (control.kind == CONTROL_PAD_AXIS && control.code == SDL_CONTROLLER_AXIS_LEFTY) {
        return value < 0 ? UI_UP : UI_DOWN;
    }
    for (size_t i = 0; i < COUNT_OF(MEANINGS); i++) {
        if (MEANINGS[i].kind == control.kind && MEANINGS[i].code == control.code) {
            return MEANINGS[i].meaning;
        }
    }
    return UI_NO_EVENT;
}

UiEventKind navigation_translate(Navigation *navigation, Control control, double value,
                                 bool shifted, double now)
{
    UiEventKind meaning = meaning_of(control, value);
    if (control_equal(control, navigation->held) &&
        (fabs(value) < RELEASED_TRAVEL || meaning != navigation->repeating)) {
        *navigation = (Navigation){0};
    }
    // A stick pushed on a slant keeps to the direction that it reached first.
    if (fabs(value) < PUSHED_TRAVEL ||
        (control_is_axis(control) && control_is_axis(navigation->held))) {
        return UI_NO_EVENT;
    }
    if (control.kind != CONTROL_KEY && meaning >= UI_UP && meaning <= UI_RIGHT) {
        *navigation = (Navigation){control, meaning, now + FIRST_REPEAT_SECONDS};
    }
    return meaning == UI_NEXT_WIDGET && shifted ? UI_PREVIOUS_WIDGET : meaning;
}

UiEventKind navigation_repeat(Navigation *navigation, double now)
{
    if (navigation->repeating == UI_NO_EVENT || now < navigation->repeat_time) {
        return UI_NO_EVENT;
    }
    navigation->repeat_time = now + REPEAT_SECONDS;
    return navigation->repeating;
}
