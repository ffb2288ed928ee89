// Keeping out of reach of the enemy's mines.
#pragma once

#include "ai/pilot.h"

// Bends the mind's course round the first mine that it would wake. A mine that has only just been
// dropped is not noticed yet, and a ship that turns too slowly to dogfight leaves them to its
// turrets.
void minefield_correct(const Pilot *pilot);
