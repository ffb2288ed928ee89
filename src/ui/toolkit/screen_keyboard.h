// A keyboard drawn over the screen, on which a gamepad types into the text field in focus.
#pragma once

#include "ui/toolkit/ui.h"

// Works the open keyboard with the pass's event, or presses its chosen key if `accepted`. Returns
// what a real keyboard would have sent, which may be no event.
UiEvent screen_keyboard_take(Ui *ui, bool accepted);

// Call last in a pass, so that it lies over the screen.
void screen_keyboard_draw(Ui *ui);
