// Radio calls. They draw no random numbers, so editing the lines never changes a fight.
#pragma once

#include "ai/pilot.h"

// Speaks, unless the cue is small talk and the pilot or its wing has just spoken.
void radio_say(const Pilot *pilot, RadioCue cue, ShipHandle about);
