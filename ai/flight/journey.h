// The journey to a pilot's destination. Ships that are sent to one place take turns at its centre,
// the nearest first, and each then parks out of the way of the rest.
#pragma once

#include "ai/pilot.h"

// The course for a pilot who has a destination, at up to a share of top speed.
Course journey_fly(const Pilot *pilot, double pace);
