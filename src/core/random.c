#include "core/random.h"

#include "core/assert.h"

static const uint64_t GOLDEN_STEP = 0x9E3779B97F4A7C15U;

static uint64_t scramble(uint64_t bits)
{
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
}

Random random_seeded(uint64_t seed, uint64_t stream)
{
    return (Random){scramble(scramble(seed + GOLDEN_STEP) + stream)};
}

uint64_t random_bits(Random *random)
{
    random->state += GOLDEN_STEP;
    return scramble(random->state);
}

uint32_t random_below(Random *random, uint32_t count)
{
    ASSERT(count > 0);
    return (uint32_t)(((random_bits(random) >> 32U) * count) >> 32U);
}

double random_unit(Random *random)
{
    return (double)(random_bits(random) >> 11U) * 0x1p-53;
}

double random_range(Random *random, double low, double high)
{
    return scalar_lerp(low, high, random_unit(random));
}

bool random_chance(Random *random, double probability)
{
    return random_unit(random) < probability;
}

DVec3 random_direction(Random *random)
{
    return random_in_cone(random, DVEC3_UP, PI);
}

DVec3 random_in_cone(Random *random, DVec3 axis, double half_angle)
{
    double along = random_range(random, trig_cos(half_angle), 1);
    double bearing = random_range(random, 0, TAU);
    double across = sqrt(scalar_max(1 - along * along, 0));
    DVec3 first = dvec3_perpendicular(axis);
    DVec3 second = dvec3_cross(axis, first);
    DVec3 direction = dvec3_add_scaled(dvec3_scale(axis, along), first, across * trig_cos(bearing));
    return dvec3_add_scaled(direction, second, across * trig_sin(bearing));
}
