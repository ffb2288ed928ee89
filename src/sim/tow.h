// Tow lines. While BUTTON_TOW is held, the line catches a ship that cannot fly and is within reach,
// and holds it until the button is let go.
//
// A line is a damped spring between two centres of mass, so its impulses are equal and opposite. It
// pulls when it is stretched, and goes rigid when the load comes too close, so that a load cannot
// ram its tug. A loaded tug's engines give a constant power, and so pull hardest at low speed.
#pragma once

#include "sim/world.h"

#define TOW_REACH 100.0         // metres, between the two ships' bounding spheres
#define TOW_CATCH_SPEED 60.0    // the most relative speed at which the line catches
#define TOW_HEAVIEST_LOAD 1.5e7 // kilograms

// Whether a line would hold on it, wherever it is.
bool tow_can_hold(const World *world, const Ship *load);

// Catches, pulls or lets go. Call it for a flying ship that holds the button or has a load.
void tow_step(World *world, Ship *tug);
