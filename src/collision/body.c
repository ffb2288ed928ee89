#include "collision/body.h"

#include <string.h>

#include "core/assert.h"

#define STRIDE_ANGLE 0.25 // radians; the midpoint iteration converges quickly below this
#define STRIDE_SLACK 1e-9 // so that rounding cannot leave a remainder that seems to need one
#define MOST_STRIDES 256
#define MOST_ITERATIONS 24
#define CONVERGED 1e-28 // squared change, as a share of the squared spin

// The change of spin that an angular impulse makes.
static DVec3 spin_from(const Body *body, const Compound *compound, DVec3 angular_impulse)
{
    DVec3 local = quat_unrotate(body->orientation, angular_impulse);
    return quat_rotate(body->orientation, dmat3_apply(&compound->inverse_inertia, local));
}

void body_apply_impulse(Body *body, const Compound *compound, DVec3 impulse, DVec3 world_point)
{
    DVec3 moment = dvec3_cross(dvec3_sub(world_point, body->position), impulse);
    body->velocity = dvec3_add_scaled(body->velocity, impulse, 1 / compound->mass);
    body->spin = dvec3_add(body->spin, spin_from(body, compound, moment));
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

// One step of the implicit midpoint rule on Euler's equations, in principal axes. With the matching
// Cayley rotation it keeps both energy and angular momentum, to rounding.
typedef struct Tumble {
    DVec3 spin;   // at the start
    DVec3 middle; // the best guess so far at the spin halfway through
    DVec3 rate;
    double half_step;
    double tolerance;
} Tumble;

static inline Tumble tumble_begin(DVec3 spin, const PrincipalAxes *principal, double seconds)
{
    // A Cayley rotation turns by 2 atan(x) where 2 x was asked for, so ask for tan(x).
    double spin_squared = dvec3_length_squared(spin);
    double x2 = spin_squared * seconds * seconds / 4;
    double stretch = 1 + x2 * (1.0 / 3 + x2 * (2.0 / 15 + x2 * (17.0 / 315 + x2 * (62.0 / 2835))));
    double half_step = seconds / 2 * stretch;
    return (Tumble){spin, spin, dvec3_scale(principal->coupling, half_step), half_step,
                    CONVERGED * spin_squared};
}

// Returns whether the guess is now good enough.
static inline bool tumble_refine(Tumble *tumble)
{
    DVec3 before = tumble->middle;
    DVec3 *middle = &tumble->middle;
    middle->x = tumble->spin.x + tumble->rate.x * middle->y * middle->z;
    middle->y = tumble->spin.y + tumble->rate.y * middle->z * middle->x;
    middle->z = tumble->spin.z + tumble->rate.z * middle->x * middle->y;
    return dvec3_distance_squared(*middle, before) <= tumble->tolerance;
}

// Turns the orientation, and returns the spin at the end.
static inline DVec3 tumble_end(const Tumble *tumble, const PrincipalAxes *principal,
                               Quat *orientation)
{
    DVec3 axis =
        dmat3_apply_transposed(&principal->axes, dvec3_scale(tumble->middle, tumble->half_step));
    *orientation = quat_normalise(quat_multiply(*orientation, (Quat){axis.x, axis.y, axis.z, 1}));
    return dvec3_sub(dvec3_scale(tumble->middle, 2), tumble->spin);
}

static DVec3 tumble_for(Quat *orientation, DVec3 spin, const PrincipalAxes *principal,
                        double seconds)
{
    Tumble tumble = tumble_begin(spin, principal, seconds);
    for (int i = 0; i < MOST_ITERATIONS; i++) {
        if (tumble_refine(&tumble)) {
            break;
        }
    }
    return tumble_end(&tumble, principal, orientation);
}

// Turning about the angular momentum keeps it and the energy, however large the angle.
static Quat precess(Quat orientation, DVec3 spin, const PrincipalAxes *principal, double seconds)
{
    DVec3 axis = dvec3_direction(dvec3_multiply(spin, principal->moments), DVEC3_UP);
    DVec3 turn = dvec3_scale(axis, dvec3_dot(spin, axis) * seconds);
    Quat rotation = quat_from_rotation_vector(dmat3_apply_transposed(&principal->axes, turn));
    return quat_normalise(quat_multiply(orientation, rotation));
}

static bool is_still(const Body *body, double seconds)
{
    return dvec3_length_squared(body->spin) == 0 || seconds == 0;
}

static bool needs_stride(DVec3 spin, double seconds)
{
    return dvec3_length_squared(spin) * seconds * seconds > STRIDE_ANGLE * STRIDE_ANGLE;
}

static inline DVec3 principal_spin(const Body *body, const PrincipalAxes *principal)
{
    return dmat3_apply(&principal->axes, quat_unrotate(body->orientation, body->spin));
}

static inline void set_principal_spin(Body *body, const PrincipalAxes *principal, DVec3 spin)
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
        spin = tumble_for(&body->orientation, spin, &compound->principal, stride);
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
    if (is_still(body, seconds)) {
        return;
    }
    const PrincipalAxes *principal = &compound->principal;
    DVec3 spin = principal_spin(body, principal);
    if (needs_stride(spin, seconds * (1 - STRIDE_SLACK))) {
        body->orientation = precess(body->orientation, spin, principal, seconds);
    } else {
        spin = tumble_for(&body->orientation, spin, principal, seconds);
    }
    set_principal_spin(body, principal, spin);
}

static void refine_all(Tumble *tumbles, const uint32_t *places, uint32_t count)
{
    uint32_t rough[BODY_BATCH_SIZE];
    memcpy(rough, places, count * sizeof *places);
    for (int round = 0; round < MOST_ITERATIONS && count > 0; round++) {
        uint32_t kept = 0;
        for (uint32_t i = 0; i < count; i++) {
            uint32_t place = rough[i];
            rough[kept] = place;
            kept += !tumble_refine(&tumbles[place]);
        }
        count = kept;
    }
}

// Each stage is a long chain of dependent sums. Done for all the bodies before the next begins, the
// chains overlap, and the whole takes half the time.
void body_advance_batch(const Coasting *batch, uint32_t count)
{
    ASSERT(count <= BODY_BATCH_SIZE);
    Tumble tumbles[BODY_BATCH_SIZE];
    uint32_t turning[BODY_BATCH_SIZE];
    uint32_t turning_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        Body *body = batch[i].body;
        const PrincipalAxes *principal = &batch[i].compound->principal;
        double seconds = batch[i].seconds;
        if (is_still(body, seconds) || needs_stride(body->spin, seconds)) {
            body_advance(body, batch[i].compound, seconds);
            continue;
        }
        body->position = dvec3_add_scaled(body->position, body->velocity, seconds);
        tumbles[i] = tumble_begin(principal_spin(body, principal), principal, seconds);
        turning[turning_count++] = i;
    }
    refine_all(tumbles, turning, turning_count);
    for (uint32_t i = 0; i < turning_count; i++) {
        const Coasting *coasting = &batch[turning[i]];
        Tumble *tumble = &tumbles[turning[i]];
        tumble->spin =
            tumble_end(tumble, &coasting->compound->principal, &coasting->body->orientation);
    }
    for (uint32_t i = 0; i < turning_count; i++) {
        const Coasting *coasting = &batch[turning[i]];
        set_principal_spin(coasting->body, &coasting->compound->principal,
                           tumbles[turning[i]].spin);
    }
}
