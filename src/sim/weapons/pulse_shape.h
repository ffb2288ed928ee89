// The shape of a pulse shell: a sphere squeezed, bearing by bearing, onto a regular polygon in the
// ship's XZ plane. The renderer draws this same shape.
#pragma once

#include <stdint.h>

#include "core/dvec3.h"

enum {
    PULSE_FEWEST_SIDES = 5,
    PULSE_MOST_SIDES = 8,
    PULSE_TABLE_STEPS = 32 // from one corner to the next
};

typedef struct PulseShape {
    uint32_t sides;
    double corrections[PULSE_TABLE_STEPS + 1];
} PulseShape;

PulseShape pulse_shape_make(uint32_t sides);

// The polygon's radius towards a point over its corner radius. The point is in the ship's axes, and
// a corner lies `angle` radians about +Y from the nose.
double pulse_shape_correction(const PulseShape *shape, double angle, DVec3 point);

// The corner radius of the shell that passes through a point, given that point's correction.
double pulse_shape_radius_through(DVec3 point, double correction);
