#include "ai/flight/avoidance.h"

#include "ai/flight/course.h"
#include "ai/flight/free_space.h"
#include "ai/flight/obstacles.h"

static const double LONGEST_HORIZON = 60; // seconds
static const double RISK_COST = 1.5;      // against 1 for a change of course by top speed
static const double INERTIA_COST = 0.3;   // likewise, for leaving the present velocity

static const double HEADWAY = 0.3; // of the wanted speed, below which a ship is blocked

static const double LEG_ENDS[PATH_LEGS] = {0.16, 0.38, 0.66, 1}; // as shares of the horizon

// The cosine and sine of each ring of courses to try about the wanted one, and of the places in it.
static const double RINGS[][2] = {{0.978, 0.208}, {0.866, 0.5}, {0.5, 0.866}, {-0.174, 0.985}};

static const double DETOUR_RADII = 0.3; // of the obstacle, that one detour covers

// What the look-ahead is made of.
static const double REFLEX_SECONDS = 0.7;
static const double SIDESTEP_RADII = 3.6;
static const double SIDESTEP_METRES = 43;
static const double STOPPING_SHARE = 0.8; // of the time to stop

static const double LOOKOUT_MARGIN = 1.1; // past the look-ahead, to last until the next lookout
static const double MISS_WEIGHT = 1.5;    // of the time to cross the gap, in urgency
static const double TURN_DELAY = 0.45;    // radians turned before thrust tells, a right angle
static const double THRUST_DELAY = 0.2;   // seconds
static const double SPOKES[][2] = {
    {1, 0}, {0.5, 0.866}, {0.5, -0.866}, {-0.5, 0.866}, {-0.5, -0.866}, {-1, 0},
};

typedef struct Plan {
    const Pilot *pilot;
    Obstacle obstacles[MIND_MAX_HAZARDS];
    uint32_t obstacle_count;
    double horizon;
    double pace; // the speed that costs are measured against
    DVec3 forward;
    DVec3 wanted;
    DVec3 best;
    double best_cost;
} Plan;

// Long enough to turn, and then either to step aside by a hull or to stop.
static double horizon_of(const Pilot *pilot)
{
    double acceleration = course_acceleration(pilot);
    double sidestep =
        sqrt(2 * (SIDESTEP_RADII * pilot->airframe->radius + SIDESTEP_METRES) / acceleration);
    double stop = STOPPING_SHARE * dvec3_length(pilot->ship->body.velocity) / acceleration;
    return scalar_min(REFLEX_SECONDS + airframe_turn_time(pilot->airframe, PI / 4) +
                          scalar_max(sidestep, stop),
                      LONGEST_HORIZON);
}

// Roughly the seconds until they could touch, longer for a body that is passing wide.
static double urgency_of(const Pilot *pilot, const Hazard *other, double pace, double horizon)
{
    DVec3 offset = hazard_offset(pilot, other);
    DVec3 velocity = dvec3_sub(pilot->ship->body.velocity, other->body->velocity);
    double hulls = pilot->airframe->radius + other->compound->radius;
    double nearest_time = scalar_clamp(
        dvec3_dot(offset, velocity) / (dvec3_length_squared(velocity) + 1e-9), 0, horizon);
    double miss = dvec3_length(dvec3_add_scaled(offset, velocity, -nearest_time)) - hulls;
    return nearest_time / 2 + MISS_WEIGHT * miss / pace;
}

void avoidance_look_out(const Pilot *pilot)
{
    Mind *mind = pilot->mind;
    const Body *body = &pilot->ship->body;
    double horizon = horizon_of(pilot);
    double pace = scalar_max(dvec3_length(body->velocity), pilot_top_speed(pilot)) + 1;
    DVec3 centre = dvec3_add_scaled(body->position, body->velocity, 0.5 * horizon);
    IdList near = space_query_sphere(pilot->world->space, centre,
                                     2 * pilot->airframe->radius + LOOKOUT_MARGIN * pace * horizon);
    double urgencies[MIND_MAX_HAZARDS];
    uint32_t count = 0;
    for (uint32_t i = 0; i < near.count; i++) {
        const Hazard hazard = hazard_at(pilot, near.ids[i]);
        const Hazard *other = &hazard;
        if (obstacle_is_ignored(pilot, other)) {
            continue;
        }
        double urgency = urgency_of(pilot, other, pace, horizon);
        if (urgency >
            (count < MIND_MAX_HAZARDS ? LOOKOUT_MARGIN * horizon : urgencies[count - 1])) {
            continue;
        }
        uint32_t at = count < MIND_MAX_HAZARDS ? count++ : count - 1;
        for (; at > 0 && urgency < urgencies[at - 1]; at--) {
            urgencies[at] = urgencies[at - 1];
            mind->hazards[at] = mind->hazards[at - 1];
        }
        urgencies[at] = urgency;
        mind->hazards[at] = near.ids[i];
    }
    mind->hazard_count = (uint8_t)count;
}

// The ship coasts while its nose starts round, and then accelerates evenly to the new velocity.
static Path path_to(const Plan *plan, DVec3 velocity)
{
    const Pilot *pilot = plan->pilot;
    Path path = {.change = dvec3_sub(velocity, pilot->ship->body.velocity)};
    double turn = 1 - dvec3_dot(plan->forward, dvec3_direction(velocity, plan->forward));
    double delay = THINK_SECONDS + airframe_turn_time(pilot->airframe, TURN_DELAY * turn);
    double burn = dvec3_length(path.change) / course_acceleration(pilot) + THRUST_DELAY;
    for (int leg = 0; leg < PATH_LEGS; leg++) {
        path.times[leg] = LEG_ENDS[leg] * plan->horizon;
        double seconds = scalar_max(path.times[leg] - delay, 0);
        path.progress[leg] = seconds < burn ? seconds * seconds / (2 * burn) : seconds - burn / 2;
    }
    return path;
}

static void try_velocity(Plan *plan, DVec3 velocity)
{
    double cost = (dvec3_distance(velocity, plan->wanted) +
                   INERTIA_COST * dvec3_distance(velocity, plan->pilot->ship->body.velocity)) /
                  plan->pace;
    if (cost >= plan->best_cost) {
        return;
    }
    Path path = path_to(plan, velocity);
    double risk = 0;
    for (uint32_t i = 0; i < plan->obstacle_count && cost + RISK_COST * risk < plan->best_cost;
         i++) {
        risk += obstacle_risk(&plan->obstacles[i], &path);
    }
    if (cost + RISK_COST * risk < plan->best_cost) {
        plan->best = velocity;
        plan->best_cost = cost + RISK_COST * risk;
    }
}

// The side on which the ship is already set to pass. Two pilots who meet get opposite answers.
static DVec3 passing_side(const Pilot *pilot, const Hazard *other, DVec3 axis)
{
    DVec3 offset = dvec3_negate(hazard_offset(pilot, other));
    DVec3 approach =
        dvec3_direction(dvec3_sub(pilot->ship->body.velocity, other->body->velocity), axis);
    DVec3 right = dvec3_perpendicular(approach);
    DVec3 miss = dvec3_add_scaled(dvec3_reject(offset, approach), right, 0.5);
    return dvec3_direction(dvec3_reject(miss, axis), dvec3_perpendicular(axis));
}

static void search(Plan *plan, const Hazard *worst)
{
    const Pilot *pilot = plan->pilot;
    double top_speed = pilot_top_speed(pilot);
    double speed = scalar_clamp(dvec3_length(plan->wanted), 0.5 * top_speed, top_speed);
    DVec3 axis = dvec3_direction(plan->wanted, plan->forward);
    DVec3 side = passing_side(pilot, worst, axis);
    DVec3 other_side = dvec3_cross(axis, side);
    for (size_t ring = 0; ring < COUNT_OF(RINGS); ring++) {
        for (size_t spoke = 0; spoke < COUNT_OF(SPOKES); spoke++) {
            DVec3 across =
                dvec3_add_scaled(dvec3_scale(side, SPOKES[spoke][0]), other_side, SPOKES[spoke][1]);
            DVec3 direction =
                dvec3_add_scaled(dvec3_scale(axis, RINGS[ring][0]), across, RINGS[ring][1]);
            try_velocity(plan, dvec3_scale(direction, speed));
        }
    }
    DVec3 velocity = dvec3_limit(pilot->ship->body.velocity, top_speed);
    DVec3 onwards = dvec3_direction(velocity, plan->forward);
    DVec3 swerve = dvec3_scale(passing_side(pilot, worst, onwards), top_speed);
    try_velocity(plan, velocity);
    try_velocity(plan, dvec3_limit(dvec3_add(velocity, swerve), top_speed));
    try_velocity(plan, dvec3_scale(plan->wanted, 0.5));
    try_velocity(plan, DVEC3_ZERO);
    try_velocity(plan, dvec3_scale(hazard_direction(pilot, worst), -speed));
}

// What the course will really ask of the ship in the next moments. Flown by the nose, a wide turn
// is an arc and not a reversal.
static DVec3 expected_velocity(const Pilot *pilot, DVec3 forward)
{
    const Course *course = &pilot->mind->course;
    DVec3 velocity = course->velocity;
    if (!(course->flags & COURSE_SLIDE) && dvec3_dot(forward, course->facing) < 0) {
        DVec3 across = dvec3_direction(dvec3_reject(course->facing, forward), course->facing);
        velocity = dvec3_scale(across, dvec3_length(velocity));
    }
    bool boosts = (course->flags & COURSE_BOOST) && pilot->ship->boost_charge > 0.1;
    return dvec3_scale(velocity, boosts ? pilot->ship_class->flight.boost : 1);
}

// Looking a few seconds ahead can leave a ship nosing at a wall, so in time it strikes out
// sideways.
static void watch_for_dead_end(const Plan *plan, const Hazard *worst)
{
    const Pilot *pilot = plan->pilot;
    Mind *mind = pilot->mind;
    double radius = worst->compound->radius;
    double wanted_speed = dvec3_length(plan->wanted);
    DVec3 onwards = dvec3_direction(plan->wanted, plan->forward);
    bool walls = radius > 2 * pilot->airframe->radius ||
                 (obstacle_stays_put(pilot, worst) &&
                  (!worst->ship || pilot_handle_of(pilot, worst->ship) != mind->target));
    bool stuck = walls && wanted_speed > HEADWAY * plan->pace &&
                 dvec3_dot(pilot->ship->body.velocity, onwards) < HEADWAY * wanted_speed;
    mind->blocked += stuck ? 2 * THINK_SECONDS : 0;
    if (mind->blocked > plan->horizon) {
        DVec3 outwards = dvec3_reject(dvec3_negate(hazard_direction(pilot, worst)), onwards);
        DVec3 any_side = course_random_across(pilot, onwards);
        mind->detour = dvec3_direction(dvec3_add_scaled(outwards, any_side, 0.15), any_side);
        mind->detour_tick =
            pilot->tick + ticks_from_seconds(plan->horizon + DETOUR_RADII * radius / plan->pace);
        mind->blocked = 0;
    }
}

void avoidance_correct(const Pilot *pilot)
{
    Mind *mind = pilot->mind;
    mind_set(mind, MIND_DODGING, false);
    mind->blocked = scalar_max(mind->blocked - THINK_SECONDS / 2, 0);
    if (pilot->tick < mind->detour_tick) {
        mind->course = course_towards(pilot, mind->detour, 1);
    }
    if (mind->hazard_count == 0) {
        return;
    }
    Plan plan;
    plan.pilot = pilot;
    plan.obstacle_count = 0;
    plan.horizon = horizon_of(pilot);
    plan.forward = body_forward(&pilot->ship->body);
    plan.wanted = expected_velocity(pilot, plan.forward);

    Path wanted_path = path_to(&plan, plan.wanted);
    Hazard worst = {0};
    double worst_risk = 0;
    for (uint32_t i = 0; i < mind->hazard_count; i++) {
        if (world_has_body_at(pilot->world, mind->hazards[i])) {
            const Hazard hazard = hazard_at(pilot, mind->hazards[i]);
            const Hazard *other = &hazard;
            Obstacle *obstacle = &plan.obstacles[plan.obstacle_count++];
            obstacle_make(pilot, other, plan.horizon, obstacle);
            bool known = (mind->course.flags & COURSE_ROUTED) &&
                         free_space_vouches_for(pilot, other, mind->route.leg_end);
            double risk = known ? 0 : obstacle_risk(obstacle, &wanted_path);
            worst = risk > worst_risk ? hazard : worst;
            worst_risk = scalar_max(risk, worst_risk);
        }
    }
    if (!worst.body) {
        return;
    }
    plan.pace = pilot_top_speed(pilot) + 1e-3;
    plan.best = plan.wanted;
    plan.best_cost = HUGE_VAL;
    try_velocity(&plan, plan.wanted);
    search(&plan, &worst);
    watch_for_dead_end(&plan, &worst);
    if (dvec3_distance_squared(plan.best, plan.wanted) == 0) {
        return;
    }

    // The guns stay on the target while the side thrusters can do the dodging.
    Course dodge = course_at_velocity(pilot, plan.best, mind->course.facing);
    if (course_can_slide(pilot, dodge.velocity, mind->course.facing)) {
        dodge.flags |= mind->course.flags & (COURSE_AIM | COURSE_LEVEL);
        dodge.up = mind->course.up;
    }
    mind->course = dodge;
    mind_set(mind, MIND_DODGING, true);
}
