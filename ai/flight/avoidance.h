// Keeping clear of rocks, stations and other ships.
//
// A lookout lists the few bodies that matter most. Each course is then flown ahead in the pilot's
// head, with the ship's own acceleration and turn rate, and if it comes too near any of them the
// nearest course that does not is flown instead.
#pragma once

#include "ai/pilot.h"

void avoidance_look_out(const Pilot *pilot);

// Bends the mind's course if it is unsafe.
void avoidance_correct(const Pilot *pilot);
