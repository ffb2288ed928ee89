// Sums on four directions at once, for tests that rule things out before doubles decide the rest.
#pragma once

#include "collision/box4.h"

static inline Float4 float4_abs(Float4 v)
{
    return (Float4)((Int4)v & INT32_MAX);
}

// The dot products of `v` with four directions, given as their x, y and z.
static inline Float4 float4_project(const Float4 directions[3], DVec3 v)
{
    return directions[0] * (float)v.x + directions[1] * (float)v.y + directions[2] * (float)v.z;
}

// A bit for each lane in which a comparison held.
static inline uint32_t int4_bits(Int4 mask)
{
#ifdef __SSE2__
    return (uint32_t)_mm_movemask_ps((Float4)mask);
#else
    return (uint32_t)((mask[0] & 1) | (mask[1] & 2) | (mask[2] & 4) | (mask[3] & 8));
#endif
}
