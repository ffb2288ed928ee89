// Whether a pilot sees the loss of their ship coming in time to get out of it.
#pragma once

#include "ai/pilot.h"

// After each hit on the pilot's ship.
void peril_note_hit(const Pilot *pilot);
