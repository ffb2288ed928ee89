// Four-way shields: which one takes a blow, and how charge flows and refills.
#pragma once

#include "sim/ship.h"

// The side that faces `source`, a direction in the ship's axes towards where a blow comes from.
Side shields_facing(DVec3 source);

// Takes up to `points` from one side, or a quarter from each for SIDE_ALL. Returns what it took.
double shields_absorb(Ship *ship, Side side, double points);

// Takes up to `points` from all sides, in proportion to their charge.
void shields_drain(Ship *ship, double points);

// Lets go of the charge that each side can no longer hold, now that the generators' fraction has
// fallen from `before`. None of it flows to a weaker side.
void shields_fit_capacity(Ship *ship, const ShipClass *ship_class, double before);

// One tick of flow towards the pilot's split, and of recharge.
void shields_step(Ship *ship, const ShipClass *ship_class);
