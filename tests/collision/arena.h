// A space with its bodies, which checks the laws of motion at every step, and slow but plain ways
// to measure them.
#pragma once

#include "collision/space.h"
#include "specimens.h"

enum {
    ARENA_CAPACITY = 64
};

typedef struct Arena {
    Space *space;
    Body bodies[ARENA_CAPACITY];
    const Compound *compounds[ARENA_CAPACITY];
    uint32_t count;
    double restitution; // of the bodies that are added from now on
    double friction;
    bool starts_overlapped; // easing moves bodies, and so their angular momentum about the origin
} Arena;

void arena_open(Arena *arena, double restitution, double friction);
void arena_close(Arena *arena);

// A zero orientation is taken as the identity.
Body *arena_add(Arena *arena, const Compound *compound, Body body);

// Accelerates a body for the coming step.
void arena_thrust(Arena *arena, uint32_t id, DVec3 acceleration);

// Fails the test if the step changes momentum or angular momentum, gains energy, loses other than
// the energy that it reports, allocates, or leaves the space invalid.
ImpactList arena_step(Arena *arena);

// Returns how many impacts there were.
uint32_t arena_run(Arena *arena, int steps);

double arena_energy(const Arena *arena);

// The depth of the deepest overlap of any two parts of different bodies, by brute force.
double arena_depth(const Arena *arena);
