// The pool of wrecks. Small pieces are solid for a while, and hulks stay for the battle. When the
// pool is full, small pieces make way oldest first, and then hulks lightest first.
#pragma once

#include "sim/world.h"

enum {
    WRECK_LIFE_TICKS = 20 * TICKS_PER_SECOND,
    WRECK_CRUSHING_JAM = 64,                  // bodies
    HULK_PARTING_TICKS = 3 * TICKS_PER_SECOND // for which a big ship burns before its hulks part
};

// Makes a wreck of some of a ship's parts, moving as they were. It returns NULL, and the piece is
// gone at once, if everything in a full pool has a better claim. A serial number is used either
// way.
Wreck *wrecks_add(World *world, const Ship *ship, PartMask parts, uint32_t broken_part);

// Gives two bodies equal and opposite impulses at one point, so that they drift apart at about
// `speed` and the second tumbles.
void wrecks_push_apart(World *world, uint32_t from, uint32_t piece, double speed);

// Once a tick, after the collisions have done their damage. A jam's cost grows with the square of
// how densely it is packed, so one of more than WRECK_CRUSHING_JAM bodies crushes the small pieces
// that are caught in it or come off its ships. They are gone in the next tick.
void wrecks_crush_in_jams(World *world);

// Once a tick, before the bodies move.
void wrecks_step(World *world);
