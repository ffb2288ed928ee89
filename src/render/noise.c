#include "render/noise.h"

// Odd numbers that spread a lattice's axes over the keys.
static const uint32_t STRIDE_Y = 0x9E3779B1U;
static const uint32_t STRIDE_Z = 0x7FEB352DU;

double noise_hash(uint32_t seed, uint32_t key)
{
    uint32_t bits = key * 0x2C1B3C6DU + seed * 0x297A2D39U;
    bits = (bits ^ bits >> 15U) * 0x85EBCA6BU;
    bits = (bits ^ bits >> 13U) * 0xC2B2AE35U;
    return (bits ^ bits >> 16U) / 4294967296.0;
}

DVec3 noise_vector(uint32_t seed, uint32_t key)
{
    return dvec3(2 * noise_hash(seed, 4 * key) - 1, 2 * noise_hash(seed, 4 * key + 1) - 1,
                 2 * noise_hash(seed, 4 * key + 2) - 1);
}

static double blend_square(uint32_t seed, const uint32_t x[2], const uint32_t y[2], double across,
                           double up)
{
    double low = scalar_lerp(noise_hash(seed, x[0] + y[0]), noise_hash(seed, x[1] + y[0]), across);
    double high = scalar_lerp(noise_hash(seed, x[0] + y[1]), noise_hash(seed, x[1] + y[1]), across);
    return 2 * scalar_lerp(low, high, up) - 1;
}

double noise_at(uint32_t seed, DVec3 point)
{
    DVec3 cell = dvec3(floor(point.x), floor(point.y), floor(point.z));
    uint32_t x = (uint32_t)(int64_t)cell.x;
    uint32_t y = (uint32_t)(int64_t)cell.y * STRIDE_Y + (uint32_t)(int64_t)cell.z * STRIDE_Z;
    const uint32_t columns[2] = {x, x + 1};
    const uint32_t front[2] = {y, y + STRIDE_Y};
    const uint32_t back[2] = {y + STRIDE_Z, y + STRIDE_Y + STRIDE_Z};
    double across = ease(0, 1, point.x - cell.x);
    double up = ease(0, 1, point.y - cell.y);
    return scalar_lerp(blend_square(seed, columns, front, across, up),
                       blend_square(seed, columns, back, across, up), ease(0, 1, point.z - cell.z));
}

double noise_layered(uint32_t seed, DVec3 point, int octaves)
{
    double sum = 0;
    double strength = 0.5;
    for (int octave = 0; octave < octaves; octave++) {
        sum += strength * noise_at(seed++, point);
        point = dvec3_scale(dvec3(point.y, point.z, point.x), 2.03);
        strength /= 2;
    }
    return sum;
}

double noise_tiled(uint32_t seed, double x, double y, uint32_t features, int octaves)
{
    double sum = 0;
    double strength = 0.5;
    for (int octave = 0; octave < octaves; octave++) {
        uint32_t column = (uint32_t)(x * features);
        uint32_t row = (uint32_t)(y * features);
        const uint32_t columns[2] = {column % features, (column + 1) % features};
        const uint32_t rows[2] = {row % features * STRIDE_Y, (row + 1) % features * STRIDE_Y};
        sum += strength * blend_square(seed++, columns, rows, ease(0, 1, x * features - column),
                                       ease(0, 1, y * features - row));
        features *= 2;
        strength /= 2;
    }
    return sum;
}
