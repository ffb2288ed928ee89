#include "sim/steering.h"

#include "sim/flight.h"

static const double BRAKING_SHARE = 0.85; // of the thrusters' strength, which leaves some in hand
static const double SETTLING_GAIN = 20;   // turn rate for each radian of a small error

// The fastest turn from which the thrusters can still stop within `error` radians. Near zero it
// becomes a straight line, where the plain square root would chatter from tick to tick.
static double closing_rate(const Ship *ship, const ShipClass *ship_class, TurnAxis axis,
                           double error)
{
    double braking = flight_turn_acceleration(ship, ship_class, axis) * BRAKING_SHARE;
    double knee = braking / SETTLING_GAIN;
    double rate = sqrt(2 * braking * fabs(error) + knee * knee) - knee;
    return error < 0 ? -rate : rate;
}

static double stick_for_rate(const ShipClass *ship_class, TurnAxis axis, double rate)
{
    double full = radians_from_degrees(ship_class->flight.turn_rates[axis]);
    return full > 0 ? rate / full : 0;
}

void steering_face(const Ship *ship, const ShipClass *ship_class, DVec3 direction, DVec3 drift,
                   ShipInput *input)
{
    DVec3 aim = quat_unrotate(ship->body.orientation, direction);
    DVec3 local_drift = quat_unrotate(ship->body.orientation, drift);
    DVec3 across = dvec3_direction(dvec3(aim.x, aim.y, 0), DVEC3_UP);
    DVec3 error = dvec3_scale(across, dvec3_angle(aim, DVEC3_FORWARD));

    double pitch_rate = closing_rate(ship, ship_class, TURN_PITCH, error.y) + local_drift.x;
    double yaw_rate = closing_rate(ship, ship_class, TURN_YAW, error.x) - local_drift.y;
    double pitch = stick_for_rate(ship_class, TURN_PITCH, pitch_rate);
    double yaw = stick_for_rate(ship_class, TURN_YAW, yaw_rate);

    // Scaling both together keeps the nose on a straight path to the aim point.
    double load = scalar_max(scalar_max(fabs(pitch), fabs(yaw)), 1);
    input->pitch = axis_from_number(pitch / load);
    input->yaw = axis_from_number(yaw / load);
}

void steering_level(const Ship *ship, const ShipClass *ship_class, DVec3 up, ShipInput *input)
{
    DVec3 local = quat_unrotate(ship->body.orientation, up);
    double rate = closing_rate(ship, ship_class, TURN_ROLL, trig_atan2(local.x, local.y));
    input->roll = axis_from_number(stick_for_rate(ship_class, TURN_ROLL, rate));
}

void steering_match_velocity(const Ship *ship, const ShipClass *ship_class, DVec3 velocity,
                             ShipInput *input)
{
    DVec3 local = quat_unrotate(ship->body.orientation, velocity);
    double ahead = ship_top_speed(ship, ship_class);
    double aside = ahead * ship_class->flight.strafe;
    double along = local.z < 0 ? ahead : aside;
    input->throttle = axis_from_number(along > 0 ? -local.z / along : 0);
    input->strafe_x = axis_from_number(aside > 0 ? local.x / aside : 0);
    input->strafe_y = axis_from_number(aside > 0 ? local.y / aside : 0);
}
