// A pilot's picture: a helmet and a face, whose colours and markings follow from the callsign, so
// that each pilot looks the same on every screen.
#pragma once

#include "render/canvas/canvas.h"

typedef enum Countenance {
    COUNTENANCE_CALM,
    COUNTENANCE_TENSE,
    COUNTENANCE_FRIGHTENED,
    COUNTENANCE_DEAD // in grey, behind a black band
} Countenance;

// Fills the square.
void portrait_draw(Canvas *canvas, Rect square, const char *callsign, Countenance countenance);
