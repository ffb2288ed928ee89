// The motion of one rigid body, as plain state. All but `centre` is in the world's axes.
#pragma once

#include "collision/shapes/compound.h"
#include "core/quat.h"

typedef struct Body {
    DVec3 position; // of the centre of mass, in metres
    DVec3 velocity;
    Quat orientation;
    DVec3 spin; // angular velocity, in radians a second
    // Where the centre of mass is in the compound's axes: zero, unless parts have come off.
    DVec3 centre;
} Body;

static inline DVec3 body_to_world(const Body *body, DVec3 local_point)
{
    return dvec3_add(body->position,
                     quat_rotate(body->orientation, dvec3_sub(local_point, body->centre)));
}

static inline DVec3 body_to_local(const Body *body, DVec3 world_point)
{
    return dvec3_add(quat_unrotate(body->orientation, dvec3_sub(world_point, body->position)),
                     body->centre);
}

static inline DVec3 body_forward(const Body *body)
{
    return quat_rotate(body->orientation, DVEC3_FORWARD);
}

static inline DVec3 body_velocity_at(const Body *body, DVec3 world_point)
{
    DVec3 arm = dvec3_sub(world_point, body->position);
    return dvec3_add(body->velocity, dvec3_cross(body->spin, arm));
}

// The same motion about another centre of mass, in the compound's axes. No point moves or changes
// its velocity, so the pieces of a body keep its momentum and its angular momentum between them.
static inline Body body_recentred(const Body *body, DVec3 centre)
{
    DVec3 position = body_to_world(body, centre);
    return (Body){position, body_velocity_at(body, position), body->orientation, body->spin,
                  centre};
}

// The impulse is in newton-seconds.
void body_apply_impulse(Body *body, const Compound *compound, DVec3 impulse, DVec3 world_point);

// About the centre of mass.
DVec3 body_angular_momentum(const Body *body, const Compound *compound);

// Kinetic energy of travel and spin, in joules.
double body_energy(const Body *body, const Compound *compound);

// Bounds on a free body over the coming `seconds`: its rate of spin, and the acceleration of its
// points for each metre that they are from the centre of mass.
typedef struct SpinBounds {
    double rate;
    double acceleration;
} SpinBounds;

SpinBounds body_spin_bounds(const Body *body, double seconds);

// Coasts with no force or torque, keeping angular momentum and energy. With no spin, the
// orientation keeps its exact bits.
void body_advance(Body *body, const Compound *compound, double seconds);

enum {
    BODY_BATCH_SIZE = 32
};

typedef struct Coasting {
    Body *body;
    const Compound *compound;
    double seconds;
} Coasting;

// The same as body_advance for each, to the bit.
void body_advance_batch(const Coasting *batch, uint32_t count);

// A fast tumble is followed in strides. This takes as many whole ones as fit in `seconds`, and
// returns the time that they took. Coasting on from there follows the very same path.
double body_advance_strides(Body *body, const Compound *compound, double seconds);
