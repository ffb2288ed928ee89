// Damage that is on its way to a ship. The blows of a stage land together, at its end.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "core/dvec3.h"
#include "sim/handle.h"

typedef struct Blow {
    uint32_t victim; // a slot
    ShipHandle by;
    uint32_t weapon; // an index, WEAPON_OF_PULSE, or NO_WEAPON for a collision
    uint16_t team;   // of whoever dealt it
    uint16_t part;
    double share; // of the tick, that had passed when it struck
    double points;
    DVec3 position;
    DVec3 direction; // in which it travels, relative to the ship; of unit length
} Blow;

// It starts with room for any ordinary tick, and grows if it must.
typedef struct BlowList {
    Blow *blows;
    uint32_t count;
} BlowList;

void blows_add(BlowList *list, const Blow *blow);

// By time, then the hardest first, then by place: never by where a ship is listed.
void blows_sort(BlowList *list);
