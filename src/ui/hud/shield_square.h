// The four-way shield control: a square cut into four triangles that meet at the shield centre,
// with the nose at the top. A triangle's area is its side's share, and the lit part of that area is
// how much of the share is charged.
#pragma once

#include "ui/hud/pen.h"

typedef struct ShieldTriangle {
    vec2s corners[3]; // the shield centre, then two corners of the square
    vec2s charged[3];
    float fill;                  // from 0 to 1
    char label[HUD_NUMBER_SIZE]; // the charge in points
} ShieldTriangle;

// Where a shield centre, from -1 to 1 on each axis, lies in the square.
vec2s shield_square_point(Rect square, const float centre[2]);

ShieldTriangle shield_square_triangle(Rect square, const ViewShip *ship, Side side);

// The triangle that holds a point of the square.
Side shield_square_side_at(Rect square, vec2s centre_point, vec2s point);

// Puts the shield centre at a point, or as near as the square allows.
void shield_square_move_centre(Rect square, vec2s point, ShipInput *input);

typedef struct ShieldSquareLook {
    const double *times_hit; // by side
    bool numbers;            // outside each edge
    bool handle;             // the centre can be dragged
    bool held;
} ShieldSquareLook;

void shield_square_draw(const Pen *pen, Rect square, const ViewShip *ship, ShieldSquareLook look);
