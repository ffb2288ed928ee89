#include "sim/weapons/mounts.h"

// Twelve twelfths do not quite add up to 1, and a gun should not wait a tick for the difference.
static const double RELOAD_SLACK = 1e-9;

Track mount_muzzle(const Mount *mount)
{
    const Body *body = &mount->ship->body;
    return (Track){body_to_world(body, mount->def->position), body->velocity};
}

bool mount_is_ready(const Mount *mount)
{
    double stored = mount->ship->gun_charge * mount->ship_class->gun_store.capacity;
    return mount->fraction > 0 && mount->state->reload <= RELOAD_SLACK &&
           stored >= mount->weapon->energy;
}

DVec3 mount_scatter(const Mount *mount, DVec3 direction)
{
    double spread = radians_from_degrees(mount->weapon->spread);
    return spread > 0 ? random_in_cone(&mount->ship->random, direction, spread) : direction;
}

Shot mount_discharge(World *world, const Mount *mount, DVec3 direction)
{
    Ship *ship = mount->ship;
    const WeaponDef *weapon = mount->weapon;
    mount->state->reload += 1;
    if (weapon->energy > 0) {
        double cost = weapon->energy / mount->ship_class->gun_store.capacity;
        ship->gun_charge = scalar_max(ship->gun_charge - cost, 0);
    }
    Track muzzle = mount_muzzle(mount);
    Shot shot = {
        .position = muzzle.position,
        .velocity = dvec3_add_scaled(muzzle.velocity, direction, weapon->speed),
        .life = weapon->range / weapon->speed,
        .owner = world_handle_of(world, ship),
        .team = ship->team,
        .weapon = (uint16_t)mount->def->weapon,
    };
    events_add(&world->events, (Event){
                                   .type = EVENT_SHOT,
                                   .ship = shot.owner,
                                   .part = mount->def->part,
                                   .weapon = shot.weapon,
                                   .position = shot.position,
                                   .direction = direction,
                               });
    return shot;
}

void mount_fire_bolt(World *world, const Mount *mount, DVec3 direction, double fuse)
{
    if (!world->bolt_pool.open) {
        return;
    }
    Shot bolt = mount_discharge(world, mount, direction);
    if (mount->weapon->burst_radius > 0) {
        bolt.life = scalar_min(bolt.life, scalar_max(fuse, TICK_SECONDS));
    }
    world->bolts[world->bolt_count++] = bolt;
}

void mounts_reload(World *world, Ship *ship)
{
    const ShipClass *ship_class = world_class_of(world, ship);
    const StoreDef *store = &ship_class->gun_store;
    if (ship->gun_charge < 1 && store->capacity > 0) {
        double refill = store->recharge * ship_refill_factor(ship, ship_class, POWER_WEAPONS);
        ship->gun_charge =
            scalar_min(ship->gun_charge + refill * TICK_SECONDS / store->capacity, 1);
    }
    MountState *states = world_mounts_of(world, ship);
    for (uint32_t i = 0; i < ship_class->mount_count; i++) {
        // The overshoot below 0 is kept for one tick, so that held fire keeps its exact rate.
        if (states[i].reload <= RELOAD_SLACK) {
            states[i].reload = 0;
        } else {
            Mount mount = mount_of(world, ship, i);
            double step = mount.weapon->shots_per_second * mount.fraction * TICK_SECONDS;
            states[i].reload -= scalar_min(step, 1);
        }
    }
}
