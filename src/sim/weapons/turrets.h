// Turrets, which choose, follow and fire at targets by themselves.
#pragma once

#include "sim/world.h"

// In radians from a turret's rest: to the right, and up.
typedef struct TurretAim {
    double bearing;
    double elevation;
} TurretAim;

// The direction is in the ship's axes.
TurretAim turret_aim_along(const MountDef *mount, DVec3 direction);

// Whether the aim is within its arcs, with `margin` degrees of elevation to spare.
bool turret_can_take(const TurretDef *limits, TurretAim aim, double margin);

// Whether its own ship is in the way of a unit vector in the ship's axes.
bool turret_is_masked(const Compound *compound, const MountDef *mount, DVec3 direction);

// Whether it can fire along a unit vector in the ship's axes: both of the tests above.
bool turret_bears(const ShipClass *ship_class, const MountDef *mount, DVec3 direction,
                  double margin);

// Where a turret points, in the ship's axes.
DVec3 turret_direction(const MountDef *mount, const MountState *state);

void turrets_step(World *world, Ship *ship);
