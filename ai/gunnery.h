// Aiming and firing the fixed guns and the launchers. Turrets look after themselves.
//
// A pilot leads the target by the velocity that its eye has followed, which lags a swerve by its
// reaction time, and its aim wanders by less the longer the target holds a course.
#pragma once

#include "ai/pilot.h"

// Where the nose must point to hit, and how fast that is turning, as for steering_face.
typedef struct Solution {
    DVec3 facing;
    DVec3 drift;
    bool on_target; // a shot now would do, as far as the pilot can tell
    bool dead_on;   // well enough to spend a charge on
} Solution;

// Puts into the input what the pilot's orders forbid its weapons. It is cheap enough for every
// tick, so that no turret fires between an order and the next thought.
void gunnery_obey(Mind *mind);

// Follows the target with the eye, checks the line of fire, launches missiles and drops mines.
void gunnery_think(const Pilot *pilot);

Solution gunnery_solve(const Pilot *pilot, const Ship *target);

// Whether to hold the trigger now. A charged gun is fired by letting it go.
bool gunnery_holds_trigger(const Pilot *pilot, const Solution *solution);
