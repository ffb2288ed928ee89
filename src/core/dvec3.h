// Vectors in double precision, for positions, velocities and impulses, and their conversion to and
// from cglm's vec3s, which holds geometry relative to one body or to the camera.
//
// The axes are right-handed: +X right, +Y up, -Z forward.
#pragma once

#include <cglm/types-struct.h>
#include <stdbool.h>

#include "core/scalar.h"
#include "core/trig.h"

typedef struct DVec3 {
    double x;
    double y;
    double z;
} DVec3;

#define DVEC3_ZERO ((DVec3){0, 0, 0})
#define DVEC3_RIGHT ((DVec3){1, 0, 0})
#define DVEC3_UP ((DVec3){0, 1, 0})
#define DVEC3_FORWARD ((DVec3){0, 0, -1})

static inline DVec3 dvec3(double x, double y, double z)
{
    return (DVec3){x, y, z};
}

static inline DVec3 dvec3_from_float(vec3s v)
{
    return dvec3((double)v.x, (double)v.y, (double)v.z);
}

static inline vec3s dvec3_to_float(DVec3 v)
{
    return (vec3s){{(float)v.x, (float)v.y, (float)v.z}};
}

static inline DVec3 dvec3_add(DVec3 a, DVec3 b)
{
    return dvec3(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline DVec3 dvec3_sub(DVec3 a, DVec3 b)
{
    return dvec3(a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline DVec3 dvec3_scale(DVec3 v, double factor)
{
    return dvec3(v.x * factor, v.y * factor, v.z * factor);
}

static inline DVec3 dvec3_negate(DVec3 v)
{
    return dvec3(-v.x, -v.y, -v.z);
}

// a + b * factor
static inline DVec3 dvec3_add_scaled(DVec3 a, DVec3 b, double factor)
{
    return dvec3_add(a, dvec3_scale(b, factor));
}

// These four work on each axis separately.
static inline DVec3 dvec3_multiply(DVec3 a, DVec3 b)
{
    return dvec3(a.x * b.x, a.y * b.y, a.z * b.z);
}

static inline DVec3 dvec3_min(DVec3 a, DVec3 b)
{
    return dvec3(scalar_min(a.x, b.x), scalar_min(a.y, b.y), scalar_min(a.z, b.z));
}

static inline DVec3 dvec3_max(DVec3 a, DVec3 b)
{
    return dvec3(scalar_max(a.x, b.x), scalar_max(a.y, b.y), scalar_max(a.z, b.z));
}

static inline DVec3 dvec3_abs(DVec3 v)
{
    return dvec3(fabs(v.x), fabs(v.y), fabs(v.z));
}

static inline DVec3 dvec3_lerp(DVec3 from, DVec3 to, double share)
{
    return dvec3_add_scaled(from, dvec3_sub(to, from), share);
}

static inline double dvec3_dot(DVec3 a, DVec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline DVec3 dvec3_cross(DVec3 a, DVec3 b)
{
    return dvec3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

static inline double dvec3_length_squared(DVec3 v)
{
    return dvec3_dot(v, v);
}

static inline double dvec3_length(DVec3 v)
{
    return sqrt(dvec3_dot(v, v));
}

static inline double dvec3_distance_squared(DVec3 a, DVec3 b)
{
    return dvec3_length_squared(dvec3_sub(a, b));
}

static inline double dvec3_distance(DVec3 a, DVec3 b)
{
    return dvec3_length(dvec3_sub(a, b));
}

// The unit vector along `v`, or `fallback` if `v` is too short to have a direction.
static inline DVec3 dvec3_direction(DVec3 v, DVec3 fallback)
{
    double length = dvec3_length(v);
    return length > 1e-12 ? dvec3_scale(v, 1 / length) : fallback;
}

static inline DVec3 dvec3_limit(DVec3 v, double longest)
{
    double squared = dvec3_length_squared(v);
    return squared > longest * longest ? dvec3_scale(v, longest / sqrt(squared)) : v;
}

// The part of `v` at right angles to a unit vector.
static inline DVec3 dvec3_reject(DVec3 v, DVec3 unit)
{
    return dvec3_add_scaled(v, unit, -dvec3_dot(v, unit));
}

// Some unit vector at right angles to a unit vector.
static inline DVec3 dvec3_perpendicular(DVec3 unit)
{
    DVec3 other = fabs(unit.y) < 0.7 ? DVEC3_UP : DVEC3_RIGHT;
    return dvec3_direction(dvec3_cross(unit, other), DVEC3_RIGHT);
}

// In radians, from 0 to PI. The vectors may have any length.
static inline double dvec3_angle(DVec3 a, DVec3 b)
{
    return trig_atan2(dvec3_length(dvec3_cross(a, b)), dvec3_dot(a, b));
}

// Whether dvec3_angle is at most `limit`, which is not negative. An angle lies between its sine and
// its tangent, which nearly always settles that without the arctangent.
static inline bool dvec3_angle_within(DVec3 a, DVec3 b, double limit)
{
    static const double slack = 1e-9; // far more than the rounding of either way
    double across = dvec3_length_squared(dvec3_cross(a, b));
    double along = dvec3_dot(a, b);
    if (across > limit * limit * (across + along * along) * (1 + slack)) {
        return false;
    }
    if (across < limit * limit * along * fabs(along) * (1 - slack)) {
        return true;
    }
    return dvec3_angle(a, b) <= limit;
}

// A total order, by x, then y, then z, for breaking ties.
static inline bool dvec3_precedes(DVec3 a, DVec3 b)
{
    return a.x != b.x ? a.x < b.x : a.y != b.y ? a.y < b.y : a.z < b.z;
}

static inline bool dvec3_is_finite(DVec3 v)
{
    return isfinite(v.x) && isfinite(v.y) && isfinite(v.z);
}
