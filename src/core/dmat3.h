// 3x3 matrices in double precision, for inertia tensors and rotations.
#pragma once

#include "core/dvec3.h"

typedef struct DMat3 {
    DVec3 rows[3];
} DMat3;

static inline DVec3 dmat3_apply(const DMat3 *m, DVec3 v)
{
    return dvec3(dvec3_dot(m->rows[0], v), dvec3_dot(m->rows[1], v), dvec3_dot(m->rows[2], v));
}

// For a rotation, this turns the other way.
static inline DVec3 dmat3_apply_transposed(const DMat3 *m, DVec3 v)
{
    DVec3 sum = dvec3_scale(m->rows[0], v.x);
    sum = dvec3_add_scaled(sum, m->rows[1], v.y);
    return dvec3_add_scaled(sum, m->rows[2], v.z);
}

DMat3 dmat3_transpose(const DMat3 *m);
DMat3 dmat3_multiply(const DMat3 *a, const DMat3 *b);
