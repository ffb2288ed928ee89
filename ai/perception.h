// What a pilot's sensors show: whom to attack, whom to fear, whom to run to, and the odds.
//
// A scan looks at a bounded number of ships whatever the size of the battle. Its radius shrinks in
// a crowd, and a pilot who then sees no enemy borrows a neighbour's or samples a few at random.
#pragma once

#include "ai/firepower.h"

// Whether `other` is within the range of the pilot's sensors.
bool perception_senses(const Pilot *pilot, const Ship *other);

// Whether it is armed, and shows some sign of using its weapons.
bool perception_is_threat(const Pilot *pilot, const Ship *other);

// Sets the mind's target, menace, guardian, ward, the strengths of the two sides, and whether its
// side can hurt the enemy.
void perception_scan(const Pilot *pilot, const Firepower *firepower);
