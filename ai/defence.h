// The pilot's other hand: shields, power, repairs, decoys and the pulse.
#pragma once

#include "ai/pilot.h"

void defence_think(const Pilot *pilot);
