// Flat convex polygons in space, for laying out detail on the faces of solids.
#pragma once

#include <stdint.h>

#include "collision/shapes/solid.h"

enum {
    POLYGON_MAX_CORNERS = SHAPE_MAX_POINTS + 16
};

// Its corners run anticlockwise about its normal.
typedef struct Polygon {
    DVec3 corners[POLYGON_MAX_CORNERS];
    uint32_t count;
    DVec3 normal;
} Polygon;

Polygon polygon_of_face(const Solid *solid, const Face *face);

// The mean of its corners.
DVec3 polygon_middle(const Polygon *polygon);

// How far it stretches along a unit vector.
double polygon_width(const Polygon *polygon, DVec3 direction);

// The distance from a point in its plane to the nearest edge; negative outside.
double polygon_clearance(const Polygon *polygon, DVec3 point);

// Moves every edge inwards by `distance`, or by less where an edge would shrink to nothing.
Polygon polygon_inset(const Polygon *polygon, double distance);

// The piece whose points p have dot(direction, p) <= limit. It may have no corners.
Polygon polygon_cut(const Polygon *polygon, DVec3 direction, double limit);
