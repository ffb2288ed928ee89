// What each control means in a menu. These meanings cannot be rebound, so that no binding can lock
// a player out of the screen that would mend it.
#pragma once

#include <stdbool.h>

#include "ui/toolkit/ui.h"

// Zero is nothing held.
typedef struct Navigation {
    Control held; // a gamepad's or a joystick's direction, which repeats as a key would
    UiEventKind repeating;
    double repeat_time;
} Navigation;

// UI_NO_EVENT if the movement means nothing. `shifted` is the keyboard's Shift.
UiEventKind navigation_translate(Navigation *navigation, Control control, double value,
                                 bool shifted, double now);

// The direction that is held, each time that it is due again.
UiEventKind navigation_repeat(Navigation *navigation, double now);
