// How far apart two convex solids are, by the separating axis test: the widest gap along the normal
// of any face, or across any two edges. It is never more than the true distance, is zero when they
// touch, and is minus the depth when they overlap.
#pragma once

#include "collision/contacts/body_pair.h"
#include "collision/shapes/convex_hull.h"

// A solid in a body pair's frame.
typedef struct PlacedSolid {
    const Solid *solid;
    DVec3 origin; // of its compound
    const DMat3 *rotation;
    DVec3 vertices[SHAPE_MAX_POINTS];
    DVec3 normals[HULL_MAX_FACES];
} PlacedSolid;

typedef enum AxisKind {
    AXIS_FIRST_FACE,
    AXIS_SECOND_FACE,
    AXIS_EDGES
} AxisKind;

typedef struct Axis {
    AxisKind kind;
    uint32_t features[2]; // the face of the solid that owns the axis, or the edge of each
    DVec3 normal;         // from the first solid towards the second
    double gap;
} Axis;

typedef struct Separation {
    Axis widest;
    Axis widest_face;
    double rival_gap; // the widest along a clearly different direction, if that is near zero
} Separation;

void separation_place(PlacedSolid placed[2], const BodyPair *body_pair, const uint32_t parts[2]);

// Stops at the first face whose gap exceeds `enough`.
Separation separation_find(const PlacedSolid placed[2], double enough);

// Whether the solids face each other within `range`. Two that only graze at their rims do not, or a
// body sliding along a hull would trip on each seam between flush parts.
bool separation_is_contact(const Separation *separation, double slop, double range);

static inline DVec3 placed_edge(const PlacedSolid *placed, uint32_t edge)
{
    const uint8_t *ends = placed->solid->edges[edge].vertices;
    return dvec3_sub(placed->vertices[ends[1]], placed->vertices[ends[0]]);
}

// The vertex that reaches furthest against `direction`.
DVec3 placed_lowest_vertex(const PlacedSolid *placed, DVec3 direction);
