// Guns and turrets that are charging, or whose beams are lit.
#pragma once

#include "sim/world.h"

typedef struct ViewEmitter {
    ShipHandle ship;
    uint32_t part;
    uint32_t weapon;
    float charge; // from 0 to 1
    bool lit;
    bool strikes; // the beam ends on something
    vec3s beam;   // from the part's centre to the beam's end, in the ship's axes
} ViewEmitter;

// False, with nothing filled, if that mount of the ship has nothing to show.
bool view_emitter_of(const World *world, const Ship *ship, uint32_t mount, ViewEmitter *emitter);
