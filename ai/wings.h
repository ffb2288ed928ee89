// Wings: who leads, how they feel, and where each ship belongs.
#pragma once

#include "ai/pilot.h"

// Works out afresh each wing's leader and morale, each ship's attackers, and who opposes a person.
void wings_roll_call(Pilots *pilots, const World *world);

// NULL for a pilot who has no wing.
const WingMind *wings_of(const Pilot *pilot);

// NULL for a pilot who leads, or flies alone.
const Ship *wings_leader_of(const Pilot *pilot);

// The pilot's place beside `leader`, who may be of another wing, in the leader's axes.
DVec3 wings_station(const Pilot *pilot, const Ship *leader);
