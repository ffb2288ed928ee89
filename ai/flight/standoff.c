#include "ai/flight/standoff.h"

#include "ai/flight/attack.h"
#include "ai/flight/course.h"
#include "ai/perception.h"
#include "sim/shields.h"

// As shares of the range of its own weapons.
static const double BROADSIDE_RANGE = 0.6;
static const double SNIPING_RANGE = 0.85;
static const double CLOSE_RANGE = 0.6;

// The tangent of the steepest spiral in or out.
static const double BEAM_STEEPNESS = 0.33;
static const double STANDOFF_STEEPNESS = 3;

static const double BROADSIDE_PACE = 0.6;   // of top speed
static const double ORBIT_TURN_SHARE = 0.3; // of its turn rate, which leaves enough to track with
static const double TURN_IN_RADII = 1.3;  // of the orbit, from which it turns side on at the latest
static const double SAFE_REACHES = 1.15;  // of the enemy's
static const double LEAST_STANDOFF = 600; // metres

static const double WORTH_ROLLING = 1.4; // how much better one broadside must be than the other
static const double BARE_SIDE = 0.5; // what a broadside is worth with no shield, against a full one
static const double HOLDING_ROLLS = 2; // times to roll over, for which a choice stands

// By the turrets that work on that side, and the shield that covers it.
static double broadside_merit(const Pilot *pilot, int side)
{
    const PartState *parts = world_parts_of(pilot->world, pilot->ship);
    double turrets = 0;
    FOR_EACH_PART (part, &pilot->airframe->broadside_turrets[side]) {
        turrets += parts[part].fraction;
    }
    Side facing = shields_facing(pilot->airframe->broadsides[side]);
    double even = pilot->ship_class->shields.capacity / SIDE_COUNT;
    double charge = even > 0 ? scalar_min(pilot->ship->shields[facing % SIDE_COUNT] / even, 1) : 0;
    return turrets * scalar_lerp(BARE_SIDE, 1, charge);
}

static void choose_broadside(const Pilot *pilot)
{
    Mind *mind = pilot->mind;
    double roll_rate = pilot->ship_class->flight.turn_rates[TURN_ROLL];
    if (pilot->tick < mind->broadside_tick || roll_rate == 0) {
        return;
    }
    double right = broadside_merit(pilot, 0);
    double left = broadside_merit(pilot, 1);
    mind->broadside = right > WORTH_ROLLING * left ? 1 : left > WORTH_ROLLING * right ? 2 : 0;
    double seconds =
        mind->broadside == 0 ? SCAN_SECONDS : HOLDING_ROLLS * 180 / scalar_max(roll_rate, 1);
    mind->broadside_tick = pilot->tick + ticks_from_seconds(seconds);
}

// The top that puts a broadside onto the target: the better one, or else whichever takes less
// rolling.
static DVec3 broadside_up(const Pilot *pilot, DVec3 heading, DVec3 inwards)
{
    DVec3 top = quat_rotate(pilot->ship->body.orientation, DVEC3_UP);
    DVec3 across = dvec3_cross(inwards, heading);
    DVec3 ups[2];
    for (int side = 0; side < 2; side++) {
        DVec3 bearing = pilot->airframe->broadsides[side];
        ups[side] = dvec3_add_scaled(dvec3_scale(inwards, bearing.y), across, bearing.x);
    }
    choose_broadside(pilot);
    if (pilot->mind->broadside > 0) {
        return ups[pilot->mind->broadside - 1];
    }
    return dvec3_dot(ups[0], top) >= dvec3_dot(ups[1], top) ? ups[0] : ups[1];
}

// Circles at a share of the range of whichever turrets suit the target.
static Course beam_on(const Pilot *pilot, const Ship *target, double range_share)
{
    const Airframe *airframe = pilot->airframe;
    const Airframe *prey = pilot_airframe_of(pilot, target);
    double reach = prey->big || airframe->flak_range == 0 ? airframe_fighting_range(airframe)
                                                          : airframe->flak_range;
    double radius = scalar_max(range_share * reach, course_clearance(pilot, target));
    DVec3 inwards = pilot_direction_to(pilot, target);
    double distance = pilot_distance_to(pilot, target);

    // Turning takes a heavy ship a long time, so it starts before the target is in reach.
    double closing =
        dvec3_dot(dvec3_sub(pilot->ship->body.velocity, target->body.velocity), inwards);
    double lead = scalar_max(closing, 0) * airframe_turn_time(airframe, PI / 4);
    if (airframe->mobile && distance - lead > scalar_max(reach, TURN_IN_RADII * radius)) {
        return course_towards(pilot, inwards, 1);
    }

    DVec3 heading = course_orbit_direction(pilot, target->body.position, radius, BEAM_STEEPNESS);
    double pace = scalar_min(
        BROADSIDE_PACE, pilot_pace_of(pilot, ORBIT_TURN_SHARE * airframe->turn_rate * distance));
    Course course = course_towards(pilot, heading, pace);
    double strafe = pilot->ship_class->flight.strafe * pilot_top_speed(pilot);
    double drift_in = scalar_clamp(course_arrival_speed(pilot, distance - radius), -strafe, strafe);
    course.velocity = dvec3_add_scaled(course.velocity, dvec3_reject(inwards, heading), drift_in);
    course.up = broadside_up(pilot, heading, inwards);
    course.flags |= COURSE_LEVEL;
    return course;
}

Course standoff_broadside(const Pilot *pilot, const Ship *target)
{
    // A big ship with nothing that can fire to the side has to point at what it shoots.
    if (pilot->airframe->turret_range == 0 && pilot->airframe->reach > 0 && pilot->airframe->big) {
        return attack_chase(pilot, target);
    }
    return beam_on(pilot, target, BROADSIDE_RANGE);
}

Course standoff_keep_distance(const Pilot *pilot, const Ship *enemy)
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
    bool snipes = outranges && distance > CLOSE_RANGE * airframe->gun_range;

    // A pursuer who will not be shaken off is faced, and shot at while backing away.
    bool at_bay = !other->big && pilot->mind->band >= BAND_WARY &&
                  distance < CLOSE_RANGE * airframe->gun_range &&
                  pilot_aspect_of(pilot, enemy) > POINTING_COSINE;
    if ((snipes || at_bay) && pilot_find(pilot, pilot->mind->target) == enemy) {
        return attack_from_range(pilot, enemy, SNIPING_RANGE * airframe->gun_range);
    }
    double standoff =
        scalar_max(SAFE_REACHES * other->reach, LEAST_STANDOFF) + other->radius + airframe->radius;
    DVec3 heading =
        course_orbit_direction(pilot, enemy->body.position, standoff, STANDOFF_STEEPNESS);
    return course_towards(pilot, heading, 1);
}
