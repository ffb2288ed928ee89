// The corners of the patch over which two convex solids touch: one for a tip or crossed edges, two
// for an edge lying on a face, and the whole outline for two faces.
#pragma once

#include "collision/contacts/separation.h"

enum {
    MANIFOLD_MAX_POINTS = 2 * SHAPE_MAX_POINTS
};

typedef struct Manifold {
    DVec3 normal; // from the first solid towards the second
    DVec3 points[MANIFOLD_MAX_POINTS];
    double gaps[MANIFOLD_MAX_POINTS];
    uint32_t count; // at least 1
} Manifold;

// Finds the corners whose gap is within `range`, as that of the solids must be.
void manifold_find(Manifold *manifold, const PlacedSolid placed[2], const Separation *separation,
                   double slop, double range);
