#include "collision/contacts/speculative.h"

#include "collision/contacts/advancement.h"
#include "collision/contacts/manifold.h"
#include "collision/contacts/penetration.h"

#define GREATEST_SHALLOW 0.05 // metres; small bodies have a lesser shallow depth

// These are multiples of the pair's shallow depth.
#define SOFT_DEPTH 2.5     // parts never sink further than this
#define EMBEDDED_DEPTH 3.0 // parts that start deeper were placed so
#define NEAR_GAP 2.0       // parts that start nearer all but touch
#define WIDE_GAP 4.0       // an axis that shows this much will do for a later advance

#define SINK_SHARE 0.5  // of what is left of the soft depth, which one sweep may use
#define STALL_SHARE 0.5 // of that; parts that have sunk so far and are still closing have hit
#define TOLERANCE 1e-6  // metres
#define MOST_ADVANCES 4 // for one pair of parts in one horizon
#define MOST_HORIZONS 4

typedef struct Search {
    Speculation *result;
    const Sweep *sweeps;
    SpeculationGoal goal;
    double shallow;   // the pair's shallow depth
    double opened;    // when the window began
    double from;      // when this horizon begins
    BodyPair horizon; // the pair at that time
    double seconds;   // after `from`, for which all the parts seen so far are safe
    bool cut_short;
    uint32_t hit_parts[2];
} Search;

// The radius of the largest ball about a solid's centre that fits in it.
static double inner_radius(const Solid *solid)
{
    DVec3 centre = dvec3_from_float(solid->centre);
    double radius = HUGE_VAL;
    for (uint32_t i = 0; i < solid->face_count; i++) {
        const Face *face = &solid->faces[i];
        radius = scalar_min(radius, (double)face->distance -
                                        dvec3_dot(dvec3_from_float(face->normal), centre));
    }
    return radius;
}

// Thin parts may sink less, so that the shortest way out is always the way that they came in.
static double soft_depth(const Search *search, const PlacedSolid placed[2])
{
    double thickness = inner_radius(placed[0].solid) + inner_radius(placed[1].solid);
    return scalar_min(SOFT_DEPTH * search->shallow, thickness / 2);
}

// Chooses the deepest corner, the one furthest from it, and the furthest to each side of those.
static uint32_t choose_corners(const Manifold *manifold, uint32_t chosen[4])
{
    uint32_t best[4] = {0};
    for (uint32_t i = 1; i < manifold->count; i++) {
        best[0] = manifold->gaps[i] < manifold->gaps[best[0]] ? i : best[0];
    }
    DVec3 origin = manifold->points[best[0]];
    for (uint32_t i = 1; i < manifold->count; i++) {
        if (dvec3_distance_squared(manifold->points[i], origin) >
            dvec3_distance_squared(manifold->points[best[1]], origin)) {
            best[1] = i;
        }
    }
    DVec3 across = dvec3_cross(manifold->normal, dvec3_sub(manifold->points[best[1]], origin));
    best[2] = best[3] = best[0];
    for (uint32_t i = 0; i < manifold->count; i++) {
        double side = dvec3_dot(manifold->points[i], across);
        best[2] = side > dvec3_dot(manifold->points[best[2]], across) ? i : best[2];
        best[3] = side < dvec3_dot(manifold->points[best[3]], across) ? i : best[3];
    }
    uint32_t count = 1;
    chosen[0] = best[0];
    for (int i = 1; i < 4; i++) {
        if (best[i] != best[0] && (i == 1 || best[i] != best[1])) {
            chosen[count++] = best[i];
        }
    }
    return count;
}

// A patch that is found `seconds` into the window is carried back to its start with the lighter
// body, and given the gap that the present closing speed would use up by then.
static void add_patch(Search *search, const uint32_t parts[2], const PlacedSolid placed[2],
                      const Separation *separation, double seconds)
{
    Speculation *result = search->result;
    const BodyPair *start = &result->start;
    Manifold manifold;
    manifold_find(&manifold, placed, separation, start->slop,
                  scalar_max(separation->widest.gap, 0) + NEAR_GAP * search->shallow);
    double share =
        start->compounds[0]->mass / (start->compounds[0]->mass + start->compounds[1]->mass);
    uint32_t corners[4];
    uint32_t count = choose_corners(&manifold, corners);
    for (uint32_t i = 0; i < count && result->count < SPECULATION_MAX_POINTS; i++) {
        DVec3 position = dvec3_add_scaled(manifold.points[corners[i]], start->bodies[1].velocity,
                                          -share * seconds);
        double closing = body_pair_closing_speed(start, position, manifold.normal);
        result->points[result->count++] =
            (SpeculativePoint){{parts[0], parts[1]},
                               position,
                               manifold.normal,
                               manifold.gaps[corners[i]] + closing * seconds};
    }
}

// Deals with parts that are embedded or all but touch as the window opens. True if embedded.
static bool take_as_they_stand(Search *search, const uint32_t parts[2], const PlacedSolid placed[2],
                               const Separation *separation)
{
    Speculation *result = search->result;
    const Axis *axis = &separation->widest;
    if (axis->gap < -EMBEDDED_DEPTH * search->shallow) {
        result->embedded = true;
        result->points[0] =
            (SpeculativePoint){{parts[0], parts[1]}, DVEC3_ZERO, axis->normal, axis->gap};
        result->count = search->goal == SPECULATE_ALL_CONTACTS;
        search->seconds = -1;
        return true;
    }
    // The last points are kept for the first hit, so that parts which find no room still get a
    // turn.
    if (search->goal == SPECULATE_ALL_CONTACTS && result->count <= SPECULATION_MAX_POINTS - 8 &&
        separation_is_contact(separation, result->start.slop, NEAR_GAP * search->shallow)) {
        add_patch(search, parts, placed, separation, 0);
    }
    return false;
}

static void follow_parts(void *context, const uint32_t parts[2], double apart_for)
{
    Search *search = context;
    double seconds = apart_for;
    bool gathers = search->goal == SPECULATE_ALL_CONTACTS && apart_for == 0;
    double enough = gathers ? NEAR_GAP * search->shallow : 0;
    GapLimit limit = {.tolerance = TOLERANCE};
    double stall_gap = 0;
    for (int advance = 0; advance < MOST_ADVANCES; advance++) {
        search->result->advances++;
        BodyPair body_pair = seconds == 0
                                 ? search->horizon
                                 : time_of_impact_pair(search->sweeps, search->from + seconds);
        PlacedSolid placed[2];
        separation_place(placed, &body_pair, parts);
        Separation separation =
            separation_find(placed, advance == 0 ? enough : WIDE_GAP * search->shallow);
        double gap = separation.widest.gap;
        if (advance == 0) {
            if (search->from + seconds == search->opened &&
                take_as_they_stand(search, parts, placed, &separation)) {
                return;
            }
            double depth = scalar_max(-gap, 0);
            double sink = SINK_SHARE * scalar_max(soft_depth(search, placed) - depth, 0);
            limit.least = -depth - sink;
            stall_gap = -depth - STALL_SHARE * sink;
        }
        double left = search->seconds - seconds;
        double safe = advancement_safe_seconds(&body_pair, placed, &separation.widest, limit, left);
        if (safe >= left) {
            return;
        }
        if (safe == 0 || (advance > 0 && gap < stall_gap)) {
            break;
        }
        seconds += safe;
    }
    search->seconds = seconds;
    search->cut_short = true;
    search->hit_parts[0] = parts[0];
    search->hit_parts[1] = parts[1];
}

// A search that only ran out of advances has no hit.
static void add_first_hit(Search *search)
{
    double time = search->result->safe_until;
    BodyPair body_pair = time_of_impact_pair(search->sweeps, time);
    PlacedSolid placed[2];
    separation_place(placed, &body_pair, search->hit_parts);
    Separation separation = separation_find(placed, search->shallow);
    if (separation.widest.gap <= search->shallow) {
        add_patch(search, search->hit_parts, placed, &separation, time - search->opened);
    }
}

void speculative_sweep(Speculation *speculation, const Sweep sweeps[2], TimeWindow window,
                       SpeculationGoal goal)
{
    speculation->safe_until = NEVER;
    speculation->embedded = false;
    speculation->count = 0;
    speculation->advances = 0;
    if (!time_of_impact_spheres_meet(sweeps, window, GREATEST_SLOP)) {
        return;
    }
    speculation->advances = 1;
    speculation->start = time_of_impact_pair(sweeps, window.from);
    Search search = {
        .result = speculation,
        .sweeps = sweeps,
        .goal = goal,
        .shallow = scalar_min(penetration_shallow_depth(&speculation->start), GREATEST_SHALLOW),
        .opened = window.from,
        .from = window.from,
        .horizon = speculation->start};
    double range = goal == SPECULATE_ALL_CONTACTS ? NEAR_GAP * search.shallow : 0;
    double rate = sqrt(scalar_max(dvec3_length_squared(sweeps[0].body->spin),
                                  dvec3_length_squared(sweeps[1].body->spin)));
    for (int horizon = 1;; horizon++) {
        double left = scalar_max(window.until - search.from, 0);
        bool last = !(rate * left > HORIZON_TURN);
        search.seconds = last ? left : HORIZON_TURN / rate;
        body_pair_visit_parts(&search.horizon, range, &search.seconds, follow_parts, &search);
        if (speculation->embedded || (last && !search.cut_short)) {
            return;
        }
        search.from += search.seconds;
        if (search.cut_short || horizon == MOST_HORIZONS) {
            break;
        }
        search.horizon = time_of_impact_pair(sweeps, search.from);
    }
    speculation->safe_until = search.from;
    if (search.cut_short && goal != SPECULATE_TIME) {
        add_first_hit(&search);
    }
}
