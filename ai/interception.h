// Interceptors against torpedoes in flight: which to go for, and how to shoot it down.
#pragma once

#include "ai/gunnery.h"

// Picks the torpedo that the pilot can best reach before it strikes, if there is any.
void interception_choose(const Pilot *pilot);

// NULL unless the pilot is after one that is still in flight.
const Missile *interception_torpedo(const Pilot *pilot);

Course interception_fly(const Pilot *pilot, const Missile *torpedo);

// These two take the places of gunnery_think and gunnery_solve.
void interception_think(const Pilot *pilot, const Missile *torpedo);
Solution interception_solve(const Pilot *pilot, const Missile *torpedo);
