#include "sim/missiles.h"

#include <stdlib.h>

#include "sim/mounts.h"

static const double LOCK_LOST_A_SECOND = 2;

static const double DECOY_LIFE = 3;    // seconds
static const double DECOY_REACH = 900; // a missile further off than this is not fooled
static const double DECOY_SPEED = 60;  // at which it leaves its ship
static const double DECOY_SCATTER = 50 * (PI / 180);

uint32_t missiles_chosen_weapon(const World *world, const Ship *ship)
{
    const ShipClass *ship_class = world_class_of(world, ship);
    uint32_t kinds = ship_class->missile_kind_count;
    return kinds > 0 ? ship_class->missile_kinds[ship->input.missile_kind % kinds] : NO_WEAPON;
}

uint32_t missiles_count_rounds(const World *world, const Ship *ship, uint32_t weapon)
{
    const ShipClass *ship_class = world_class_of(world, ship);
    const MountState *states = world_mounts_of(world, ship);
    uint32_t rounds = 0;
    for (uint32_t i = 0; i < ship_class->mount_count; i++) {
        rounds += ship_class->mounts[i].weapon == weapon ? states[i].ammo : 0;
    }
    return rounds;
}

static int compare_serials(uint32_t a, uint32_t b)
{
    return (a > b) - (a < b);
}

static int compare_with_missile(const void *serial, const void *missile)
{
    return compare_serials(*(const uint32_t *)serial, ((const Missile *)missile)->serial);
}

static int compare_with_decoy(const void *serial, const void *decoy)
{
    return compare_serials(*(const uint32_t *)serial, ((const Decoy *)decoy)->serial);
}

Missile *missiles_find(const World *world, uint32_t serial)
{
    return bsearch(&serial, world->missiles, world->missile_count, sizeof(Missile),
                   compare_with_missile);
}

static bool can_lock(const World *world, const Ship *ship, uint32_t weapon_index)
{
    const Ship *target = world_find_present(world, ship->input.target);
    if (!target || target == ship) {
        return false;
    }
    const WeaponDef *weapon = &world->catalogue->weapons[weapon_index];
    double sensed = world_class_of(world, ship)->sensors.lock_range * ship->systems[SYSTEM_SENSOR];
    double range = scalar_min(sensed, weapon->range);
    if (range == 0 || world_gap_to(world, ship->body.position, target) > range ||
        missiles_count_rounds(world, ship, weapon_index) == 0) {
        return false;
    }
    DVec3 point = aim_track(world, target, ship->input.target_part).position;
    return dvec3_angle_within(body_forward(&ship->body), dvec3_sub(point, ship->body.position),
                              radians_from_degrees(weapon->lock_angle));
}

void missiles_build_lock(World *world, Ship *ship)
{
    uint32_t weapon = missiles_chosen_weapon(world, ship);
    double change = -LOCK_LOST_A_SECOND * TICK_SECONDS;
    if (weapon != NO_WEAPON && can_lock(world, ship, weapon)) {
        change =
            TICK_SECONDS / scalar_max(world->catalogue->weapons[weapon].lock_time, TICK_SECONDS);
    }
    ship->lock = scalar_clamp(ship->lock + change, 0, 1);
}

// The ready launcher with the most rounds, so that a pair empties evenly.
static bool find_launcher(const World *world, Ship *ship, Mount *launcher)
{
    uint32_t weapon = missiles_chosen_weapon(world, ship);
    uint32_t most = 0;
    for (uint32_t i = 0; i < world_class_of(world, ship)->mount_count; i++) {
        Mount mount = mount_of(world, ship, i);
        if (mount.def->weapon == weapon && mount.state->ammo > most && mount_is_ready(&mount)) {
            *launcher = mount;
            most = mount.state->ammo;
        }
    }
    return most > 0;
}

void missiles_launch(World *world, Ship *ship)
{
    Mount launcher;
    if (world->missile_count == world->missile_capacity || !find_launcher(world, ship, &launcher)) {
        return;
    }
    launcher.state->ammo--;
    DVec3 direction = quat_rotate(ship->body.orientation, launcher.def->forward);
    direction = mount_scatter(&launcher, direction);
    world->missiles[world->missile_count++] = (Missile){
        .shot = mount_discharge(world, &launcher, direction),
        .hit_points = launcher.weapon->hit_points,
        .serial = ++world->clock.last_serial,
        .target = ship->lock == 1 ? ship->input.target : NO_SHIP,
        .target_part = ship->input.target_part,
    };
}

static void lure_missiles(World *world, Ship *ship, const Decoy *decoy)
{
    for (uint32_t i = 0; i < world->missile_count; i++) {
        Missile *missile = &world->missiles[i];
        double chance = world->catalogue->weapons[missile->shot.weapon].decoy_chance;
        if (missile->target == decoy->owner &&
            dvec3_distance(missile->shot.position, decoy->position) <= DECOY_REACH &&
            random_chance(&ship->random, chance)) {
            missile->target = NO_SHIP;
            missile->decoy = decoy->serial;
        }
    }
}

void missiles_release_decoy(World *world, Ship *ship)
{
    if (ship->decoys == 0 || world->clock.tick < ship->decoy_tick ||
        world->decoy_count == world->decoy_capacity) {
        return;
    }
    const ShipClass *ship_class = world_class_of(world, ship);
    ship->decoys--;
    ship->decoy_tick = world->clock.tick + ticks_from_seconds(ship_class->decoys.cooldown);

    DVec3 astern = dvec3_negate(body_forward(&ship->body));
    DVec3 away = random_in_cone(&ship->random, astern, DECOY_SCATTER);
    Decoy *decoy = &world->decoys[world->decoy_count++];
    *decoy = (Decoy){
        .position = dvec3_add_scaled(ship->body.position, astern, ship_class->compound.radius),
        .velocity = dvec3_add_scaled(ship->body.velocity, away, DECOY_SPEED),
        .life = DECOY_LIFE,
        .serial = ++world->clock.last_serial,
        .owner = world_handle_of(world, ship),
    };
    events_add(&world->events,
               (Event){.type = EVENT_DECOY, .ship = decoy->owner, .position = decoy->position});
    lure_missiles(world, ship, decoy);
}

// Returns whether the ship was short of anything.
static bool add_one_load(World *world, Ship *ship)
{
    const ShipClass *ship_class = world_class_of(world, ship);
    MountState *states = world_mounts_of(world, ship);
    bool loaded = ship->decoys < ship_class->decoys.count;
    ship->decoys += loaded ? 1 : 0;
    for (uint32_t i = 0; i < ship_class->mount_count; i++) {
        const MountDef *mount = &ship_class->mounts[i];
        if (mount->system == SYSTEM_LAUNCHER &&
            states[i].ammo < ship_class->parts[mount->part].ammo) {
            states[i].ammo++;
            loaded = true;
        }
    }
    return loaded;
}

static bool is_beside(const World *world, const Ship *supplier, const Ship *ship)
{
    const ShipClass *supplier_class = world_class_of(world, supplier);
    DVec3 local = body_to_local(&supplier->body, ship->body.position);
    DVec3 nearest;
    ship_class_nearest_part(supplier_class, local, &nearest);
    double gap = dvec3_distance(local, nearest) - world_class_of(world, ship)->compound.radius;
    return gap <= supplier_class->supply.range;
}

void missiles_supply(World *world, const Ship *supplier)
{
    const ShipClass *ship_class = world_class_of(world, supplier);
    const SupplyDef *supply = &ship_class->supply;
    if (supply->range == 0 ||
        world->clock.tick % u32_max(ticks_from_seconds(supply->interval), 1) != 0) {
        return;
    }
    IdList near = space_query_sphere(world->space, supplier->body.position,
                                     ship_class->compound.radius + supply->range);
    for (uint32_t i = 0; i < near.count; i++) {
        Ship *ship = &world->ships[near.ids[i]];
        bool is_friend = ship != supplier && ship->team == supplier->team;
        if (is_friend && ship->status == SHIP_FLYING && is_beside(world, supplier, ship) &&
            add_one_load(world, ship)) {
            events_add(&world->events, (Event){
                                           .type = EVENT_REARMED,
                                           .ship = world_handle_of(world, ship),
                                           .other = world_handle_of(world, supplier),
                                           .position = ship->body.position,
                                       });
        }
    }
}

static void steer(Shot *shot, const WeaponDef *weapon, Track target)
{
    Lead lead;
    aim_lead((Track){shot->position, DVEC3_ZERO}, target, weapon->speed, &lead);
    DVec3 wanted = dvec3_scale(dvec3_direction(lead.offset, DVEC3_FORWARD), weapon->speed);
    double most = weapon->speed * radians_from_degrees(weapon->turn_rate) * TICK_SECONDS;
    shot->velocity =
        dvec3_add(shot->velocity, dvec3_limit(dvec3_sub(wanted, shot->velocity), most));
}

static void warn(Ship *target, const Missile *missile)
{
    DVec3 offset = dvec3_sub(missile->shot.position, target->body.position);
    double known = dvec3_length_squared(target->threat);
    if (known == 0 || dvec3_length_squared(offset) < known) {
        target->threat = offset;
    }
}

static void home(World *world, Missile *missile)
{
    const WeaponDef *weapon = &world->catalogue->weapons[missile->shot.weapon];
    Ship *target = world_find_present(world, missile->target);
    if (target) {
        steer(&missile->shot, weapon, aim_track(world, target, missile->target_part));
        warn(target, missile);
        return;
    }
    missile->target = NO_SHIP;
    const Decoy *decoy = bsearch(&missile->decoy, world->decoys, world->decoy_count, sizeof(Decoy),
                                 compare_with_decoy);
    if (decoy) {
        steer(&missile->shot, weapon, (Track){decoy->position, decoy->velocity});
    }
}

static void move_decoys(World *world)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < world->decoy_count; i++) {
        Decoy decoy = world->decoys[i];
        decoy.position = dvec3_add_scaled(decoy.position, decoy.velocity, TICK_SECONDS);
        decoy.life -= TICK_SECONDS;
        if (decoy.life > 0) {
            world->decoys[kept++] = decoy;
        }
    }
    world->decoy_count = kept;
}

void missiles_home(World *world)
{
    for (uint32_t i = 0; i < world->missile_count; i++) {
        home(world, &world->missiles[i]);
    }
    move_decoys(world);
}
