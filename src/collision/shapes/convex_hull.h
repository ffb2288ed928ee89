// The convex hull of a few points, as a closed surface of polygons. Every decision on which side of
// a plane a point lies is exact, so repeated, collinear and coplanar points cannot tear it.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "collision/shapes/shape.h"

enum {
    HULL_MAX_FACES = 2 * SHAPE_MAX_POINTS - 4
};

// Indices of points, anticlockwise seen from outside.
typedef struct ConvexHullFace {
    uint8_t corners[SHAPE_MAX_POINTS];
    uint32_t corner_count;
} ConvexHullFace;

typedef struct ConvexHull {
    ConvexHullFace faces[HULL_MAX_FACES];
    uint32_t face_count;
} ConvexHull;

// False if the points lie in one plane, to within a millionth of their extent.
bool convex_hull_has_volume(const DVec3 *points, uint32_t count);

// The points must have volume. Coplanar triangles become one face, and points that are not corners
// are left out.
void convex_hull_build(ConvexHull *hull, const DVec3 *points, uint32_t count);
