// The last moment of a solo mission from which the player may go on after a loss. It is a copy of
// the whole match, so scores, objectives and the squadron's fates all go back with it.
#pragma once

#include "match/match.h"

// Zero is none.
typedef struct Checkpoint {
    Match *match;    // owned; NULL until one is kept
    uint32_t passed; // how many of the mission's checkpoints that match had passed
} Checkpoint;

// Keeps the match if a trigger has marked a checkpoint since the last. So that nobody goes on into
// certain death, it waits until the seat has a ship that is not under fire. True if it was kept.
bool checkpoint_update(Checkpoint *checkpoint, const Match *match, uint32_t seat);

void checkpoint_free(Checkpoint *checkpoint);
