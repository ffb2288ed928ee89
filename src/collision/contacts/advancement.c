#include "collision/contacts/advancement.h"

#define AXIS_SWING 0.5    // radians that an axis may turn in one advance
#define AXIS_STRETCH 1.12 // how long a unit axis gets when it swings so far along its tangent
#define FASTEST_SWING 8.0 // as a multiple of the bodies' spin; near-parallel edges would ask more
#define MOST_REFINEMENTS 16

// value + slope * time + curve * time^2, where `curve` is never positive.
typedef struct Parabola {
    double value;
    double slope;
    double curve;
} Parabola;

// For each vertex of a solid, a lower bound on how far it stays on its own side along an axis.
typedef struct Clearances {
    Parabola vertices[SHAPE_MAX_POINTS];
    uint32_t count;
} Clearances;

static double parabola_at(Parabola parabola, double time)
{
    return parabola.value + time * (parabola.slope + time * parabola.curve);
}

// The parabola must start above zero and fall below it.
static double parabola_root(Parabola parabola)
{
    double root = sqrt(scalar_square(parabola.slope) - 4 * parabola.curve * parabola.value);
    return parabola.slope <= 0 ? 2 * parabola.value / (root - parabola.slope)
                               : (root + parabola.slope) / (-2 * parabola.curve);
}

static Parabola lowest_at(const Clearances *clearances, double time)
{
    uint32_t lowest = 0;
    double least = HUGE_VAL;
    for (uint32_t i = 0; i < clearances->count; i++) {
        double value = parabola_at(clearances->vertices[i], time);
        lowest = value < least ? i : lowest;
        least = scalar_min(value, least);
    }
    return clearances->vertices[lowest];
}

static Parabola narrowest_at(const Clearances sides[2], double time)
{
    Parabola first = lowest_at(&sides[0], time);
    Parabola second = lowest_at(&sides[1], time);
    return (Parabola){first.value + second.value, first.slope + second.slope,
                      first.curve + second.curve};
}

// How fast the axis moves if it follows the face or the edges that it came from. Any answer is
// safe, but this one lets sliding and rocking solids advance furthest.
static DVec3 axis_swing(const BodyPair *body_pair, const PlacedSolid placed[2], const Axis *axis)
{
    DVec3 spins[2] = {body_pair->bodies[0].spin, body_pair->bodies[1].spin};
    if (axis->kind != AXIS_EDGES) {
        return dvec3_cross(spins[axis->kind == AXIS_SECOND_FACE], axis->normal);
    }
    DVec3 first = placed_edge(&placed[0], axis->features[0]);
    DVec3 second = placed_edge(&placed[1], axis->features[1]);
    DVec3 change = dvec3_add(dvec3_cross(dvec3_cross(spins[0], first), second),
                             dvec3_cross(first, dvec3_cross(spins[1], second)));
    double length = dvec3_dot(dvec3_cross(first, second), axis->normal);
    DVec3 swing = dvec3_scale(dvec3_reject(change, axis->normal), 1 / length);
    return dvec3_limit(swing, FASTEST_SWING * (dvec3_length(spins[0]) + dvec3_length(spins[1])));
}

// The axis at a later time is taken to be `normal + swing * time`.
static void bound_vertices(Clearances *clearances, const PlacedSolid *placed, const Body *body,
                           DVec3 normal, DVec3 swing, double seconds)
{
    double bending = AXIS_STRETCH * body_spin_bounds(body, seconds).acceleration / 2;
    clearances->count = placed->solid->vertex_count;
    for (uint32_t i = 0; i < clearances->count; i++) {
        DVec3 vertex = placed->vertices[i];
        DVec3 velocity = body_velocity_at(body, vertex);
        clearances->vertices[i] = (Parabola){
            .value = dvec3_dot(normal, vertex),
            .slope = dvec3_dot(normal, velocity) + dvec3_dot(swing, vertex),
            .curve = scalar_min(dvec3_dot(swing, velocity), 0) -
                     bending * dvec3_distance(vertex, body->position),
        };
    }
}

double advancement_safe_seconds(const BodyPair *body_pair, const PlacedSolid placed[2],
                                const Axis *axis, GapLimit limit, double seconds)
{
    DVec3 swing = axis_swing(body_pair, placed, axis);
    double swing_rate = dvec3_length(swing);
    if (swing_rate * seconds > AXIS_SWING) {
        seconds = AXIS_SWING / swing_rate;
    }
    Clearances sides[2];
    bound_vertices(&sides[0], &placed[0], &body_pair->bodies[0], dvec3_negate(axis->normal),
                   dvec3_negate(swing), seconds);
    bound_vertices(&sides[1], &placed[1], &body_pair->bodies[1], axis->normal, swing, seconds);
    double least_gap = scalar_min(narrowest_at(sides, 0).value - limit.sink, limit.least);

    // The bound is concave, so it holds all the way to any time at which it holds.
    for (int i = 0;; i++) {
        Parabola narrowest = narrowest_at(sides, seconds);
        narrowest.value -= least_gap;
        if (parabola_at(narrowest, seconds) >= -limit.tolerance) {
            return seconds;
        }
        seconds = i < MOST_REFINEMENTS ? parabola_root(narrowest) : seconds / 2;
        if (!(seconds > 0)) {
            return 0;
        }
    }
}
