// The few ways of flying that every pattern is made of.
#pragma once

#include "ai/pilot.h"

#define PACE_BOOST 2.0
#define POINTING_COSINE 0.92 // of the angle within which a nose counts as on something

// Along the nose, turning towards `direction`, at a share of top speed or at PACE_BOOST.
Course course_towards(const Pilot *pilot, DVec3 direction, double pace);

// Holds a velocity. The nose stays on `facing` if the side thrusters can manage it.
Course course_at_velocity(const Pilot *pilot, DVec3 velocity, DVec3 facing);

// Whether the ship can hold `velocity` with its nose on the unit vector `facing`.
bool course_can_slide(const Pilot *pilot, DVec3 velocity, DVec3 facing);

// The fastest that it can close on something `distance` away and still stop there.
double course_arrival_speed(const Pilot *pilot, double distance);

// What it can count on in any direction, as damage leaves it, in metres a second squared.
double course_acceleration(const Pilot *pilot);

// The fastest that it can fly straight at a fixed point `distance` away and still stop there.
double course_stopping_speed(const Pilot *pilot, double distance);

// Flies straight at a fixed point, at up to a share of top speed, slowing to `end_speed` there.
// While the nose comes round it goes only as fast as the side thrusters allow, so it never circles.
Course course_to_point(const Pilot *pilot, DVec3 point, double pace, double end_speed);

// The least distance between centres that is comfortable to hold from another ship.
double course_clearance(const Pilot *pilot, const Ship *other);

// Comes to rest against a point that moves at `velocity`, with its nose on `facing` once it can.
Course course_to_moving_point(const Pilot *pilot, DVec3 point, DVec3 velocity, DVec3 facing);

// Comes to rest against `leader` at `station`, which is in the leader's axes.
Course course_to_station(const Pilot *pilot, const Ship *leader, DVec3 station);

// Circles a point at `radius`, the way that the nose already points. `steepest` is the tangent of
// the largest angle at which it spirals in or out.
DVec3 course_orbit_direction(const Pilot *pilot, DVec3 centre, double radius, double steepest);

// A random unit vector at right angles to a unit vector.
DVec3 course_random_across(const Pilot *pilot, DVec3 axis);

// Moves the stick and the throttle to fly the mind's course. `drift` is as for steering_face.
void course_steer(const Pilot *pilot, DVec3 facing, DVec3 drift);
