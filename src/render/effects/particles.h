// Short-lived specks of fire, smoke and light. No OpenGL.
//
// A particle is never stepped: where it is and how it looks follow from its age. So time can pass
// in steps of any size, and one that is born in the future is a delayed one.
#pragma once

#include "core/random.h"
#include "render/effects/sprites.h"

typedef enum ParticleKind {
    PARTICLE_FLASH, // a glare with rays
    PARTICLE_GLOW,
    PARTICLE_FIRE, // a billow that cools to soot
    PARTICLE_SMOKE,
    PARTICLE_VAPOUR, // a pale wisp, drawn out along `travel`
    PARTICLE_SPARK,  // a hot streak
    PARTICLE_SHARD,  // tumbling scrap
    PARTICLE_RING,   // a shock front at right angles to `travel`, which it does not follow
    PARTICLE_WAKE,   // the streak of a jump, which stretches along `travel` and closes up
    PARTICLE_LIGHT   // shines on hulls as far as its radius, and is not itself seen
} ParticleKind;

typedef struct Particle {
    ParticleKind kind;
    double delay; // seconds from being added until it appears
    double life;
    DVec3 origin;
    DVec3 drift;     // a steady velocity, from when it is added
    DVec3 travel;    // a further movement over its life, quick at first
    double radii[2]; // at its birth and at its death
    vec3s colour;

    // Set when it is added.
    double birth;
    uint32_t seed;
} Particle;

// Zero is an empty pool.
typedef struct Particles {
    Particle *particles;
    uint32_t count;
    double time;
    Random random;   // for whoever makes particles
    DVec3 viewpoint; // near which they are kept when there are too many
} Particles;

void particles_free(Particles *pool);

// Moves the clock on, and drops the dead.
void particles_advance(Particles *pool, double seconds);

// Whether something of this size deserves particles. The fuller the pool, the larger it must look.
bool particles_are_due(const Particles *pool, DVec3 position, double size);

// A full pool drops it.
void particles_add(Particles *pool, Particle particle);

// How many times something that happens `rate` times a second does so in one step.
uint32_t particles_occurrences(Particles *pool, double rate, double seconds);

void particles_show(const Particles *pool, Sprites *sprites);
