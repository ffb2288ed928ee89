#include "ai/flight/route.h"

#include "ai/flight/course.h"
#include "ai/flight/free_space.h"
#include "ai/flight/obstacles.h"

enum {
    DETOUR_TRIES = 64,   // for a ship that has no route
    BETTER_TRIES = 4,    // for one that has
    SHORTENING_TRIES = 6 // of moving one waypoint
};

static const double ARRIVAL_METRES = 3;
static const double TIGHT_METRES = 2; // between the ball round the hull and anything else, at least
static const double WIDE_METRES = 15; // likewise, where there is room
static const double WIDE_RADII = 0.3; // more of it, by the size of the hull
static const double SETTLING_SHARE = 0.2; // further from a goal that is taken, than need be

static const double DETOUR_GROWTH = 1.2;   // from one try to the next
static const double WIDEST_DETOUR = 4000;  // metres, beside the distance to go
static const double WORTH_CHANGING = 0.95; // of the present route's length
static const double PROGRESS_WEIGHT = 2;   // of the distance left, against 1 for that flown

// A start, the waypoints and an end.
typedef struct Polyline {
    DVec3 points[ROUTE_MAX_WAYPOINTS + 2];
    uint32_t count;
} Polyline;

typedef struct Planner {
    const Pilot *pilot;
    FreeSpace space;
    double tight; // the radius of the ball that must pass
    double wide;  // and of the one that new legs are made for
    DVec3 start;  // both have room for the wide ball
    DVec3 end;
    Polyline best; // of no points while there is none
    double best_cost;
    DVec3 foothold; // the best point in sight, for when no whole route is found
    double foothold_cost;
} Planner;

static DVec3 within_arena(const Pilot *pilot, DVec3 point)
{
    double radius = pilot->world->arena_radius;
    return radius > 0 ? dvec3_limit(point, radius) : point;
}

// Whether it is having to dodge a turning or drifting body that lies over the goal.
static bool is_fended_off(const Pilot *pilot, DVec3 goal, double range)
{
    const Mind *mind = pilot->mind;
    for (uint32_t i = 0; mind_has(mind, MIND_DODGING) && i < mind->hazard_count; i++) {
        if (!world_has_body_at(pilot->world, mind->hazards[i])) {
            continue;
        }
        const Hazard hazard = hazard_at(pilot, mind->hazards[i]);
        const Hazard *other = &hazard;
        if (obstacle_stays_put(pilot, other) && !obstacle_is_still(other) &&
            hazard_gap(other, goal) < pilot->airframe->radius &&
            hazard_gap(other, pilot->ship->body.position) < range) {
            return true;
        }
    }
    return false;
}

// The place beside a body moves as the ship does, so the ship settles for one that is about as
// good.
static DVec3 stopping_place(const Planner *planner)
{
    DVec3 goal = planner->space.goal;
    const Pilot *pilot = planner->pilot;
    DVec3 position = pilot->ship->body.position;
    DVec3 place = free_space_near_goal(&planner->space, planner->tight);
    double shortfall = dvec3_distance(place, goal);
    bool as_good = dvec3_distance(position, place) < planner->wide &&
                   dvec3_distance(position, goal) < (1 + SETTLING_SHARE) * shortfall;
    bool settles = shortfall > 0 && (as_good || is_fended_off(pilot, goal, 2 * planner->wide));
    return settles ? position : place;
}

// Its length, and the distance that is lost in turning onto it.
static double cost_of(const Planner *planner, const Polyline *line)
{
    DVec3 velocity = planner->pilot->ship->body.velocity;
    DVec3 first = dvec3_direction(dvec3_sub(line->points[1], line->points[0]), DVEC3_ZERO);
    double cost = (dvec3_length(velocity) - dvec3_dot(velocity, first)) *
                  airframe_turn_time(planner->pilot->airframe, PI / 4);
    for (uint32_t i = 1; i < line->count; i++) {
        cost += dvec3_distance(line->points[i - 1], line->points[i]);
    }
    return cost;
}

static void note_foothold(Planner *planner, DVec3 point)
{
    double flown = dvec3_distance(planner->start, point);
    double cost = flown + PROGRESS_WEIGHT * dvec3_distance(point, planner->end);
    if (flown > 2 * planner->wide && cost < planner->foothold_cost) {
        planner->foothold = point;
        planner->foothold_cost = cost;
    }
}

// Takes it as the best if a ball can pass along it, and it costs less than `share` of the best.
static bool try_line(Planner *planner, Polyline line, double radius, double share)
{
    for (uint32_t i = 1; i + 1 < line.count; i++) {
        line.points[i] = within_arena(planner->pilot, line.points[i]);
    }
    double cost = cost_of(planner, &line);
    if (cost >= share * planner->best_cost) {
        return false;
    }
    for (uint32_t i = 1; i < line.count; i++) {
        double clear = free_space_cast(&planner->space, line.points[i - 1], line.points[i], radius);
        if (i == 1) {
            note_foothold(planner, dvec3_lerp(line.points[0], line.points[1], 0.9 * clear));
        }
        if (clear < 1) {
            return false;
        }
    }
    planner->best = line;
    planner->best_cost = cost;
    return true;
}

// Most detours step aside for the stretch that is blocked. Every third sets out from both ends in
// any direction, which gets out of a pocket or into one.
static void try_detours(Planner *planner, uint32_t tries, double first_hit)
{
    const Pilot *pilot = planner->pilot;
    Random *random = &pilot->mind->random;
    DVec3 start = planner->start;
    DVec3 end = planner->end;
    DVec3 axis = dvec3_direction(dvec3_sub(end, start), DVEC3_FORWARD);
    double last_hit = 1 - free_space_cast(&planner->space, end, start, planner->wide);
    bool has_route = planner->best.count > 0;
    double widest = has_route ? planner->best_cost / 3 : WIDEST_DETOUR + dvec3_distance(start, end);
    double width = has_route ? random_unit(random) * widest : planner->wide;
    for (uint32_t i = 0; i < tries; i++) {
        Polyline line = {{start, start, end, end}, 4};
        DVec3 side = course_random_across(pilot, axis);
        if (i % 3 == 2) {
            for (int j = 1; j <= 2; j++) {
                DVec3 any = random_direction(random);
                line.points[j] = dvec3_add_scaled(line.points[j], dvec3_add(any, side), width);
            }
        } else {
            double out = first_hit * random_range(random, 0.5, 1);
            double in = scalar_lerp(last_hit, 1, random_range(random, 0, 0.5));
            line.points[1] = dvec3_add_scaled(dvec3_lerp(start, end, out), side, width);
            line.points[2] = dvec3_add_scaled(dvec3_lerp(start, end, in), side, width);
        }
        try_line(planner, line, planner->wide, has_route ? WORTH_CHANGING : 1);
        width = width < scalar_min(widest, planner->best_cost / 2) ? width * DETOUR_GROWTH
                                                                   : 2 * planner->wide;
    }
}

static Polyline without_point(Polyline line, uint32_t index)
{
    line.count--;
    for (uint32_t i = index; i < line.count; i++) {
        line.points[i] = line.points[i + 1];
    }
    return line;
}

// Drops the waypoints that are not needed, and draws the rest towards their neighbours.
static void shorten(Planner *planner)
{
    Random *random = &planner->pilot->mind->random;
    for (uint32_t i = planner->best.count - 2; i > 0 && planner->best.count > 3; i--) {
        try_line(planner, without_point(planner->best, i), planner->wide, HUGE_VAL);
    }
    for (uint32_t i = 0; i < SHORTENING_TRIES; i++) {
        Polyline line = planner->best;
        DVec3 *point = &line.points[i % 2 == 0 ? 1 : line.count - 2];
        DVec3 between = dvec3_lerp(point[-1], point[1], random_range(random, 0.2, 0.8));
        *point = dvec3_lerp(*point, between, random_range(random, 0, 0.3));
        try_line(planner, line, planner->wide, 1);
    }
}

// The route that is being flown may pass a little nearer to things than a new one, so that it is
// not thrown away for a small error in flying it.
static void try_present_route(Planner *planner)
{
    const Route *route = &planner->pilot->mind->route;
    Polyline line = {{planner->start}, 1};
    for (uint32_t i = 0; i < route->waypoint_count; i++) {
        line.points[line.count++] = route->waypoints[i];
    }
    line.points[line.count++] = planner->end;
    try_line(planner, line, (planner->tight + planner->wide) / 2, 1);
}

// With no whole route, it goes on to the foothold that it has chosen, or chooses another.
static Polyline partial_route(const Planner *planner)
{
    const Route *route = &planner->pilot->mind->route;
    bool goes_on =
        route->waypoint_count > 0 &&
        free_space_joins(&planner->space, planner->start, route->waypoints[0], planner->tight);
    return (Polyline){
        {planner->start, goes_on ? route->waypoints[0] : planner->foothold, planner->end}, 3};
}

static Polyline find_route(Planner *planner)
{
    const Route *route = &planner->pilot->mind->route;
    Polyline straight = {{planner->start, planner->end}, 2};
    double first_hit =
        free_space_cast(&planner->space, planner->start, planner->end, planner->wide);
    if (first_hit == 1) {
        return straight;
    }
    try_present_route(planner);
    if (planner->best.count > 0 && route->waypoint_count == 0) {
        return straight;
    }
    try_detours(planner, planner->best.count > 0 ? BETTER_TRIES : DETOUR_TRIES, first_hit);
    if (planner->best.count == 0) {
        return partial_route(planner);
    }
    shorten(planner);
    return planner->best;
}

// The speed at which it overshoots the corner by no more than the room that was left for that.
static double corner_speed(const Planner *planner, const DVec3 points[3])
{
    DVec3 in = dvec3_direction(dvec3_sub(points[1], points[0]), DVEC3_FORWARD);
    DVec3 out = dvec3_direction(dvec3_sub(points[2], points[1]), in);
    double sideways =
        sqrt(2 * course_acceleration(planner->pilot) * (planner->wide - planner->tight));
    return scalar_min(sideways / (dvec3_distance(in, out) + 1e-3),
                      course_stopping_speed(planner->pilot, dvec3_distance(points[1], points[2])));
}

static void set_leg(Route *route, RouteLeg leg, DVec3 point, double speed)
{
    route->leg = (uint16_t)leg;
    route->leg_end = point;
    route->end_speed = speed;
}

static void plan(const Pilot *pilot, DVec3 goal)
{
    Route *route = &pilot->mind->route;
    DVec3 position = pilot->ship->body.position;
    double radius = pilot->airframe->radius;
    Planner planner = {
        .pilot = pilot,
        .space = {pilot, within_arena(pilot, goal)},
        .tight = radius + TIGHT_METRES,
        .wide = (1 + WIDE_RADII) * radius + WIDE_METRES,
        .start = position,
        .best_cost = HUGE_VAL,
        .foothold_cost = HUGE_VAL,
    };
    DVec3 stop = stopping_place(&planner);
    if (dvec3_distance(position, stop) < 2 * planner.wide &&
        free_space_joins(&planner.space, position, stop, radius)) {
        route->waypoint_count = 0;
        set_leg(route, LEG_LAST, stop, 0);
        return;
    }
    planner.end = stop;
    if (!free_space_make_room(&planner.space, &planner.start, planner.wide) ||
        !free_space_make_room(&planner.space, &planner.end, planner.wide)) {
        planner.wide = planner.tight;
        planner.end = stop;
    }
    planner.foothold = planner.start;
    Polyline line = find_route(&planner);
    route->waypoint_count = (uint16_t)(line.count - 2);
    for (uint32_t i = 0; i < route->waypoint_count; i++) {
        route->waypoints[i] = line.points[i + 1];
    }
    if (dvec3_distance_squared(position, planner.start) > 0 &&
        !free_space_joins(&planner.space, position, line.points[1], radius)) {
        set_leg(route, LEG_CLEARING, planner.start, 0);
    } else {
        bool corners = planner.best.count > 2;
        set_leg(route, LEG_ON_THE_WAY, line.points[1],
                corners ? corner_speed(&planner, line.points) : 0);
    }
}

static bool can_stop_clear(const Pilot *pilot, DVec3 goal)
{
    const Body *body = &pilot->ship->body;
    double seconds = dvec3_length(body->velocity) / (2 * course_acceleration(pilot));
    DVec3 stop = dvec3_add_scaled(body->position, body->velocity, seconds);
    return free_space_joins(&(FreeSpace){pilot, goal}, body->position, stop,
                            pilot->airframe->radius);
}

static void pass_waypoint(const Pilot *pilot)
{
    Route *route = &pilot->mind->route;
    const Body *body = &pilot->ship->body;
    double near = ARRIVAL_METRES + THINK_SECONDS * dvec3_length(body->velocity);
    if (route->waypoint_count > 0 && dvec3_distance(route->waypoints[0], body->position) < near) {
        route->waypoints[0] = route->waypoints[1];
        route->waypoint_count--;
        route_expire(pilot->mind);
    }
}

Course route_fly(const Pilot *pilot, DVec3 goal, double pace)
{
    Route *route = &pilot->mind->route;
    pass_waypoint(pilot);
    if (pilot->tick >= route->plan_tick) {
        plan(pilot, goal);
        route->plan_tick = pilot->tick + SCAN_TICKS;
    }
    Course course = course_to_point(pilot, route->leg_end, pace, route->end_speed);
    if (pilot->mind->hazard_count == 0 || route->leg == LEG_CLEARING ||
        can_stop_clear(pilot, goal)) {
        course.flags |= COURSE_ROUTED;
    }
    return course;
}

// Whether the body that is in the way is the one that it is making for.
static bool is_at_goal(const Pilot *pilot, DVec3 goal)
{
    const Mind *mind = pilot->mind;
    if (mind->hazard_count == 0 || !world_has_body_at(pilot->world, mind->hazards[0])) {
        return false;
    }
    Hazard nearest = hazard_at(pilot, mind->hazards[0]);
    return hazard_gap(&nearest, goal) < 0;
}

bool route_round_dead_end(const Pilot *pilot, DVec3 goal, Course *course)
{
    Mind *mind = pilot->mind;
    if (pilot->tick < mind->detour_tick && !is_at_goal(pilot, goal)) {
        mind->detour_tick = 0;
        mind_set(mind, MIND_REROUTED, true);
        route_expire(mind);
    }
    if (!mind_has(mind, MIND_REROUTED)) {
        return false;
    }
    *course = route_fly(pilot, goal, 1);
    mind_set(mind, MIND_REROUTED, mind->route.waypoint_count > 0);
    return true;
}

bool route_is_flown(const Pilot *pilot)
{
    const Route *route = &pilot->mind->route;
    return route->leg == LEG_LAST &&
           dvec3_distance(route->leg_end, pilot->ship->body.position) < ARRIVAL_METRES;
}

void route_expire(Mind *mind)
{
    mind->route.plan_tick = 0;
}
