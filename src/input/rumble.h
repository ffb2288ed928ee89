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

enum {
    RUMBLE_VOICES = 16
};

// A pad plays only the last rumble that it was sent, so those that overlap are mixed here. Zero is
// stillness.
typedef struct RumbleMixer {
    Rumble voices[RUMBLE_VOICES]; // each with the seconds that it has left
} RumbleMixer;

// Once a frame: lets `seconds` pass and starts `added`. Returns the strongest that each motor has.
Rumble rumble_mix(RumbleMixer *mixer, Rumble added, double seconds);
