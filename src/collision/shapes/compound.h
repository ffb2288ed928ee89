// The shape and mass of a rigid body made of convex parts. It is immutable once built, and any
// number of bodies may share it. Its origin is the centre of mass.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "collision/shapes/inertia.h"
#include "collision/shapes/part_tree.h"
#include "collision/shapes/shape.h"
#include "collision/shapes/solid.h"
#include "core/error.h"
#include "core/quat.h"

enum {
    COMPOUND_MAX_PARTS = PART_TREE_MAX_PARTS
};

typedef struct CompoundPart {
    ShapeDef shape;
    double mass; // kilograms, spread evenly
} CompoundPart;

typedef struct Compound {
    Solid *solids; // in the order of the parts
    uint32_t solid_count;
    double mass;
    DVec3 centre_of_mass; // in the axes that the parts were given in
    DMat3 inertia;        // about the centre of mass, in the body's axes
    DMat3 inverse_inertia;
    double radius;
    Aabb box;
    PrincipalAxes principal;
    PartNode *nodes; // a tree over the solids
} Compound;

// Where a ray first meets a compound.
typedef struct RayHit {
    double share; // of the ray's travel, from 0 to 1
    uint32_t part;
    DVec3 normal;
} RayHit;

// Every shape must be valid.
void compound_build(Compound *compound, const CompoundPart *parts, uint32_t count);
void compound_free(Compound *compound);

// Casts a ray in the body's own axes, passing through `ignored_part` (or NO_PART).
bool compound_cast(const Compound *compound, DVec3 start, DVec3 travel, uint32_t ignored_part,
                   RayHit *hit);

// The same for a ball, whose radius may be 0.
bool compound_cast_ball(const Compound *compound, DVec3 start, DVec3 travel, double radius,
                        RayHit *hit);

// The point of a part nearest to `point`, in the body's own axes; `point` itself if it is inside.
DVec3 compound_nearest_point(const Compound *compound, uint32_t part, DVec3 point);
