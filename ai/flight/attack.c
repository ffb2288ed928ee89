#include "ai/flight/attack.h"

#include "ai/firepower.h"
#include "ai/flight/course.h"
#include "ai/flight/manoeuvres.h"
#include "sim/weapons/aim.h"
#include "sim/weapons/engagement.h"

// As shares of the pilot's reach.
static const double TAIL_RANGE[2] = {0.12, 0.14}; // with no gimbals, and with forgiving ones
static const double GUN_PLATFORM_RANGE = 0.55;    // for a ship too heavy to make passes
static const double AIMING_RANGE = 1.15;          // beyond it, the nose is for getting there
static const double HURRYING_RANGE = 3;           // beyond it, boost would run out too soon
static const double BIG_SHIP_CLEARANCE = 0.1; // at which a pass at a big ship ends, at the latest
static const double EARLIEST_PULL_OUT = 0.6;
static const double SPOILT_PASS_RANGE = 0.45; // within which a spoilt pass is given up

// For launching torpedoes: the least and the best range, against that of the target's flak.
static const double STANDOFF_RANGES[2] = {1.1, 2};
static const double STANDOFF_APPROACH = 1.5; // of that range, within which the bomber slows
static const double STANDOFF_REACH = 0.6;    // of their range, the most at which they are launched

// As shares of top speed.
static const double LEAST_CHASE_PACE = 0.4;
static const double TURNING_PACE = 0.85;
static const double STRAFING_PACE = 0.65;
static const double DRIFTING_PACE = 0.15; // of a target that has no tail to sit on
static const double RUNNING_PACE = 0.3;   // of a target that is worth boosting after

// To start a boost, and to keep it up.
static const double HURRYING_TAILS[2] = {1.7, 1.3}; // the least distance, in tail ranges
static const double BOOST_IN_HAND[2] = {0.8, 0.5};  // of the store, while out of reach

static const double TAIL_SECONDS = 0.65; // at top speed: the least gap, which leaves time to swerve
static const double JINK_SECONDS[2] = {0.7, 1.4};
static const double LONGEST_INTERCEPT = 6;  // seconds of the target's travel to allow for
static const double PULL_OUT_SECONDS = 0.5; // beside the time to turn
static const double HULL_CLEARANCE = 3;     // of its own radii, kept from the target
static const double BEHIND_COSINE = 0.5;    // of the angle within which one ship is after another

// How the pilot lies to the point that it is attacking.
typedef struct Approach {
    DVec3 direction;
    double distance;
    double closing_speed;
    double reach;
    double nose;        // the cosine of the target's angle off the pilot's nose
    double target_nose; // and of the pilot's off the target's
} Approach;

static double tail_range(const Pilot *pilot)
{
    double share = scalar_lerp(TAIL_RANGE[0], TAIL_RANGE[1], pilot->airframe->forgiveness);
    double least = TAIL_SECONDS * pilot->ship_class->flight.top_speed;
    return scalar_max(share, least / airframe_fighting_range(pilot->airframe));
}

static Approach approach_to(const Pilot *pilot, const Ship *target)
{
    const Body *body = &pilot->ship->body;
    Track track = aim_track(pilot->world, target, pilot->mind->target_part);
    DVec3 offset = dvec3_sub(track.position, body->position);
    DVec3 direction = dvec3_direction(offset, DVEC3_FORWARD);
    return (Approach){
        .direction = direction,
        .distance = dvec3_length(offset),
        .closing_speed = dvec3_dot(dvec3_sub(body->velocity, track.velocity), direction),
        .reach = airframe_fighting_range(pilot->airframe),
        .nose = dvec3_dot(body_forward(body), direction),
        .target_nose = -dvec3_dot(body_forward(&target->body), direction),
    };
}

// Slips from side to side on the way in, so that the enemy's lead is wrong.
static void jink(const Pilot *pilot, const Approach *approach, Course *course)
{
    Mind *mind = pilot->mind;
    if (pilot->tick >= mind->leg_tick) {
        mind->heading = course_random_across(pilot, approach->direction);
        mind->leg_tick = pilot_tick_within(pilot, JINK_SECONDS[0], JINK_SECONDS[1]);
    }
    double speed = pilot->skill.flying * pilot->ship_class->flight.strafe * pilot_top_speed(pilot);
    course->velocity =
        dvec3_add_scaled(course->velocity, dvec3_reject(mind->heading, course->facing), speed);
}

// Boost is for a stern chase, and some is kept in hand until the target is in reach.
static bool should_hurry(const Pilot *pilot, const Approach *approach)
{
    bool boosting = (pilot->ship->flags & SHIP_BOOSTING) != 0;
    double target_speed =
        dvec3_dot(pilot->ship->body.velocity, approach->direction) - approach->closing_speed;
    double reaches = approach->distance / approach->reach;
    return pilot_pace_of(pilot, target_speed) > RUNNING_PACE &&
           reaches > HURRYING_TAILS[boosting] * tail_range(pilot) && reaches < HURRYING_RANGE &&
           (reaches < 1 || pilot->ship->boost_charge > BOOST_IN_HAND[boosting]);
}

// Cuts the corner, unless a missile needs the nose on the target for its lock.
static Course intercept(const Pilot *pilot, const Ship *target, const Approach *approach,
                        double pace)
{
    double seconds = scalar_min(pilot_pace_of(pilot, approach->distance) / 2, LONGEST_INTERCEPT);
    DVec3 crossing = dvec3_reject(target->body.velocity, approach->direction);
    DVec3 offset = dvec3_scale(approach->direction, approach->distance);
    Course course = course_towards(pilot, dvec3_add_scaled(offset, crossing, seconds), pace);
    course.flags |= approach->distance < pilot->airframe->missile_range ? COURSE_AIM : 0;
    return course;
}

static Course close_in(const Pilot *pilot, const Ship *target, const Approach *approach,
                       double pace)
{
    bool hurries = should_hurry(pilot, approach);
    if (approach->distance > AIMING_RANGE * approach->reach) {
        return intercept(pilot, target, approach, hurries ? PACE_BOOST : 1);
    }
    Course course = course_towards(pilot, approach->direction, hurries ? PACE_BOOST : pace);
    course.flags |= COURSE_AIM;
    const Airframe *prey = pilot_airframe_of(pilot, target);
    bool in_its_sights =
        prey->turret_range > 0 || (prey->gun_range > 0 && approach->target_nose > POINTING_COSINE);
    if (in_its_sights && approach->nose > POINTING_COSINE) {
        jink(pilot, approach, &course);
    }
    return course;
}

// The pace that closes to `range` from the target and then keeps up with it.
static double pace_to_range(const Pilot *pilot, const Ship *target, const Approach *approach,
                            double range)
{
    double speed = dvec3_dot(target->body.velocity, approach->direction) +
                   course_arrival_speed(pilot, approach->distance - range);
    return scalar_clamp(pilot_pace_of(pilot, speed), -1, 1);
}

Course attack_from_range(const Pilot *pilot, const Ship *target, double range)
{
    Approach approach = approach_to(pilot, target);
    double least = course_clearance(pilot, target);
    Course course =
        course_towards(pilot, approach.direction,
                       pace_to_range(pilot, target, &approach, scalar_max(range, least)));
    course.flags |= COURSE_AIM;
    return course;
}

static bool must_pull_out(const Pilot *pilot, const Ship *target, const Approach *approach)
{
    const Airframe *prey = pilot_airframe_of(pilot, target);
    double seconds = PULL_OUT_SECONDS + airframe_turn_time(pilot->airframe, PI / 4);
    double clearance = HULL_CLEARANCE * pilot->airframe->radius +
                       (prey->big ? BIG_SHIP_CLEARANCE * approach->reach : prey->radius);
    double distance = clearance + scalar_max(approach->closing_speed, 0) * seconds;
    return approach->distance <
           scalar_min(distance, EARLIEST_PULL_OUT * approach->reach + clearance);
}

// The range from which a bomber can launch without flying into the flak, or 0 if there is none.
static double standoff_range(const Pilot *pilot, const Ship *target)
{
    const Airframe *prey = pilot_airframe_of(pilot, target);
    double range = scalar_min(STANDOFF_RANGES[1] * prey->flak_range + prey->radius,
                              STANDOFF_REACH * pilot->airframe->missile_range);
    if (!prey->big || prey->flak_range == 0 || target->systems[SYSTEM_TURRET] == 0 ||
        range < STANDOFF_RANGES[0] * prey->flak_range + prey->radius ||
        engagement_permission(pilot->world, pilot->ship, target) != FIRE_FREELY) {
        return 0;
    }
    Firepower firepower = firepower_of(pilot);
    return firepower.against_big > firepower.against_small ? range : 0;
}

static Course make_pass(const Pilot *pilot, const Ship *target, const Approach *approach,
                        double pace)
{
    double standoff = standoff_range(pilot, target);
    if (standoff > 0 && approach->distance < STANDOFF_APPROACH * standoff) {
        Course course = attack_from_range(pilot, target, standoff);
        jink(pilot, approach, &course);
        return course;
    }
    bool turned_away = mind_has(pilot->mind, MIND_DODGING) && approach->closing_speed < 0 &&
                       approach->distance < SPOILT_PASS_RANGE * approach->reach;
    if (must_pull_out(pilot, target, approach) || turned_away) {
        return manoeuvres_extend(pilot, target);
    }
    return close_in(pilot, target, approach, pace);
}

Course attack_chase(const Pilot *pilot, const Ship *target)
{
    Approach approach = approach_to(pilot, target);
    if (!pilot->airframe->nimble) {
        return attack_from_range(pilot, target, GUN_PLATFORM_RANGE * approach.reach);
    }
    bool drifting = target->thrust == 0 &&
                    pilot_pace_of(pilot, dvec3_length(target->body.velocity)) < DRIFTING_PACE;
    if (pilot_airframe_of(pilot, target)->big || drifting) {
        return make_pass(pilot, target, &approach, STRAFING_PACE);
    }
    double range = tail_range(pilot) * approach.reach + course_clearance(pilot, target);
    double pace = scalar_max(pace_to_range(pilot, target, &approach, range), LEAST_CHASE_PACE);
    bool on_its_tail = approach.nose > BEHIND_COSINE && approach.target_nose < BEHIND_COSINE;
    return close_in(pilot, target, &approach, on_its_tail ? pace : TURNING_PACE);
}

Course attack_run(const Pilot *pilot, const Ship *target)
{
    Approach approach = approach_to(pilot, target);
    if (!pilot->airframe->nimble) {
        return attack_from_range(pilot, target, GUN_PLATFORM_RANGE * approach.reach);
    }
    // A bomber's passes are too short to get through another's shields, but it can follow one.
    if (pilot->ship_class->role == ROLE_BOMBER &&
        world_class_of(pilot->world, target)->role == ROLE_BOMBER) {
        return attack_chase(pilot, target);
    }
    return make_pass(pilot, target, &approach, 1);
}
