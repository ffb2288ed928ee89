// How ships come apart, and get parts back. Each piece keeps the motion that it had, and every push
// apart is equal and opposite, so mass, momentum and angular momentum are kept.
#pragma once

#include "sim/world.h"

enum {
    BREAKUP_MAX_PIECES = 7
};

// What a class keeps of `attached` when `part`, or NO_PART, gives way: the piece with the most
// living hull. `parts` may be NULL for an undamaged ship. It is empty if no living hull is left.
PartMask breakup_remainder(const ShipClass *ship_class, const PartState *parts, PartMask attached,
                           uint32_t part);

// The pieces that `attached` falls into when the ship is destroyed, the heaviest hull's first. It
// returns how many there are, which is 0 for a ship of one part: that is blown to dust.
uint32_t breakup_pieces(const ShipClass *ship_class, PartMask attached,
                        PartMask pieces[BREAKUP_MAX_PIECES]);

// The ship has some living hull other than `part`.
void breakup_lose_part(World *world, Ship *ship, uint32_t part, ShipHandle by);

// Destroys the ship, and leaves its pieces.
void breakup_destroy(World *world, Ship *ship, ShipHandle by);

// Puts back, whole, one lost part that has something to be fixed to. Returns it, or NO_PART. A
// launcher comes back empty.
uint32_t breakup_restore_part(World *world, Ship *ship);

// Moves the ship's centre of mass to suit the parts that it has, leaving each of them where it is.
void breakup_reweigh(World *world, Ship *ship);
