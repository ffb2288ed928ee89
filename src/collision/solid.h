// One convex polyhedron, in its body's axes about the body's centre of mass. The same solid is
// drawn and hit. It owns its arrays.
#pragma once

#include <stdint.h>

#include "collision/aabb.h"
#include "core/dvec3.h"

// The points p of a face have dot(normal, p) = distance.
typedef struct Face {
    vec3s normal; // outwards, of unit length
    float distance;
    uint16_t first_corner; // its corners run anticlockwise, seen from outside
    uint16_t corner_count;
} Face;

typedef struct Solid {
    vec3s *vertices;
    Face *faces;
    uint16_t *corners; // indices into `vertices`
    uint32_t vertex_count;
    uint32_t face_count;
    vec3s centre; // of its volume
    float radius; // about `centre`
    Aabb box;
} Solid;
