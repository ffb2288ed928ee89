// One convex polyhedron, in its body's axes about the body's centre of mass. The same solid is
// drawn and hit. It owns its arrays.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "collision/aabb_corners.h"
#include "collision/shapes/shape.h"

// The points p of a face have dot(normal, p) = distance.
typedef struct Face {
    vec3s normal; // outwards, of unit length
    float distance;
    uint16_t first_corner; // its corners run anticlockwise, seen from outside
    uint16_t corner_count;
} Face;

typedef struct Edge {
    uint8_t vertices[2];
    uint8_t faces[2];
} Edge;

typedef struct Solid {
    vec3s *vertices;
    Face *faces;
    uint16_t *corners; // indices into `vertices`
    uint32_t vertex_count;
    uint32_t face_count;
    vec3s centre; // of its volume
    float radius; // about `centre`
    Aabb box;
    Edge *edges;
    uint32_t edge_count;
} Solid;

// How a solid's volume is spread, in the ship's axes.
typedef struct Bulk {
    double volume;
    DVec3 centre;
    DMat3 spread; // the mean of r r^T over the volume, with r measured from `centre`
} Bulk;

// The shape must be valid.
Bulk solid_measure(const ShapeDef *shape);

// Builds a valid shape about `origin`, a point in the ship's axes.
void solid_build(Solid *solid, const ShapeDef *shape, DVec3 origin);
void solid_free(Solid *solid);

static inline DVec3 solid_corner(const Solid *solid, const Face *face, uint32_t corner)
{
    return dvec3_from_float(solid->vertices[solid->corners[face->first_corner + corner]]);
}

// Where a moving ball first touches, as a share of its travel. Its radius may be 0. One that starts
// inside hits at once.
bool solid_cast(const Solid *solid, DVec3 start, DVec3 travel, double radius, double *share,
                DVec3 *normal);

// The point itself, if it is inside.
DVec3 solid_nearest_point(const Solid *solid, DVec3 point);
