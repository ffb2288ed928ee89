#include "collision/contacts/time_of_impact.h"

#include "collision/contacts/advancement.h"
#include "collision/contacts/manifold.h"

#define SINK_SLOPS 0.5     // how much deeper than they are, touching parts may go in one advance
#define EXACT_SLOPS 0.02   // how near a blow is followed before it is reported
#define SINK_SHARE 0.05    // the same for parts that overlap deeply, as a share of the depth
#define MOST_ADVANCES 1000 // for one pair of parts
#define LEAST_HORIZON (1.0 / 512) // as a share of the step

typedef struct Search {
    const Sweep *sweeps;
    TimeWindow window;
    BodyPair start;
    double seconds; // after `lookout.from`, in which a contact would be the first
    TimeOfImpact forecast;
} Search;

static Body course_at(const Sweep *sweep, double time)
{
    Body body = *sweep->body;
    if (time != sweep->time) {
        body_advance(&body, sweep->compound, time - sweep->time);
    }
    return body;
}

BodyPair time_of_impact_pair(const Sweep sweeps[2], double time)
{
    Body first = course_at(&sweeps[0], time);
    Body second = course_at(&sweeps[1], time);
    return body_pair_of(&first, sweeps[0].compound, &second, sweeps[1].compound);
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
        if (++search->forecast.advances > window->most_advances) {
            search->seconds = -1;
            return;
        }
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
        double sink = scalar_max(SINK_SLOPS * body_pair.slop, -SINK_SHARE * separation.widest.gap);
        GapLimit limit = {.sink = sink, .tolerance = sink / 100};
        double safe = advancement_safe_seconds(&body_pair, placed, &separation.widest, limit, left);
        if (safe >= left) {
            return;
        }
        seconds += safe;
    }
    report_contact(search, seconds);
}

bool time_of_impact_spheres_meet(const Sweep sweeps[2], TimeWindow window, double range)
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
    double reach = sweeps[0].compound->radius + sweeps[1].compound->radius + range;
    return dvec3_length_squared(offset) <= reach * reach;
}

TimeOfImpact time_of_impact_find(const Sweep sweeps[2], TimeWindow window)
{
    if (!time_of_impact_spheres_meet(sweeps, window, GREATEST_SLOP)) {
        return (TimeOfImpact){.time = NEVER};
    }
    Search search = {
        .sweeps = sweeps,
        .window = window,
        .start = time_of_impact_pair(sweeps, window.from),
        .seconds = scalar_max(window.until - window.from, 0),
        .forecast = {.time = NEVER, .advances = 1},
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
