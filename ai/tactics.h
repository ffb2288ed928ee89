// The choice of a movement pattern: a weighted draw from the ship's table, in the row of the
// pilot's morale band. Only a player's order or the end of a rout takes the place of the draw.
#pragma once

#include "ai/pilot.h"

// Chooses again if the last choice has run its time. Each draw adds an EVENT_PATTERN.
void tactics_review(const Pilot *pilot);
