#include "sim/weapons/mounts.h"

// Twelve twelfths do not quite add up to 1, and a gun should not wait a tick for the difference.
static const double RELOAD_SLACK = 1e-9;

static const double CHARGE_DRAIN = 2; // against the rate at which it builds

Track mount_muzzle(const Mount *mount)
{
    const Body *body = &mount->ship->body;
    return (Track){body_to_world(body, mount->def->position), body->velocity};
}

bool mount_is_loaded(const Mount *mount)
{
    return mount->state->reload <= RELOAD_SLACK;
}

bool mount_is_ready(const Mount *mount)
{
    double stored = mount->ship->gun_charge * mount->ship_class->gun_store.capacity;
    return mount->fraction > 0 && mount_is_loaded(mount) && stored >= mount->weapon->energy;
}

bool mount_is_charged(const Mount *mount)
{
    return mount->weapon->charge_time == 0 || mount->state->charge == 1;
}

static double charge_step(const Mount *mount)
{
    return TICK_SECONDS / scalar_max(mount->weapon->charge_time, TICK_SECONDS);
}

void mount_charge(const Mount *mount)
{
    MountState *state = mount->state;
    if (!mount_is_charged(mount) && state->cool_ticks == 0 && mount_is_ready(mount)) {
        double charge = state->charge + charge_step(mount);
        state->charge = charge < 1 - RELOAD_SLACK ? charge : 1;
    }
}

// A burn that is cut short needs only its share of the cooling.
void mount_put_out_beam(const Mount *mount)
{
    const WeaponDef *weapon = mount->weapon;
    MountState *state = mount->state;
    if (state->burn_ticks == 0) {
        return;
    }
    double burnt = (double)state->burn_ticks / weapon_burn_ticks(weapon);
    double share = weapon->burn_time > 0 ? scalar_min(burnt, 1) : 1;
    state->cool_ticks = ticks_from_seconds(weapon->cool_time * share);
    state->burn_ticks = 0;
    state->charge = 0;
}

void mount_rest(const Mount *mount)
{
    mount_put_out_beam(mount);
    double left = mount->state->charge - CHARGE_DRAIN * charge_step(mount);
    mount->state->charge = mount->fraction > 0 ? scalar_max(left, 0) : 0;
}

DVec3 mount_scatter(const Mount *mount, DVec3 direction)
{
    double spread = radians_from_degrees(mount->weapon->spread);
    return spread > 0 ? random_in_cone(&mount->ship->random, direction, spread) : direction;
}

void mount_discharge(const Mount *mount)
{
    Ship *ship = mount->ship;
    const WeaponDef *weapon = mount->weapon;
    mount->state->reload += 1;
    if (weapon->energy > 0) {
        double cost = weapon->energy / mount->ship_class->gun_store.capacity;
        ship->gun_charge = scalar_max(ship->gun_charge - cost, 0);
    }
}

Shot mount_emit(World *world, const Mount *mount, DVec3 direction)
{
    const Ship *ship = mount->ship;
    const WeaponDef *weapon = mount->weapon;
    Track muzzle = mount_muzzle(mount);
    Shot shot = {
        .position = muzzle.position,
        .velocity = dvec3_add_scaled(muzzle.velocity, direction, weapon->speed),
        .life = weapon->range / weapon->speed,
        .owner = world_handle_of(world, ship),
        .team = (uint8_t)ship->team,
        .charge =
            (uint8_t)scalar_round(mount->state->charge * SHOT_FULL_CHARGE, 0, SHOT_FULL_CHARGE),
        .weapon = (uint16_t)mount->def->weapon,
    };
    events_add(&world->events, (Event){
                                   .type = EVENT_SHOT,
                                   .ship = shot.owner,
                                   .part = mount->def->part,
                                   .weapon = shot.weapon,
                                   .position = shot.position,
                                   .amount = mount->state->charge,
                                   .direction = direction,
                               });
    return shot;
}

void mount_fire_bolts(World *world, const Mount *mount, DVec3 aim, DVec3 scattered, double fuse)
{
    if (!world->bolt_pool.open) {
        return;
    }
    mount_discharge(mount);
    for (uint32_t i = 0; i < weapon_salvo(mount->weapon); i++) {
        Shot bolt = mount_emit(world, mount, i == 0 ? scattered : mount_scatter(mount, aim));
        if (mount->weapon->burst_radius > 0) {
            bolt.life = scalar_min(bolt.life, scalar_max(fuse, TICK_SECONDS));
        }
        world->bolts[world->bolt_count++] = bolt;
    }
    mount->state->charge = 0;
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
        // The tick after a beam goes out is the first of its cooling.
        if (states[i].cool_ticks > 0 && states[i].beam_length == 0) {
            states[i].cool_ticks--;
        }
        states[i].beam_length = 0;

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
