// The way out for two bodies that are inside each other.
#pragma once

#include "collision/contacts/body_pair.h"

typedef struct Penetration {
    DVec3 shift;       // of the second body relative to the first; zero if they only touch
    uint32_t parts[2]; // those that overlap most
    bool deep;         // more than contacts can leave, so they were placed like this
    // The parts are so interlocked that their normals contradict each other. The shift is then
    // straight away from the other's centre, which always gets there in the end.
    bool tangled;
} Penetration;

// `tie_break` is the unit direction to take if both centres are at one point.
Penetration penetration_find(const BodyPair *body_pair, DVec3 tie_break);

// The shift of a tangled pair whose parts overlap by `depth`.
DVec3 penetration_outward_shift(const BodyPair *body_pair, DVec3 tie_break, double depth);

// The depth from which an overlap is deep.
double penetration_shallow_depth(const BodyPair *body_pair);

// How fast bodies are moved apart, for the coming `seconds`, when they have `distance` to go.
double penetration_easing_speed(double distance, double seconds);
