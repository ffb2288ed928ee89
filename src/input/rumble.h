// How hard a gamepad should shake for what has just happened to the player's ship.
#pragma once

#include "view/view.h"

// The motors' strengths run from 0 to 1. All zeros is nothing to feel.
typedef struct Rumble {
    double heavy;
    double light;
    double seconds;
} Rumble;

Rumble rumble_for(const View *view);
