// The pilot's other hand: shields, power, repairs, decoys and the pulse.
#pragma once

#include "ai/pilot.h"

void defence_think(const Pilot *pilot);

// Lets a swelling pulse go at the right moment, which needs looking at more often than the rest.
void defence_time_pulse(const Pilot *pilot);
