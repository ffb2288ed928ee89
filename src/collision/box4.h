// Boxes in the compiler's four-lane vectors, which it maps to SSE2, to NEON or to plain code. Each
// lane gets ordinary float arithmetic, and there are no branches to mispredict. Lanes 0 to 2 are
// the axes, and lane 3 repeats one of them or is ignored.
#pragma once

#include <stdint.h>
#include <string.h>

#include "collision/aabb.h"
#include "core/dvec3.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

typedef float Float4 __attribute__((vector_size(16)));
typedef int32_t Int4 __attribute__((vector_size(16)));

typedef struct Box4 {
    Float4 min;
    Float4 max;
} Box4;

static inline Float4 float4_all(float value)
{
    return (Float4){value, value, value, value};
}

static inline Float4 float4_of(DVec3 v)
{
    return (Float4){(float)v.x, (float)v.y, (float)v.z};
}

// Both give `b` where either is NaN.
static inline Float4 float4_min(Float4 a, Float4 b)
{
#ifdef __SSE2__
    return _mm_min_ps(a, b);
#else
    return (Float4)(((a < b) & (Int4)a) | (~(a < b) & (Int4)b));
#endif
}

static inline Float4 float4_max(Float4 a, Float4 b)
{
#ifdef __SSE2__
    return _mm_max_ps(a, b);
#else
    return (Float4)(((a > b) & (Int4)a) | (~(a > b) & (Int4)b));
#endif
}

// NaN becomes `low`.
static inline Float4 float4_clamp(Float4 value, float low, float high)
{
    return float4_min(float4_max(value, float4_all(low)), float4_all(high));
}

// The largest of the three axes, in every lane.
static inline Float4 float4_largest(Float4 v)
{
    return float4_max(float4_max(float4_all(v[0]), float4_all(v[1])), float4_all(v[2]));
}

// 1 if a comparison held on all three axes, else 0.
static inline uint32_t int4_all(Int4 held)
{
#ifdef __SSE2__
    return (_mm_movemask_ps((Float4)held) & 7) == 7;
#else
    return (uint32_t)(held[0] & held[1] & held[2] & 1);
#endif
}

static inline Box4 box4_load(const Aabb *box)
{
    Float4 first;
    Float4 last;
    memcpy(&first, box, sizeof first);
    memcpy(&last, (const char *)(box + 1) - sizeof last, sizeof last);
    return (Box4){first, __builtin_shufflevector(last, last, 1, 2, 3, 3)};
}

static inline Aabb box4_to_aabb(Box4 box)
{
    return (Aabb){{box.min[0], box.min[1], box.min[2]}, {box.max[0], box.max[1], box.max[2]}};
}

static inline uint32_t box4_overlaps(Box4 a, Box4 b)
{
    return int4_all((a.min <= b.max) & (b.min <= a.max));
}

static inline uint32_t box4_contains(Box4 outer, Box4 inner)
{
    return int4_all((outer.min <= inner.min) & (inner.max <= outer.max));
}
