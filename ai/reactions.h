// How the events of a tick reach the pilots who felt or saw them.
#pragma once

#include "ai/pilot.h"

// True if ships have arrived, so that the wings need a roll call.
bool reactions_spread(Pilots *pilots, World *world);
