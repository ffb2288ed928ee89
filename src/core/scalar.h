// Small functions of plain numbers that give the same bits everywhere. The simulation uses these
// in place of fmin and fmax, whose treatment of -0 differs between processors.
#pragma once

#include <math.h>
#include <stdint.h>

#define PI 3.14159265358979323846
#define TAU (2 * PI)

static inline double scalar_min(double a, double b)
{
    return a < b ? a : b;
}

static inline double scalar_max(double a, double b)
{
    return a > b ? a : b;
}

// NaN becomes `low`.
static inline double scalar_clamp(double value, double low, double high)
{
    return scalar_min(scalar_max(value, low), high);
}

static inline double scalar_lerp(double from, double to, double share)
{
    return from + (to - from) * share;
}

static inline double scalar_square(double value)
{
    return value * value;
}

// Moves `value` towards `goal` by at most `step`.
static inline double scalar_approach(double value, double goal, double step)
{
    return scalar_clamp(goal, value - step, value + step);
}

// The nearest integer within the bounds; an out-of-range cast would differ between processors.
static inline int32_t scalar_round(double value, int32_t low, int32_t high)
{
    return (int32_t)floor(scalar_clamp(value, low, high) + 0.5);
}

static inline double radians_from_degrees(double degrees)
{
    return degrees * (PI / 180);
}

static inline double degrees_from_radians(double radians)
{
    return radians * (180 / PI);
}

static inline float float_min(float a, float b)
{
    return a < b ? a : b;
}

static inline float float_max(float a, float b)
{
    return a > b ? a : b;
}

static inline float float_clamp(float value, float low, float high)
{
    return float_min(float_max(value, low), high);
}

static inline float float_lerp(float from, float to, float share)
{
    return from + (to - from) * share;
}

static inline uint32_t u32_min(uint32_t a, uint32_t b)
{
    return a < b ? a : b;
}

static inline uint32_t u32_max(uint32_t a, uint32_t b)
{
    return a > b ? a : b;
}
