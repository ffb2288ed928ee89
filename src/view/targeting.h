// Choosing targets, as pure functions of a view. They offer only ships that the cockpit's sensors
// show, and give NO_SHIP when there is none to offer. Parts are counted as in ShipInput: the index
// plus one, or 0 for the whole ship.
#pragma once

#include <stdint.h>

#include "view/view.h"

// A line of sight: from the camera through the reticle.
typedef struct Sight {
    DVec3 origin;
    DVec3 direction; // a unit vector
} Sight;

// Steps forwards (1) or backwards (-1) through every other ship but scenery, enemies first.
ShipHandle targeting_next(const View *view, ShipHandle current, int step);

// The nearest enemy; if that is `current`, the next nearest.
ShipHandle targeting_nearest_hostile(const View *view, ShipHandle current);

// The last enemy to hit the viewer, or else the nearest that is after them.
ShipHandle targeting_attacker(const View *view);

// The ship that the line strikes first, or else the one nearest to it within a few degrees.
ShipHandle targeting_under_reticle(const View *view, Sight sight);

// Steps through the target's working parts that house a system, system by system, and the whole.
uint16_t targeting_next_part(const View *view, ShipHandle target, uint16_t current, int step);

// The target's working system that the line strikes, or else the one nearest to it.
uint16_t targeting_part_under_reticle(const View *view, ShipHandle target, Sight sight);
