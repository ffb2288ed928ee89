// Repeatable irregularity, and the easing curves that shape it.
#pragma once

#include <stdint.h>

#include "core/dvec3.h"

// From 0 to 1, and unrelated for different keys.
double noise_hash(uint32_t seed, uint32_t key);

// Each axis from -1 to 1. It uses the keys from 4 * key to 4 * key + 2.
DVec3 noise_vector(uint32_t seed, uint32_t key);

// Smooth, from -1 to 1, with features about 1 apart.
double noise_at(uint32_t seed, DVec3 point);

// Octaves of noise, each half the size and half the strength of the last. From -1 to 1.
double noise_layered(uint32_t seed, DVec3 point, int octaves);

// The same on a plane that repeats every 1, with `features` across it in the first octave.
double noise_tiled(uint32_t seed, double x, double y, uint32_t features, int octaves);

// 0 at `from` and 1 at `to`, flat at both ends and beyond them. Either may be the greater.
static inline double ease(double from, double to, double value)
{
    double share = scalar_clamp((value - from) / (to - from), 0, 1);
    return share * share * (3 - 2 * share);
}

// Leaves 0 quickly and settles on 1, as a share runs from 0 to 1.
static inline double ease_out(double share)
{
    double left = 1 - scalar_clamp(share, 0, 1);
    return 1 - left * left * left;
}
