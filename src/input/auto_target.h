// Moves the player's target on when a ship leaves the fight or a part is knocked out. It reads the
// world and not the view, so that the tick on which that happens does not depend on the frame rate.
#pragma once

#include "sim/world.h"

typedef struct AutoTarget {
    ShipHandle fighting; // the target, if it was still in the fight a tick ago
} AutoTarget;

// Call once a tick. A target is dropped as it surrenders, but stays if the player chooses it again.
// With `picks_hostile`, the nearest hostile takes the place of no target, and the nearest torpedo
// that of one which has gone.
void auto_target_update(AutoTarget *state, ShipInput *input, const World *world, const Ship *ship,
                        bool picks_hostile);
