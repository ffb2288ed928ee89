// Hiding from sensors. A small ship that lies quietly at rest beside a hulk, a rock or a derelict
// is taken for part of it, and world_senses then finds it only from close by. Flight assist must
// hold it there, and firing or being hit gives it away.
#pragma once

#include "sim/world.h"

#define HIDING_GAP 70.0   // metres, between the two bounding spheres
#define HIDING_SPEED 15.0 // against its cover

// Sets or clears SHIP_HIDDEN. Call it once a tick for each ship in space, after its weapons.
void hiding_step(World *world, Ship *ship);
