// The pulse shell, drawn as the very shape that sim/weapons/pulse_shape.h tests. No OpenGL.
#pragma once

#include "render/effects/sprites.h"
#include "view/view.h"

typedef struct PulseShell {
    Pose pose; // of its ship
    PulseShape shape;
    double angle;  // radians about +Y from the nose to a corner
    double radius; // at the corners
    double width;  // of the band
    vec3s colour;
    double brightness; // 1 while it swells
} PulseShell;

// The shell of a ship at the instant being drawn. The ship must have a pulse.
PulseShell pulse_shell_of(const View *view, const ViewShip *ship);

// A point of the shell of some corner radius, in the ship's axes. `bearing` is in radians about +Y
// from a corner, and `latitude` in radians above the ship's plane.
DVec3 pulse_shell_point(const PulseShell *shell, double radius, double bearing, double latitude);

void pulse_shell_show(const PulseShell *shell, Sprites *sprites);
