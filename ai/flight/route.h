// Finding and flying a way to a point, round the bodies that stay put.
//
// A route is at most three straight legs along which a ball round the hull touches nothing. It is
// found by trying random detours of growing width, and is checked and shortened as it is flown. The
// work of one plan is bounded. Bodies that move are left to avoidance.
#pragma once

#include "ai/pilot.h"

// Flies to `goal` at up to a share of top speed, and stops there, or as near as the hull fits. The
// goal may change from one thought to the next.
Course route_fly(const Pilot *pilot, DVec3 goal, double pace);

// For a pilot who flies straight at its goal, and has met a dead end: sets the course along a route
// until the way is clear. False at other times, which costs nothing.
bool route_round_dead_end(const Pilot *pilot, DVec3 goal, Course *course);

// Whether the ship has come to the end of the route that it last flew.
bool route_is_flown(const Pilot *pilot);

// Has the next route_fly plan at once, for a goal that is far from the last.
void route_expire(Mind *mind);
