// What guns, turrets and launchers share: reloading, the gun store, and sending a shot on its way.
#pragma once

#include "sim/weapons/aim.h"
#include "sim/world.h"

// One mount of one ship, with all that describes it.
typedef struct Mount {
    Ship *ship;
    const ShipClass *ship_class;
    const MountDef *def;
    const WeaponDef *weapon;
    MountState *state;
    double fraction; // of its part
} Mount;

static inline Mount mount_of(const World *world, Ship *ship, uint32_t index)
{
    const ShipClass *ship_class = world_class_of(world, ship);
    const MountDef *def = &ship_class->mounts[index];
    return (Mount){
        .ship = ship,
        .ship_class = ship_class,
        .def = def,
        .weapon = &world->catalogue->weapons[def->weapon],
        .state = &world_mounts_of(world, ship)[index],
        .fraction = world_parts_of(world, ship)[def->part].fraction,
    };
}

// Where its shots start, and the velocity that they take from the ship.
Track mount_muzzle(const Mount *mount);

// Whether it is alive and loaded, and the gun store can pay for a shot.
bool mount_is_ready(const Mount *mount);

// Turns an aim by a random angle within the weapon's spread.
DVec3 mount_scatter(const Mount *mount, DVec3 direction);

// Pays for a shot along a unit vector in the world's axes, reports it, and returns it for the
// caller to put in its pool. The mount must be ready.
Shot mount_discharge(World *world, const Mount *mount, DVec3 direction);

// Fires a bolt, unless the pool is closed. A bursting one goes off after `fuse` seconds.
void mount_fire_bolt(World *world, const Mount *mount, DVec3 direction, double fuse);

// One tick of refilling the gun store and of reloading every mount.
void mounts_reload(World *world, Ship *ship);
