// Finds the nearest thing of one kind that the cockpit's sensors show, as pure functions of a view.
// Each takes the last one that it found, and then gives the next nearest, going round at the end.
#pragma once

#include "view/view.h"

// A part is counted as in ShipInput: its index plus one, or 0 for the whole ship.
typedef struct ShipPart {
    ShipHandle ship;
    uint16_t part;
} ShipPart;

// The serial number of a hostile missile that guns can shoot down, or 0. Mines come last.
uint32_t nearest_torpedo(const View *view, uint32_t last);

ShipHandle nearest_bomber(const View *view, ShipHandle last);

// A ship that an open objective is about. Those of a bonus come last.
ShipHandle nearest_objective(const View *view, ShipHandle last);

// A friend with an enemy or a missile after it, or badly hurt. Here the worst off is the first.
ShipHandle nearest_friend_in_trouble(const View *view, ShipHandle last);

// A working turret of an enemy. If `last.ship` has any, only its turrets count.
ShipPart nearest_turret(const View *view, ShipPart last);
