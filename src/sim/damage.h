// What a blow does: the shield that faces it takes what it can, the part that was hit takes what
// gets through its armour, and what that part cannot take passes to the nearest living hull. A dead
// part that can come off takes `breaks_at` more, and then does.
#pragma once

#include "sim/world.h"

// The points of a blow that get through a part's armour.
double damage_through_armour(const PartDef *part, double points, double pierce);

// Lands the world's blows, and empties the list. Until then no ship is hurt or gone, so that ships
// which strike each other in one stage both do so. Every blow but a collision's adds a hit event,
// unless an earlier one has destroyed the ship.
void damage_land_blows(World *world);

// Reports one impact of the last step, and adds a blow to each of the parts that met. Bodies that
// only rest against each other are neither reported nor hurt.
void damage_from_impact(World *world, const Impact *impact);
