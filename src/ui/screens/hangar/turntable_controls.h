// Turning and zooming a turntable by dragging, by the wheel, by keys and by a gamepad. Its screen
// must watch controls.
#pragma once

#include "ui/screens/hangar/turntable.h"

enum {
    TURNTABLE_MOVERS = 10
};

// Zero is nothing held.
typedef struct TurntableControls {
    double time;
    double held[TURNTABLE_MOVERS];
    bool dragging;
    vec2s last_pointer;
} TurntableControls;

// Takes the events that the widgets have left. True if the pointer has moved or been pressed within
// `room`, and so may be pointing out a part.
bool turntable_controls_handle(TurntableControls *controls, Turntable *table, Ui *ui, Rect room);

// Once a frame: moves the table by what is held, and returns the seconds since the last call.
double turntable_controls_advance(TurntableControls *controls, Turntable *table, const Ui *ui);
