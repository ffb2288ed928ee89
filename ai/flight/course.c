#include "ai/flight/course.h"

#include "sim/steering.h"

static const double BRAKING_SHARE = 0.45; // of its acceleration, that an approach counts on
static const double BANK_SINE = 0.3;      // of the smallest turn that is worth rolling into
static const double BOOST_COSINE = 0.75;  // of the largest turn that is boosted through
static const double BOOST_TO_START = 0.4; // of the store

static const double BOOST_TO_STOP = 0.02;
static const double TIMID_STICK = 0.65; // of its travel, for a pilot with no skill
static const double CLEARANCE_RADII = 1.6;
static const double SETTLING_SECONDS = 1.2; // of the last of an approach, beside the time to turn
static const double FASTEST_SWING = 0.25;   // of top speed, to follow a turning leader
static const double ORBIT_SLACK = 0.3;      // the error in radius for a spiral of 45 degrees

static const double WEAKEST_ENGINE = 0.02;  // the least output that is planned with
static const double STOPPING_SHARE = 0.6;   // of its acceleration, that a straight stop counts on
static const double STOPPING_SECONDS = 0.6; // the time constant of the last of that stop
static const double STRAIGHT_SINE = 0.05;   // of the angle within which a nose is on its line
static const double SHUFFLE_METRES = 10; // beside its radius, that it slides rather than turns for

Course course_towards(const Pilot *pilot, DVec3 direction, double pace)
{
    DVec3 facing = dvec3_direction(direction, body_forward(&pilot->ship->body));
    return (Course){
        .facing = facing,
        .velocity = dvec3_scale(facing, scalar_min(pace, 1) * pilot_top_speed(pilot)),
        .flags = pace > 1 ? COURSE_BOOST : 0,
    };
}

bool course_can_slide(const Pilot *pilot, DVec3 velocity, DVec3 facing)
{
    double strafe = pilot->ship_class->flight.strafe * pilot_top_speed(pilot) + 0.5;
    return dvec3_dot(velocity, facing) >= -strafe &&
           dvec3_length_squared(dvec3_reject(velocity, facing)) <= strafe * strafe;
}

Course course_at_velocity(const Pilot *pilot, DVec3 velocity, DVec3 facing)
{
    DVec3 possible = dvec3_limit(velocity, pilot_top_speed(pilot));
    bool slides = course_can_slide(pilot, possible, facing);
    return (Course){
        .facing = slides ? facing : dvec3_direction(possible, facing),
        .velocity = possible,
        .flags = COURSE_SLIDE,
    };
}

double course_arrival_speed(const Pilot *pilot, double distance)
{
    double settling = SETTLING_SECONDS + airframe_turn_time(pilot->airframe, PI / 8);
    double braking = sqrt(2 * BRAKING_SHARE * pilot->airframe->acceleration * fabs(distance));
    return scalar_clamp(distance / settling, -braking, braking);
}

double course_acceleration(const Pilot *pilot)
{
    double output = ship_output(pilot->ship, pilot->ship_class, SYSTEM_ENGINE);
    return pilot->airframe->acceleration * scalar_max(output, WEAKEST_ENGINE);
}

double course_stopping_speed(const Pilot *pilot, double distance)
{
    double braking = STOPPING_SHARE * course_acceleration(pilot);
    double knee = braking * STOPPING_SECONDS;
    return sqrt(2 * braking * distance + knee * knee) - knee;
}

Course course_to_point(const Pilot *pilot, DVec3 point, double pace, double end_speed)
{
    DVec3 forward = body_forward(&pilot->ship->body);
    DVec3 offset = dvec3_sub(point, pilot->ship->body.position);
    DVec3 direction = dvec3_direction(offset, forward);
    double distance = dvec3_length(offset);
    double top_speed = pilot_top_speed(pilot);
    double stopping = course_stopping_speed(pilot, distance);
    double speed = scalar_min(pace * top_speed, sqrt(stopping * stopping + end_speed * end_speed));

    double strafe = pilot->ship_class->flight.strafe * top_speed;
    double off_nose =
        dvec3_dot(direction, forward) < 0 ? 1 : dvec3_length(dvec3_reject(direction, forward));
    bool slides = off_nose < STRAIGHT_SINE || speed * off_nose <= strafe;
    bool shuffles = slides && strafe > 0 && distance < pilot->airframe->radius + SHUFFLE_METRES;
    return (Course){
        .facing = shuffles || distance < 1 ? forward : direction,
        .velocity = dvec3_scale(direction, slides ? speed : strafe / off_nose),
        .flags = COURSE_SLIDE,
    };
}

double course_clearance(const Pilot *pilot, const Ship *other)
{
    return CLEARANCE_RADII * (pilot->airframe->radius + pilot_airframe_of(pilot, other)->radius);
}

Course course_to_moving_point(const Pilot *pilot, DVec3 point, DVec3 velocity, DVec3 facing)
{
    DVec3 error = dvec3_sub(point, pilot->ship->body.position);
    DVec3 wanted = dvec3_add_scaled(velocity, dvec3_direction(error, DVEC3_ZERO),
                                    course_arrival_speed(pilot, dvec3_length(error)));
    Course course = course_at_velocity(pilot, wanted, facing);
    if (dvec3_length(wanted) > pilot_top_speed(pilot) * pilot->ship_class->flight.boost) {
        course.flags |= COURSE_BOOST;
    }
    return course;
}

Course course_to_station(const Pilot *pilot, const Ship *leader, DVec3 station)
{
    DVec3 place = body_to_world(&leader->body, station);

    // A far station whips round faster than anyone can fly when the leader turns.
    DVec3 swing = dvec3_sub(body_velocity_at(&leader->body, place), leader->body.velocity);
    DVec3 velocity = dvec3_add(leader->body.velocity,
                               dvec3_limit(swing, FASTEST_SWING * pilot_top_speed(pilot)));
    Course course = course_to_moving_point(pilot, place, velocity, body_forward(&leader->body));
    course.up = quat_rotate(leader->body.orientation, DVEC3_UP);
    course.flags |= COURSE_LEVEL;
    return course;
}

DVec3 course_orbit_direction(const Pilot *pilot, DVec3 centre, double radius, double steepest)
{
    DVec3 offset = dvec3_sub(centre, pilot->ship->body.position);
    DVec3 inwards = dvec3_direction(offset, DVEC3_FORWARD);

    // A little of the right wing settles which way to go round when the centre is dead ahead.
    DVec3 nose = quat_rotate(pilot->ship->body.orientation, dvec3(0.05, 0, -1));
    DVec3 along = dvec3_direction(dvec3_reject(nose, inwards), dvec3_perpendicular(inwards));
    double error = (dvec3_length(offset) - radius) / (ORBIT_SLACK * radius + 1);
    DVec3 direction = dvec3_add_scaled(along, inwards, scalar_clamp(error, -steepest, steepest));
    return dvec3_direction(direction, along);
}

DVec3 course_random_across(const Pilot *pilot, DVec3 axis)
{
    DVec3 any = random_direction(&pilot->mind->random);
    return dvec3_direction(dvec3_reject(any, axis), dvec3_perpendicular(axis));
}

static void set_roll(const Pilot *pilot, DVec3 forward, DVec3 facing)
{
    Mind *mind = pilot->mind;
    DVec3 turn = dvec3_reject(facing, forward);
    if (mind->course.flags & COURSE_LEVEL) {
        steering_level(pilot->ship, pilot->ship_class, mind->course.up, &mind->input);
    } else if (pilot->airframe->nimble && dvec3_length_squared(turn) > BANK_SINE * BANK_SINE) {
        steering_level(pilot->ship, pilot->ship_class, turn, &mind->input);
    } else {
        mind->input.roll = 0;
    }
}

// A poor pilot does not dare the ship's tightest turn, except to miss something.
static void ease_stick(const Pilot *pilot)
{
    ShipInput *input = &pilot->mind->input;
    double most = AXIS_FULL * scalar_min(TIMID_STICK + pilot->skill.flying / 2, 1);
    double pull = scalar_max(fabs((double)input->pitch), fabs((double)input->yaw));
    if (pull > most && pilot->airframe->nimble && !mind_has(pilot->mind, MIND_DODGING)) {
        input->pitch = axis_from_number(axis_to_number(input->pitch) * most / pull);
        input->yaw = axis_from_number(axis_to_number(input->yaw) * most / pull);
    }
}

static bool should_boost(const Pilot *pilot, DVec3 forward)
{
    const Course *course = &pilot->mind->course;
    double least = (pilot->ship->flags & SHIP_BOOSTING) ? BOOST_TO_STOP : BOOST_TO_START;
    return (course->flags & COURSE_BOOST) && pilot->ship->boost_charge > least &&
           dvec3_dot(forward, course->facing) > BOOST_COSINE;
}

void course_steer(const Pilot *pilot, DVec3 facing, DVec3 drift)
{
    const Course *course = &pilot->mind->course;
    ShipInput *input = &pilot->mind->input;
    DVec3 forward = body_forward(&pilot->ship->body);
    steering_face(pilot->ship, pilot->ship_class, facing, drift, input);
    ease_stick(pilot);
    set_roll(pilot, forward, facing);

    DVec3 velocity = course->velocity;
    if (!(course->flags & COURSE_SLIDE)) {
        double speed = dvec3_dot(velocity, course->facing);
        velocity = dvec3_add_scaled(dvec3_reject(velocity, course->facing), forward, speed);
    }
    steering_match_velocity(pilot->ship, pilot->ship_class, velocity, input);
    input_set_button(input, BUTTON_BOOST, should_boost(pilot, forward));
}
