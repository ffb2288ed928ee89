// Leaving the fight for a friendly supply ship, to have lost parts put back and launchers filled.
#pragma once

#include "ai/pilot.h"

// One that can still fight never turns its back under fire, and waits for a lull unless it has lost
// a system. A bomber is nothing without its torpedoes.
bool resupply_is_needed(const Pilot *pilot);

// Sets or clears the mind's supplier. It moves on by the time of one scan.
void resupply_review(const Pilot *pilot);

// For an order that has just been given, which comes first for a while.
void resupply_put_off(const Pilot *pilot);

// False, with no course, unless the pilot has a supplier to go to.
bool resupply_fly(const Pilot *pilot, Course *course);
