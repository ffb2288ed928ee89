// The quick menu: a grid of the actions that a gamepad or a joystick has no button for. The battle
// goes on behind it, and the sticks still fly the ship.
#pragma once

#include "ui/hud/pen.h"

// Zero is closed. It opens on the action that was chosen last, so that one is quick to repeat.
typedef struct QuickMenu {
    bool open;
    int column;
    int row;
} QuickMenu;

void quick_menu_move(QuickMenu *menu, const View *view, int right, int down);

// Closes the menu, and returns the action that is highlighted.
Action quick_menu_choose(QuickMenu *menu, const View *view);

void quick_menu_draw(const QuickMenu *menu, const Pen *pen);
