#include "collision/body.h"

#define STRIDE_ANGLE 0.25 // radians; the midpoint iteration converges quickly below this
#define MOST_STRIDES 256
#define MOST_ITERATIONS 24
#define CONVERGED 1e-28 // squared change, as a share of the squared spin

void body_apply_impulse(Body *body, const Compound *compound, DVec3 impulse, DVec3 world_point)
{
    DVec3 moment = dvec3_cross(dvec3_sub(world_point, body->position), impulse);
    body->velocity = dvec3_add_scaled(body->velocity, impulse, 1 / compound->mass);
    body->spin = dvec3_add(body->spin, body_spin_from(body, compound, moment));
}

DVec3 body_spin_from(const Body *body, const Compound *compound, DVec3 angular_impulse)
{
    DVec3 local = quat_unrotate(body->orientation, angular_impulse);
    return quat_rotate(body->orientation, dmat3_apply(&compound->inverse_inertia, local));
}

DVec3 body_angular_momentum(const Body *body, const Compound *compound)
{
    DVec3 local = quat_unrotate(body->orientation, body->spin);
    return quat_rotate(body->orientation, dmat3_apply(&compound->inertia, local));
}

double body_energy(const Body *body, const Compound *compound)
{
    double travel = compound->mass * dvec3_length_squared(body->velocity);
    return (travel + dvec3_dot(body->spin, body_angular_momentum(body, compound))) / 2;
}

// No coupling in Euler's equations exceeds 1. So the rate of spin grows at less than 0.2 of its
// square, never beyond the root of 2 times its start, and its axis moves at less than 0.6 of that
// square.
SpinBounds body_spin_bounds(const Body *body, double seconds)
{
    double rate = dvec3_length(body->spin);
    rate *= scalar_min(1 + 0.4 * rate * seconds, 1.42);
    return (SpinBounds){rate, (1 + 0.6) * rate * rate};
}

// One step of the implicit midpoint rule on Euler's equations, with `spin` in principal axes. With
// the matching Cayley rotation it keeps both energy and angular momentum, to rounding.
static Quat tumble(Quat orientation, DVec3 *spin, const PrincipalAxes *principal, double seconds)
{
    // A Cayley rotation turns by 2 atan(x) where 2 x was asked for, so ask for tan(x).
    double spin_squared = dvec3_length_squared(*spin);
    double x2 = spin_squared * seconds * seconds / 4;
    double stretch = 1 + x2 * (1.0 / 3 + x2 * (2.0 / 15 + x2 * (17.0 / 315 + x2 * (62.0 / 2835))));
    double half_step = seconds / 2 * stretch;

    DVec3 rate = dvec3_scale(principal->coupling, half_step);
    DVec3 middle = *spin;
    for (int i = 0; i < MOST_ITERATIONS; i++) {
        DVec3 before = middle;
        middle.x = spin->x + rate.x * middle.y * middle.z;
        middle.y = spin->y + rate.y * middle.z * middle.x;
        middle.z = spin->z + rate.z * middle.x * middle.y;
        if (dvec3_distance_squared(middle, before) <= CONVERGED * spin_squared) {
            break;
        }
    }
    *spin = dvec3_sub(dvec3_scale(middle, 2), *spin);
    DVec3 axis = dmat3_apply_transposed(&principal->axes, dvec3_scale(middle, half_step));
    return quat_normalise(quat_multiply(orientation, (Quat){axis.x, axis.y, axis.z, 1}));
}

// Turning about the angular momentum keeps it and the energy, however large the angle.
static Quat precess(Quat orientation, DVec3 spin, const PrincipalAxes *principal, double seconds)
{
    DVec3 axis = dvec3_direction(dvec3_multiply(spin, principal->moments), DVEC3_UP);
    DVec3 turn = dvec3_scale(axis, dvec3_dot(spin, axis) * seconds);
    Quat rotation = quat_from_rotation_vector(dmat3_apply_transposed(&principal->axes, turn));
    return quat_normalise(quat_multiply(orientation, rotation));
}

static bool needs_stride(DVec3 spin, double seconds)
{
    return dvec3_length_squared(spin) * seconds * seconds > STRIDE_ANGLE * STRIDE_ANGLE;
}

static DVec3 principal_spin(const Body *body, const PrincipalAxes *principal)
{
    return dmat3_apply(&principal->axes, quat_unrotate(body->orientation, body->spin));
}

static void set_principal_spin(Body *body, const PrincipalAxes *principal, DVec3 spin)
{
    body->spin = quat_rotate(body->orientation, dmat3_apply_transposed(&principal->axes, spin));
}

double body_advance_strides(Body *body, const Compound *compound, double seconds)
{
    if (!needs_stride(body->spin, seconds)) {
        return 0;
    }
    DVec3 spin = principal_spin(body, &compound->principal);
    double taken = 0;
    for (int i = 0; i < MOST_STRIDES && needs_stride(spin, seconds - taken); i++) {
        double stride = (seconds < 0 ? -STRIDE_ANGLE : STRIDE_ANGLE) / dvec3_length(spin);
        body->orientation = tumble(body->orientation, &spin, &compound->principal, stride);
        taken += stride;
    }
    set_principal_spin(body, &compound->principal, spin);
    body->position = dvec3_add_scaled(body->position, body->velocity, taken);
    return taken;
}

// Whole strides come first and the remainder last, so the pose is continuous in `seconds`.
void body_advance(Body *body, const Compound *compound, double seconds)
{
    seconds -= body_advance_strides(body, compound, seconds);
    body->position = dvec3_add_scaled(body->position, body->velocity, seconds);
    if (dvec3_length_squared(body->spin) == 0 || seconds == 0) {
        return;
    }
    const PrincipalAxes *principal = &compound->principal;
    DVec3 spin = principal_spin(body, principal);
    body->orientation = needs_stride(spin, seconds * (1 - 1e-9))
                            ? precess(body->orientation, spin, principal, seconds)
                            : tumble(body->orientation, &spin, principal, seconds);
    set_principal_spin(body, principal, spin);
}
