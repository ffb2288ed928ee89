#include "collision/contacts/time_of_impact.h"

#include "collision/contacts/manifold.h"

#define SINK_SLOPS 0.5     // how much deeper than they are, touching parts may go in one advance
#define EXACT_SLOPS 0.1    // how near a blow is followed before it is reported
#define SINK_SHARE 0.05    // the same for parts that overlap deeply, as a share of the depth
#define AXIS_SWING 0.5     // radians that an axis may turn in one advance
#define AXIS_STRETCH 1.12  // how long a unit axis gets when it swings so far along its tangent
#define FASTEST_SWING 8.0  // as a multiple of the bodies' spin; near-parallel edges would ask more
#define MOST_ADVANCES 1000 // for one pair of parts
#define HORIZON_TURN 0.3   // radians
#define LEAST_HORIZON (1.0 / 512) // as a share of the step
#define MOST_REFINEMENTS 16

typedef struct Search {
    const Sweep *sweeps;
    TimeWindow window;
    BodyPair start;
    double seconds; // after `lookout.from`, in which a contact would be the first
    TimeOfImpact forecast;
} Search;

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

static Body course_at(const Sweep *sweep, double time)
{
    Body body = *sweep->body;
    body_advance(&body, sweep->compound, time - sweep->time);
    return body;
}

BodyPair time_of_impact_pair(const Sweep sweeps[2], double time)
{
    Body first = course_at(&sweeps[0], time);
    Body second = course_at(&sweeps[1], time);
    return body_pair_of(&first, sweeps[0].compound, &second, sweeps[1].compound);
}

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

// For how long, up to `seconds`, the gap along the axis surely stays open; or, if it has closed,
// surely deepens by no more than a little.
static double safe_seconds(const BodyPair *body_pair, const PlacedSolid placed[2], const Axis *axis,
                           double seconds)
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
    double gap = narrowest_at(sides, 0).value;
    double sink = scalar_max(SINK_SLOPS * body_pair->slop, -SINK_SHARE * gap);
    double least_gap = scalar_min(gap - sink, 0);

    // The bound is concave, so it holds all the way to any time at which it holds.
    for (int i = 0;; i++) {
        Parabola narrowest = narrowest_at(sides, seconds);
        narrowest.value -= least_gap;
        if (parabola_at(narrowest, seconds) >= -sink / 100) {
            return seconds;
        }
        seconds = i < MOST_REFINEMENTS ? parabola_root(narrowest) : seconds / 2;
        if (!(seconds > 0)) {
            return 0;
        }
    }
}

static bool is_closing(const BodyPair *body_pair, const PlacedSolid placed[2],
                       const Separation *separation, double step_seconds)
{
    if (!separation_is_contact(separation, body_pair->slop, body_pair->slop)) {
        return false;
    }
    Manifold manifold;
    manifold_find(&manifold, placed, separation, body_pair->slop, body_pair->slop);
    for (uint32_t i = 0; i < manifold.count; i++) {
        double speed = body_pair_closing_speed(body_pair, manifold.points[i], manifold.normal);
        if (speed * step_seconds > SINK_SLOPS * body_pair->slop) {
            return true;
        }
    }
    return false;
}

static void report_contact(Search *search, double seconds)
{
    search->forecast =
        (TimeOfImpact){search->window.from + seconds, true, search->forecast.advances};
    search->seconds = seconds > 0 ? seconds : -1;
}

static void follow_parts(void *context, const uint32_t parts[2], double apart_for)
{
    Search *search = context;
    const TimeWindow *window = &search->window;
    double seconds = apart_for;
    for (int advances = 0; advances < MOST_ADVANCES; advances++) {
        search->forecast.advances++;
        BodyPair body_pair = seconds == 0
                                 ? search->start
                                 : time_of_impact_pair(search->sweeps, window->from + seconds);
        PlacedSolid placed[2];
        separation_place(placed, &body_pair, parts);
        // Most pairs are dismissed by the first axis that shows any gap.
        Separation separation = separation_find(placed, advances == 0 ? body_pair.slop : HUGE_VAL);
        bool closing = is_closing(&body_pair, placed, &separation, window->until);
        if (seconds == 0 &&
            (closing || (window->any_touch && separation.widest.gap <= body_pair.slop))) {
            break;
        }
        if (closing && separation.widest.gap < EXACT_SLOPS * body_pair.slop) {
            break;
        }
        double left = search->seconds - seconds;
        double safe = safe_seconds(&body_pair, placed, &separation.widest, left);
        if (safe >= left) {
            return;
        }
        seconds += safe;
    }
    report_contact(search, seconds);
}

static bool spheres_meet(const Sweep sweeps[2], TimeWindow window)
{
    const Body *first = sweeps[0].body;
    const Body *second = sweeps[1].body;
    DVec3 offset = dvec3_sub(
        dvec3_add_scaled(second->position, second->velocity, window.from - sweeps[1].time),
        dvec3_add_scaled(first->position, first->velocity, window.from - sweeps[0].time));
    DVec3 velocity = dvec3_sub(second->velocity, first->velocity);
    double closing = -dvec3_dot(offset, velocity);
    if (closing > 0) {
        double nearest_after = closing / dvec3_length_squared(velocity);
        offset = dvec3_add_scaled(offset, velocity,
                                  scalar_min(nearest_after, window.until - window.from));
    }
    double reach = sweeps[0].compound->radius + sweeps[1].compound->radius + GREATEST_SLOP;
    return dvec3_length_squared(offset) <= reach * reach;
}

TimeOfImpact time_of_impact_find(const Sweep sweeps[2], TimeWindow window)
{
    if (!spheres_meet(sweeps, window)) {
        return (TimeOfImpact){.time = NEVER};
    }
    Search search = {
        .sweeps = sweeps,
        .window = window,
        .start = time_of_impact_pair(sweeps, window.from),
        .seconds = scalar_max(window.until - window.from, 0),
        .forecast = {.time = NEVER},
    };
    double rate = sqrt(scalar_max(dvec3_length_squared(sweeps[0].body->spin),
                                  dvec3_length_squared(sweeps[1].body->spin)));
    if (rate * search.seconds > HORIZON_TURN) {
        double horizon = scalar_max(HORIZON_TURN / rate, LEAST_HORIZON * window.until);
        if (horizon < search.seconds) {
            search.seconds = horizon;
            search.forecast.time = window.from + horizon;
        }
    }
    body_pair_visit_parts(&search.start, search.start.slop, &search.seconds, follow_parts, &search);
    return search.forecast;
}
