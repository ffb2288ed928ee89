// Two bodies near each other at one moment, and the search for which of their parts are near.
#pragma once

#include "collision/body.h"

// Positions and velocities are relative to the first body's centre of mass, in the world's axes.
typedef struct BodyPair {
    Body bodies[2];
    const Compound *compounds[2];
    DMat3 rotations[2];
    double slop; // metres: surfaces that are nearer than this touch
} BodyPair;

// Is given two parts, one of each body, and the seconds for which they are surely apart.
typedef void (*PartVisitor)(void *context, const uint32_t parts[2], double apart_for);

// The least slop, which small bodies get. It grows with size, as the precision of floats falls.
#define LEAST_SLOP 0.0005
#define GREATEST_SLOP 0.005

BodyPair body_pair_of(const Body *first, const Compound *first_compound, const Body *second,
                      const Compound *second_compound);

// How fast the bodies' material at a point closes along a direction from the first to the second.
double body_pair_closing_speed(const BodyPair *body_pair, DVec3 point, DVec3 normal);

// Visits each pair of parts that may come within `range` in `*seconds` of coasting. The visitor may
// shorten that time as it goes, and ends the search by making it negative.
void body_pair_visit_parts(const BodyPair *body_pair, double range, const double *seconds,
                           PartVisitor visitor, void *context);
