// What a turret shoots at: its battery's target if it can, and otherwise the best that is in reach.
#pragma once

#include "sim/weapons/turret_arcs.h"

enum {
    TURRET_CHOICE_TICKS = 40 // between one look for a target and the next
};

// How a turret would hit something.
typedef struct TurretSolution {
    Lead lead;
    TurretAim aim;
    const Ship *ship; // NULL for a missile
    uint32_t part;    // as in ShipInput
} TurretSolution;

// `blocked` says that it has just had to hold its fire, and would rather have another target.
void turret_targets_choose(World *world, const Mount *turret, bool blocked);

// False if it has no target, or that is gone, out of range or outside its arcs.
bool turret_targets_solve(const World *world, const Mount *turret, TurretSolution *solution);
