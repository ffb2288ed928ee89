// A ship's hangars: the lanes by which craft leave and come home, and taking a craft in. Which
// craft a ship carries, and when they go, is for match/flight_deck.h.
#pragma once

#include "sim/world.h"

// The straight way out of a hangar, in the carrier's axes.
typedef struct HangarLane {
    DVec3 pad;      // just outside the door, where a craft appears and is taken in
    DVec3 outwards; // of unit length, like `up`
    DVec3 up;
    double length; // from the pad until it is clear of the carrier's bounding sphere
} HangarLane;

// Whether the part, which may be any number, is a hangar that is sound enough to use.
bool hangar_works(const World *world, const Ship *carrier, uint32_t part);

// Shares the working hangars out by `turn`. NO_PART if there is none, or the ship is not flying.
uint32_t hangar_choose(const World *world, const Ship *carrier, uint32_t turn);

// For a craft of that radius.
HangarLane hangar_lane(const ShipClass *carrier_class, uint32_t part, double radius);

// Whether such a craft can fly, and has room to get out of every one of the class's hangars.
bool hangar_fits(const ShipClass *carrier_class, const ShipClass *craft_class);

// The motion of a craft of that class as the catapult lets go of it.
Body hangar_catapult(const World *world, const Ship *carrier, uint32_t part,
                     const ShipClass *craft_class);

// Whether a craft that left now would run into nothing in the lane, where it cannot dodge.
bool hangar_lane_is_clear(World *world, const Ship *carrier, uint32_t part,
                          const ShipClass *craft_class);

// Whether the craft is near enough to the pad to be taken in.
bool hangar_can_take_in(const World *world, const Ship *carrier, uint32_t part, const Ship *craft);

// The craft leaves space, and its slot is absent again.
void hangar_take_in(World *world, const Ship *carrier, Ship *craft);
