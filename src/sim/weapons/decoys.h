// Decoys, each of which has one chance to draw off the missiles that are after its ship.
#pragma once

#include "sim/world.h"

// NULL if it is gone.
const Decoy *decoys_find(const World *world, uint32_t serial);

// Of one ship, however well it is supplied.
uint32_t decoys_most_in_flight(const DecoyDef *decoys);

// Does nothing if the ship has none ready.
void decoys_release(World *world, Ship *ship);

// Moves them on by one tick, and ends those that have burnt out.
void decoys_drift(World *world);
