// Batteries: the groups of turrets that a pilot gives targets to.
//
// All the turrets with one weapon are a battery. Those that are for big ships make two if they
// stand on opposite faces of the hull, since they can then fight two enemies at once.
#pragma once

#include "sim/weapons/mounts.h"

enum {
    BROADSIDE_BEARINGS = 24
};

// A unit vector in a ship's axes. They go round the line of the keel, from the right beam over the
// top.
static inline DVec3 batteries_bearing(uint32_t index)
{
    double angle = TAU * index / BROADSIDE_BEARINGS;
    return dvec3(trig_cos(angle), trig_sin(angle), 0);
}

// Fills in the class's batteries, each mount's place in them, and the bearings that it can fire
// along.
void batteries_derive(ShipClass *ship_class);

// Gives the order in the ship's input to the battery that it names.
void batteries_obey(World *world, Ship *ship);

// The enemy that a turret has been ordered to fire on, or NULL if it chooses for itself.
const Ship *batteries_ordered_target(const World *world, const Ship *ship, const MountState *state);

// The same for a battery, with the part as in ShipInput.
const Ship *batteries_target_of(const World *world, const Ship *ship, uint32_t battery,
                                uint32_t *part);

static inline bool batteries_hold_fire(const ShipInput *input, uint32_t battery)
{
    return input_holds(input, BUTTON_HOLD_TURRETS) || (input->batteries_held >> battery & 1U) != 0;
}
