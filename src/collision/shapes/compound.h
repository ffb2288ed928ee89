// The shape and mass of a rigid body made of convex parts. It is immutable once built, and any
// number of bodies may share it. Its origin is the centre of mass of all its parts.
//
// A fragment is a compound too: some of the parts of a whole one, in the same axes and about the
// same origin, with a mass of its own. It borrows the whole one's arrays, and is not freed.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "collision/shapes/inertia.h"
#include "collision/shapes/part_mask.h"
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

typedef struct PartMass {
    double mass;
    Bulk bulk; // in the axes that the parts were given in
} PartMass;

typedef struct Compound {
    Solid *solids; // in the order of the parts, whether it has them or not
    uint32_t solid_count;
    double mass;
    DVec3 centre_of_mass; // in the axes that the parts were given in
    DMat3 inertia;        // about the centre of mass, in the body's axes
    DMat3 inverse_inertia;
    double radius; // about the centre of mass
    Aabb box;
    PrincipalAxes principal;
    PartNode *nodes; // a tree over the solids
    uint32_t root;   // the lowest node that has all of its parts below it
    PartMask parts;  // that it has
    PartMass *masses;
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

// `parts` is not empty. A body of this shape has `compound_shift` as its `centre`.
Compound compound_fragment(const Compound *whole, PartMask parts);

// A fragment's centre of mass, from the origin.
static inline DVec3 compound_shift(const Compound *whole, const Compound *fragment)
{
    return dvec3_sub(fragment->centre_of_mass, whole->centre_of_mass);
}

static inline bool compound_has(const Compound *compound, uint32_t part)
{
    return part_mask_has(&compound->parts, part);
}

// Casts a ray in the body's own axes, passing through `ignored_part` (or NO_PART).
bool compound_cast(const Compound *compound, DVec3 start, DVec3 travel, uint32_t ignored_part,
                   RayHit *hit);

// The same for a ball, whose radius may be 0.
bool compound_cast_ball(const Compound *compound, DVec3 start, DVec3 travel, double radius,
                        RayHit *hit);

// The point of a part nearest to `point`, in the body's own axes; `point` itself if it is inside.
DVec3 compound_nearest_point(const Compound *compound, uint32_t part, DVec3 point);

// The part whose surface is nearest to a point in the body's own axes, and the place on it.
uint32_t compound_nearest_part(const Compound *compound, DVec3 point, DVec3 *nearest);
