// Where a ball fits among the bodies that stay put, for planning a route.
//
// A body counts by its exact shape. One that turns counts as the ball that it sweeps out, unless
// the ship or its goal is inside that.
#pragma once

#include "ai/flight/obstacles.h"

typedef struct FreeSpace {
    const Pilot *pilot;
    DVec3 goal;
} FreeSpace;

// The share of the way that a ball gets, which is 1 if it touches nothing.
double free_space_cast(const FreeSpace *space, DVec3 from, DVec3 to, double radius);

static inline bool free_space_joins(const FreeSpace *space, DVec3 from, DVec3 to, double radius)
{
    return free_space_cast(space, from, to, radius) == 1;
}

// Pushes a point away from the bodies round it until a ball fits there. False if it does not.
bool free_space_make_room(const FreeSpace *space, DVec3 *point, double radius);

// The goal if a ball fits there. Otherwise a place beside whatever is there, on the ship's side.
DVec3 free_space_near_goal(const FreeSpace *space, double radius);

// Whether a straight line from the ship to `to`, found here, can be trusted to miss the body.
bool free_space_vouches_for(const Pilot *pilot, const Hazard *other, DVec3 to);
