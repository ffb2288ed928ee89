// Seeded off-centre impacts of two boxes, set up so that the point and the normal are known.
#pragma once

#include "specimens.h"

typedef struct BoxImpact {
    DVec3 sizes[2];
    double masses[2];
    Body bodies[2]; // at the moment when they touch
    DVec3 point;
    DVec3 normal; // from the first towards the second
    double closing_speed;
    double restitution;
} BoxImpact;

// Even seeds put a corner on a face, and odd seeds cross two edges.
BoxImpact impact_seeded(uint32_t seed, double mass_ratio);

// The bodies straight after the textbook frictionless impulse.
void impact_closed_form(const BoxImpact *impact, Body after[2]);

// The larger error in the change of velocity or of spin, as a share of that change.
double impact_error(const Body *before, const Body *expected, const Body *actual);
