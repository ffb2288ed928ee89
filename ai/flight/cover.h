// Cover: a good pilot who is shot at, locked on or out of shields puts a hulk or a rock between
// itself and the enemy, and waits there for its shields.
#pragma once

#include "ai/pilot.h"

// False, with no course, unless the pilot is taking cover.
bool cover_fly(const Pilot *pilot, Course *course);
