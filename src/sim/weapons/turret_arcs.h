// Where a turret points, and where it can: within its arcs, and past its own ship.
#pragma once

#include "sim/weapons/mounts.h"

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

// Whether the parts that its own ship still has are in the way of a unit vector in the world's
// axes.
bool turret_is_blocked(const World *world, const Mount *turret, DVec3 direction);

// The unit vector in the ship's axes from a turret to the point that its pilot aims beams at.
DVec3 turret_hand_aim(const Ship *ship, const MountDef *mount);

static inline const TurretDef *turret_limits(const Mount *turret)
{
    return &turret->ship_class->parts[turret->def->part].turret;
}
