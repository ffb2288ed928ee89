// Rotations as unit quaternions in double precision. cglm's own give different bits on different
// processors, so the simulation uses these. An orientation turns a body's axes into the world's.
#pragma once

#include "core/dmat3.h"
#include "core/dvec3.h"

typedef struct Quat {
    double x;
    double y;
    double z;
    double w;
} Quat;

#define QUAT_IDENTITY ((Quat){0, 0, 0, 1})

static inline double quat_dot(Quat a, Quat b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w;
}

static inline Quat quat_inverse(Quat q)
{
    return (Quat){-q.x, -q.y, -q.z, q.w};
}

static inline DVec3 quat_rotate(Quat q, DVec3 v)
{
    DVec3 axis = {q.x, q.y, q.z};
    DVec3 twice_cross = dvec3_scale(dvec3_cross(axis, v), 2);
    return dvec3_add(dvec3_add_scaled(v, twice_cross, q.w), dvec3_cross(axis, twice_cross));
}

static inline DVec3 quat_unrotate(Quat q, DVec3 v)
{
    return quat_rotate(quat_inverse(q), v);
}

// Turns by `second` after `first`.
static inline Quat quat_multiply(Quat second, Quat first)
{
    return (Quat){
        second.w * first.x + second.x * first.w + second.y * first.z - second.z * first.y,
        second.w * first.y - second.x * first.z + second.y * first.w + second.z * first.x,
        second.w * first.z + second.x * first.y - second.y * first.x + second.z * first.w,
        second.w * first.w - second.x * first.x - second.y * first.y - second.z * first.z,
    };
}

// A zero quaternion becomes the identity.
static inline Quat quat_normalise(Quat q)
{
    double length = sqrt(quat_dot(q, q));
    if (!(length > 1e-12)) {
        return QUAT_IDENTITY;
    }
    double factor = 1 / length;
    return (Quat){q.x * factor, q.y * factor, q.z * factor, q.w * factor};
}

// Turns about the vector by its length in radians.
Quat quat_from_rotation_vector(DVec3 rotation);

// The orientation whose nose is along `forward` and whose top is as near to `up` as it can be.
Quat quat_facing(DVec3 forward, DVec3 up);

// Blends the short way round.
Quat quat_nlerp(Quat from, Quat to, double share);

DMat3 quat_to_matrix(Quat q);
