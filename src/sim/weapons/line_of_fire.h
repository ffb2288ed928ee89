// Whether a shot could strike a ship that the rules of engagement protect, for turrets, AI pilots'
// guns and their launchers alike.
//
// The shot is a cone that widens with the weapon's spread, and each ship is met where it will be if
// it holds its course, with room for a swerve. A shot that may miss is followed past its target.
#pragma once

#include "sim/weapons/aim.h"
#include "sim/world.h"

typedef struct LineOfFire {
    const Ship *shooter;
    const WeaponDef *weapon;
    Track muzzle;
    DVec3 direction;    // of unit length
    const Ship *target; // NULL for a missile
    double seconds;     // of flight to the target
    double margin;      // metres more to keep clear, for an aim that will have moved
} LineOfFire;

// A rock blocks a line too, but only if it would stop the shot short of the target. This asks the
// world's space a question.
bool line_of_fire_is_clear(World *world, const LineOfFire *line);
