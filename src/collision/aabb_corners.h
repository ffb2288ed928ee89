// A box's corners as vectors. They stand apart so that C++ can include aabb.h, which needs no cglm.
#pragma once

#include "collision/aabb.h"
#include "core/dvec3.h"

// Its corners are rounded to the nearest float.
static inline Aabb aabb_between(DVec3 low, DVec3 high)
{
    return (Aabb){{(float)low.x, (float)low.y, (float)low.z},
                  {(float)high.x, (float)high.y, (float)high.z}};
}

static inline DVec3 aabb_low(const Aabb *box)
{
    return dvec3((double)box->min[0], (double)box->min[1], (double)box->min[2]);
}

static inline DVec3 aabb_high(const Aabb *box)
{
    return dvec3((double)box->max[0], (double)box->max[1], (double)box->max[2]);
}
