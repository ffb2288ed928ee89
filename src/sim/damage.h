// What a blow does: the shield that faces it takes what it can, the part that was hit takes the
// rest, and what that part cannot take passes to the nearest living hull.
#pragma once

#include "sim/world.h"

typedef struct Blow {
    ShipHandle by;
    uint16_t team;   // of whoever dealt it
    uint32_t weapon; // an index, WEAPON_OF_PULSE, or NO_WEAPON for a collision
    uint32_t part;
    double points;
    DVec3 position;
    DVec3 direction; // in which it travels, relative to the ship; of unit length
} Blow;

// Strikes a ship that is in space. Every blow but a collision's adds a hit event.
void damage_strike(World *world, Ship *ship, const Blow *blow);

// Reports one impact of the last step, and hurts the two parts that met. Bodies that only rest
// against each other are neither reported nor hurt.
void damage_from_impact(World *world, const Impact *impact);
