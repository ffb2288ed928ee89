// Beams, which charge, burn and cool, and strike the first thing in their way at once.
//
// A mount's beam is dark unless beam_burn lights it anew in each tick.
#pragma once

#include "sim/weapons/mounts.h"

static inline bool beam_is_burning(const MountState *state)
{
    return state->burn_ticks > 0;
}

// Whether it is burning, or has charged and cooled so that it can begin.
bool beam_can_burn(const Mount *mount);

// One tick of burning along a unit vector in the world's axes. If `careful`, it is put out rather
// than strike a ship that the rules of engagement protect; a prize that is its `target` is let by.
void beam_burn(World *world, const Mount *mount, DVec3 direction, const Ship *target, bool careful);
