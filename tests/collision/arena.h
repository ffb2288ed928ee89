// A space with its bodies, which checks the laws of motion at every step, and slow but plain ways
// to measure them.
#pragma once

#include "collision/space.h"
#include "specimens.h"

#define JAM_DEPTH 0.13 // metres: the furthest that parts may sink into each other in a jam

enum {
    ARENA_CAPACITY = 64,
    LARGE_ARENA_CAPACITY = 320
};

typedef struct Arena {
    Space *space;
    Body bodies[LARGE_ARENA_CAPACITY];
    const Compound *compounds[LARGE_ARENA_CAPACITY];
    uint32_t count;
    double restitution; // of the bodies that are added from now on
    double friction;
    bool starts_overlapped; // easing moves bodies, and so their angular momentum about the origin
    bool may_jam;           // a jam eases and clamps its bodies, which does the same
} Arena;

void arena_open(Arena *arena, double restitution, double friction);

// A large one, in which bodies may jam.
void arena_open_for_jams(Arena *arena, double restitution, double friction);

void arena_close(Arena *arena);

// For scenes that test one solver, though the default limits would choose the other.
void arena_use_exact_solver(Arena *arena);
void arena_use_jam_solver(Arena *arena);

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
