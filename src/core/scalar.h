// Small functions of plain numbers that give the same bits everywhere. The simulation uses these
// in place of fmin and fmax, whose treatment of -0 differs between processors.
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#define PI 3.14159265358979323846
#define TAU (2 * PI)

// Hides what the compiler knows of a value. For ARM64, clang 14 makes a comparison with a known 0
// into a minimum or a maximum instruction, which gives the other answer for -0.
static inline double scalar_opaque(double value)
{
#ifdef __aarch64__
    __asm__("" : "+w"(value));
#endif
    return value;
}

// Left to itself, gcc often makes these a branch, which in a battle is taken at random. The
// two-lane instructions mean exactly the same; gcc 12 folds the one-lane ones wrongly for NaN and
// -0.
static inline double scalar_min(double a, double b)
{
#ifdef __SSE2__
    return _mm_cvtsd_f64(_mm_min_pd(_mm_set1_pd(a), _mm_set1_pd(b)));
#else
    return scalar_opaque(a) < scalar_opaque(b) ? a : b;
#endif
}

static inline double scalar_max(double a, double b)
{
#ifdef __SSE2__
    return _mm_cvtsd_f64(_mm_max_pd(_mm_set1_pd(a), _mm_set1_pd(b)));
#else
    return scalar_opaque(a) > scalar_opaque(b) ? a : b;
#endif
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

static inline bool scalar_is_share(double value)
{
    return value >= 0 && value <= 1;
}

// Moves `value` towards `goal` by at most `step`.
static inline double scalar_approach(double value, double goal, double step)
{
    return scalar_clamp(goal, value - step, value + step);
}

// The nearest integer within the bounds; an out-of-range cast would differ between processors.
static inline int32_t scalar_round(double value, int32_t low, int32_t high)
{
    double raised = scalar_clamp(value, low, high) + 0.5;
    int32_t whole = (int32_t)raised; // much quicker than floor, which must cope with any size
    return whole - (raised < whole);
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

// For sorting and searching.
static inline int u32_compare(uint32_t a, uint32_t b)
{
    return (a > b) - (a < b);
}
