// Flying the tasks that a mission sets: scanning, staying near, hiding and towing. A pilot puts a
// task aside while a fighter is on its tail, and goes back to it afterwards.
#pragma once

#include "ai/pilot.h"

// False if the task leaves the pilot free to fly as it likes for now.
bool task_fly(const Pilot *pilot, Course *course);

// After the guns have had their say: works the tow line, the target and the trigger for the task.
void task_think(const Pilot *pilot);

// Whether its task is to break some parts of that ship.
bool task_strips(const Pilot *pilot, const Ship *target);
