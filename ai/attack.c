#include "ai/attack.h"

#include "ai/course.h"
#include "ai/manoeuvres.h"
#include "ai/perception.h"
#include "sim/aim.h"

// As shares of the pilot's reach.
static const double TAIL_RANGE = 0.22;
static const double GUN_PLATFORM_RANGE = 0.55; // for a ship too heavy to make passes
static const double BROADSIDE_RANGE = 0.6;
static const double SNIPING_RANGE = 0.85;

// As shares of top speed.
static const double LEAST_CHASE_PACE = 0.4;
static const double TURNING_PACE = 0.85;
static const double STRAFING_PACE = 0.65;
static const double BROADSIDE_PACE = 0.6;

static const double UNARMED_REACH = 600;  // metres, at which a ship with no weapon shadows another
static const double LEAST_STANDOFF = 700; // metres
static const double BEAM_STEEPNESS =
    0.33; // the tangent of the most that a broadside turns in or out
static const double ON_TARGET_COSINE = 0.9; // of the angle within which a nose counts as pointing

// How the pilot lies to the point that it is attacking.
typedef struct Approach {
    DVec3 direction;
    double distance;
    double closing_speed;
    double reach;
    double nose;        // the cosine of the target's angle off the pilot's nose
    double target_nose; // and of the pilot's off the target's
} Approach;

static double reach_of(const Pilot *pilot)
{
    return pilot->airframe->reach > 0 ? pilot->airframe->reach : UNARMED_REACH;
}

static double tail_range(const Pilot *pilot)
{
    return TAIL_RANGE * scalar_lerp(0.55, 1, pilot->airframe->forgiveness);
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
        .reach = reach_of(pilot),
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
        mind->leg_tick = pilot_tick_within(pilot, 0.7, 1.4);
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
    return target_speed > 0.3 * pilot_top_speed(pilot) &&
           reaches > (boosting ? 1.3 : 1.7) * tail_range(pilot) && reaches < 3 &&
           (reaches < 1 || pilot->ship->boost_charge > (boosting ? 0.5 : 0.8));
}

// Makes for the side of the target that the chosen part is on.
static Course work_round(const Pilot *pilot, const Ship *target, const Approach *approach)
{
    DVec3 centre = pilot_offset_to(pilot, target);
    DVec3 part = dvec3_scale(approach->direction, approach->distance);
    DVec3 outwards = dvec3_direction(dvec3_sub(part, centre), DVEC3_UP);
    return course_towards(pilot, dvec3_add_scaled(part, outwards, 0.5 * approach->reach), 1);
}

static Course close_in(const Pilot *pilot, const Ship *target, const Approach *approach,
                       double pace)
{
    if (mind_has(pilot->mind, MIND_PART_HIDDEN) && pilot_airframe_of(pilot, target)->big) {
        return work_round(pilot, target, approach);
    }
    bool far = approach->distance > 1.15 * approach->reach;
    bool hurries = should_hurry(pilot, approach);
    if (far) {
        // Cuts the corner, by no more than it takes to get there.
        double seconds = scalar_min(approach->distance / (2 * pilot_top_speed(pilot) + 1), 6);
        DVec3 offset =
            dvec3_add_scaled(dvec3_scale(approach->direction, approach->distance),
                             dvec3_reject(target->body.velocity, approach->direction), seconds);
        Course course = course_towards(pilot, offset, hurries ? 2 : 1);
        course.flags |= approach->distance < pilot->airframe->missile_range ? COURSE_AIM : 0;
        return course;
    }
    Course course = course_towards(pilot, approach->direction, hurries ? 2 : pace);
    course.flags |= COURSE_AIM;
    const Airframe *prey = pilot_airframe_of(pilot, target);
    bool in_its_sights =
        prey->turret_range > 0 || (prey->gun_range > 0 && approach->target_nose > ON_TARGET_COSINE);
    if (in_its_sights && approach->nose > ON_TARGET_COSINE) {
        jink(pilot, approach, &course);
    }
    return course;
}

static Course hold_range(const Pilot *pilot, const Ship *target, const Approach *approach,
                         double range)
{
    double least = 1.5 * (pilot->airframe->radius + pilot_airframe_of(pilot, target)->radius);
    double speed = dvec3_dot(target->body.velocity, approach->direction) +
                   course_arrival_speed(pilot, approach->distance - scalar_max(range, least));
    double pace = scalar_clamp(speed / (pilot_top_speed(pilot) + 1e-9), -1, 1);
    Course course = course_towards(pilot, approach->direction, pace);
    course.flags |= COURSE_AIM;
    return course;
}

static bool must_pull_out(const Pilot *pilot, const Ship *target, const Approach *approach)
{
    const Airframe *prey = pilot_airframe_of(pilot, target);
    double seconds = 0.5 + airframe_turn_time(pilot->airframe, PI / 4);
    double berth = 3 * pilot->airframe->radius + (prey->big ? 0.1 * approach->reach : prey->radius);
    double distance = berth + scalar_max(approach->closing_speed, 0) * seconds;
    return approach->distance < scalar_min(distance, 0.6 * approach->reach + berth);
}

static Course make_pass(const Pilot *pilot, const Ship *target, const Approach *approach,
                        double pace)
{
    bool turned_away = mind_has(pilot->mind, MIND_DODGING) && approach->closing_speed < 0 &&
                       approach->distance < 0.45 * approach->reach;
    if (must_pull_out(pilot, target, approach) || turned_away) {
        return manoeuvres_extend(pilot, target);
    }
    return close_in(pilot, target, approach, pace);
}

Course attack_chase(const Pilot *pilot, const Ship *target)
{
    Approach approach = approach_to(pilot, target);
    if (!pilot->airframe->nimble) {
        return hold_range(pilot, target, &approach, GUN_PLATFORM_RANGE * approach.reach);
    }
    double top_speed = pilot_top_speed(pilot);
    const Airframe *prey = pilot_airframe_of(pilot, target);
    double target_speed = dvec3_length(target->body.velocity);
    if (prey->big || (target_speed < 0.15 * top_speed && target->thrust == 0)) {
        return make_pass(pilot, target, &approach, STRAFING_PACE);
    }
    double range = tail_range(pilot) * approach.reach + 2 * (pilot->airframe->radius + prey->radius);
    double speed = dvec3_dot(target->body.velocity, approach.direction) +
                   course_arrival_speed(pilot, approach.distance - range);
    double pace = scalar_max(speed / (top_speed + 1e-9), LEAST_CHASE_PACE);
    bool on_its_tail = approach.nose > 0.5 && approach.target_nose < 0.5;
    return close_in(pilot, target, &approach, on_its_tail ? scalar_min(pace, 1) : TURNING_PACE);
}

Course attack_run(const Pilot *pilot, const Ship *target)
{
    Approach approach = approach_to(pilot, target);
    if (!pilot->airframe->nimble) {
        return hold_range(pilot, target, &approach, GUN_PLATFORM_RANGE * approach.reach);
    }
    return make_pass(pilot, target, &approach, 1);
}

// The top that puts a broadside onto the target: of the two, the one that takes less rolling.
static DVec3 broadside_up(const Pilot *pilot, DVec3 heading, DVec3 inwards)
{
    DVec3 top = quat_rotate(pilot->ship->body.orientation, DVEC3_UP);
    DVec3 across = dvec3_cross(inwards, heading);
    DVec3 ups[2];
    for (int side = 0; side < 2; side++) {
        DVec3 bearing = pilot->airframe->broadsides[side];
        ups[side] = dvec3_add_scaled(dvec3_scale(inwards, bearing.y), across, bearing.x);
    }
    return dvec3_dot(ups[0], top) >= dvec3_dot(ups[1], top) ? ups[0] : ups[1];
}

// Circles at a share of the range of whichever turrets suit the target.
static Course beam_on(const Pilot *pilot, const Ship *target, double range_share)
{
    const Airframe *airframe = pilot->airframe;
    const Airframe *prey = pilot_airframe_of(pilot, target);
    double reach = prey->big || airframe->flak_range == 0 ? reach_of(pilot) : airframe->flak_range;
    double radius = scalar_max(range_share * reach, 1.6 * (airframe->radius + prey->radius));
    DVec3 inwards = pilot_direction_to(pilot, target);
    double distance = pilot_distance_to(pilot, target);

    // Turning takes a heavy ship a long time, so it starts before the target is in reach.
    double closing =
        dvec3_dot(dvec3_sub(pilot->ship->body.velocity, target->body.velocity), inwards);
    double lead = scalar_max(closing, 0) * airframe_turn_time(airframe, PI / 4);
    if (distance - lead > scalar_max(reach, 1.3 * radius)) {
        return course_towards(pilot, inwards, 1);
    }

    DVec3 heading = course_orbit_direction(pilot, target->body.position, radius, BEAM_STEEPNESS);
    double top_speed = pilot_top_speed(pilot);
    double pace =
        scalar_min(BROADSIDE_PACE, 0.3 * airframe->turn_rate * distance / (top_speed + 1e-9));
    Course course = course_towards(pilot, heading, pace);
    double strafe = pilot->ship_class->flight.strafe * top_speed;
    double drift_in = scalar_clamp(course_arrival_speed(pilot, distance - radius), -strafe, strafe);
    course.velocity = dvec3_add_scaled(course.velocity, dvec3_reject(inwards, heading), drift_in);
    course.up = broadside_up(pilot, heading, inwards);
    course.flags |= COURSE_LEVEL;
    return course;
}

Course attack_broadside(const Pilot *pilot, const Ship *target)
{
    // A big ship with nothing that can fire to the side has to point at what it shoots.
    if (pilot->airframe->turret_range == 0 && pilot->airframe->reach > 0 && pilot->airframe->big) {
        return attack_chase(pilot, target);
    }
    return beam_on(pilot, target, BROADSIDE_RANGE);
}

Course attack_keep_distance(const Pilot *pilot, const Ship *enemy)
{
    const Airframe *airframe = pilot->airframe;
    const Airframe *other = pilot_airframe_of(pilot, enemy);
    bool stands_its_ground =
        pilot->ship_class->role == ROLE_CAPITAL || !perception_is_threat(pilot, enemy);
    if (airframe->turret_range > 0 && airframe->big && stands_its_ground) {
        return beam_on(pilot, enemy, SNIPING_RANGE);
    }
    double distance = pilot_distance_to(pilot, enemy);
    bool outranges = SNIPING_RANGE * airframe->gun_range > other->reach + other->radius;
    bool snipes = outranges && distance > 0.6 * airframe->gun_range;

    // A pursuer who will not be shaken off is faced, and shot at while backing away.
    bool at_bay =
        !other->big && pilot->mind->band >= BAND_WARY && distance < 0.6 * airframe->gun_range &&
        dvec3_dot(body_forward(&enemy->body), pilot_direction_to(pilot, enemy)) < -ON_TARGET_COSINE;
    if ((snipes || at_bay) && pilot_find(pilot, pilot->mind->target) == enemy) {
        Approach approach = approach_to(pilot, enemy);
        return hold_range(pilot, enemy, &approach, SNIPING_RANGE * airframe->gun_range);
    }
    double standoff =
        scalar_max(1.15 * other->reach, LEAST_STANDOFF) + other->radius + airframe->radius;
    DVec3 heading = course_orbit_direction(pilot, enemy->body.position, standoff, 3);
    return course_towards(pilot, heading, fabs(distance - standoff) > 0.1 * standoff ? 1 : 0.75);
}
