// What guns, turrets and launchers share: reloading, charging, the gun store and firing.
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

bool mount_is_loaded(const Mount *mount);

// Whether it is alive and loaded, and the gun store can pay for a shot.
bool mount_is_ready(const Mount *mount);

// Whether its charge is full, or it needs none.
bool mount_is_charged(const Mount *mount);

// One tick of charging, if it is ready and has cooled.
void mount_charge(const Mount *mount);

// Whether it has a charge or a burn, which mount_rest would end.
static inline bool mount_is_active(const MountState *state)
{
    return state->charge > 0 || state->burn_ticks > 0;
}

// Ends a burn, if there is one, and starts the cooling.
void mount_put_out_beam(const Mount *mount);

// One tick with nothing to fire at: its beam goes out, and its charge drains.
void mount_rest(const Mount *mount);

// Turns an aim by a random angle within the weapon's spread.
DVec3 mount_scatter(const Mount *mount, DVec3 direction);

// Pays for a shot, or for a whole salvo, and starts the reloading. The mount must be ready.
void mount_discharge(const Mount *mount);

// Reports a shot along a unit vector in the world's axes, and returns it for the caller's pool.
Shot mount_emit(World *world, const Mount *mount, DVec3 direction);

// Spends the charge on a salvo of bolts, unless the pool is closed. The first leaves along
// `scattered`, and the rest scatter about `aim`. A bursting one goes off after `fuse` seconds.
void mount_fire_bolts(World *world, const Mount *mount, DVec3 aim, DVec3 scattered, double fuse);

// One tick of refilling the gun store and of reloading and cooling every mount.
void mounts_reload(World *world, Ship *ship);
