// Axis-aligned boxes. Two boxes that only touch count as overlapping.
#pragma once

#include <stdbool.h>

typedef struct Aabb {
    float min[3];
    float max[3];
} Aabb;

static inline double aabb_size(const Aabb *box, int axis)
{
    return (double)(box->max[axis] - box->min[axis]);
}

static inline bool aabb_overlaps(const Aabb *a, const Aabb *b)
{
    return a->min[0] <= b->max[0] && b->min[0] <= a->max[0] && a->min[1] <= b->max[1] &&
           b->min[1] <= a->max[1] && a->min[2] <= b->max[2] && b->min[2] <= a->max[2];
}

static inline bool aabb_contains(const Aabb *outer, const Aabb *inner)
{
    return outer->min[0] <= inner->min[0] && inner->max[0] <= outer->max[0] &&
           outer->min[1] <= inner->min[1] && inner->max[1] <= outer->max[1] &&
           outer->min[2] <= inner->min[2] && inner->max[2] <= outer->max[2];
}
