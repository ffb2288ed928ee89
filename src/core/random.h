// Seeded random numbers (SplitMix64). A generator is plain state that can live in a snapshot.
//
// Draw once a statement: C leaves the order of arguments and operands to the compiler.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "core/dvec3.h"

typedef struct Random {
    uint64_t state;
} Random;

// Different streams of one seed are unrelated to each other.
Random random_seeded(uint64_t seed, uint64_t stream);

uint64_t random_bits(Random *random);

// From 0 to `count` - 1. The count must be above 0.
uint32_t random_below(Random *random, uint32_t count);

// From 0 up to, but never, 1.
double random_unit(Random *random);

double random_range(Random *random, double low, double high);
bool random_chance(Random *random, double probability);

// A unit vector, with every direction equally likely.
DVec3 random_direction(Random *random);

// A unit vector within `half_angle` radians of the unit vector `axis`, spread evenly.
DVec3 random_in_cone(Random *random, DVec3 axis, double half_angle);
