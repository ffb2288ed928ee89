#include "sim/weapons/missiles.h"

#include <stdlib.h>

#include "sim/weapons/decoys.h"
#include "sim/weapons/engagement.h"
#include "sim/weapons/mines.h"
#include "sim/weapons/mounts.h"
#include "sim/weapons/shot.h"

enum {
    COVER_CHECK_TICKS = 6 // between looks at whether a locked target has gone behind something
};

static const double LOCK_LOST_A_SECOND = 2;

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

static int compare_with_missile(const void *serial, const void *missile)
{
    return u32_compare(*(const uint32_t *)serial, ((const Missile *)missile)->serial);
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
    if (weapon_is_mine(weapon) || range == 0 ||
        world_gap_to(world, ship->body.position, target) > range ||
        missiles_count_rounds(world, ship, weapon_index) == 0) {
        return false;
    }
    DVec3 point = aim_track(world, target, ship->input.target_part).position;
    return dvec3_angle_within(body_forward(&ship->body), dvec3_sub(point, ship->body.position),
                              radians_from_degrees(weapon->lock_angle));
}

static bool is_cover(const void *context, uint32_t id)
{
    const World *world = context;
    const Ship *ship = world_ship_at(world, id);
    return ship ? world_is_rock(world, ship) : wreck_is_hulk(world_wreck_at(world, id));
}

static bool target_is_behind_cover(World *world, const Ship *ship)
{
    const Ship *target = world_find_ship(world, ship->input.target);
    DVec3 point = aim_track(world, target, ship->input.target_part).position;
    Cast cast = {ship->body.position, dvec3_sub(point, ship->body.position), 0, is_cover, world};
    CastHit hit;
    return !world_is_rock(world, target) && space_cast(world->space, &cast, &hit);
}

void missiles_build_lock(World *world, Ship *ship)
{
    uint32_t weapon = missiles_chosen_weapon(world, ship);
    double change = -LOCK_LOST_A_SECOND * TICK_SECONDS;
    if (weapon != NO_WEAPON && can_lock(world, ship, weapon)) {
        bool looks = ship->lock == 0 || world->clock.tick % COVER_CHECK_TICKS == 0;
        if (looks && world->may_have_cover && target_is_behind_cover(world, ship)) {
            ship->lock = 0;
            return;
        }
        change =
            TICK_SECONDS / scalar_max(world->catalogue->weapons[weapon].lock_time, TICK_SECONDS);
    }
    ship->lock = scalar_clamp(ship->lock + change, 0, 1);
}

// The ready launcher with the most rounds, so that a pair empties evenly.
static bool find_launcher(const World *world, Ship *ship, uint32_t weapon, Mount *launcher)
{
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

bool missiles_can_launch(const World *world, Ship *ship, uint32_t weapon)
{
    Mount launcher;
    return find_launcher(world, ship, weapon, &launcher);
}

static void launch_one(World *world, const Mount *launcher)
{
    const Ship *ship = launcher->ship;
    const Ship *target = ship->lock == 1 ? world_find_present(world, ship->input.target) : NULL;
    DVec3 direction = quat_rotate(ship->body.orientation, launcher->def->forward);
    direction = mount_scatter(launcher, direction);
    Missile *missile = &world->missiles[world->missile_count++];
    *missile = (Missile){
        .shot = mount_emit(world, launcher, direction),
        .hit_points = launcher->weapon->hit_points,
        .serial = ++world->clock.last_serial,
        .target = target ? ship->input.target : NO_SHIP,
        .target_part = ship->input.target_part,
        .permission =
            (uint8_t)(target ? engagement_permission(world, ship, target) : FIRE_FORBIDDEN),
        .launch_tick = world->clock.tick,
    };
    if (weapon_is_mine(launcher->weapon)) {
        mine_lay(missile, launcher->weapon);
    }
}

// A mine is aimed at nobody, and keeps to the rules by itself when it wakes.
void missiles_launch(World *world, Ship *ship)
{
    Mount launcher;
    if (!world->missile_pool.open ||
        !find_launcher(world, ship, missiles_chosen_weapon(world, ship), &launcher) ||
        !(weapon_is_mine(launcher.weapon) ||
          engagement_allows_trigger(world, ship, launcher.weapon))) {
        return;
    }
    launcher.state->ammo--;
    mount_discharge(&launcher);
    for (uint32_t i = 0; i < weapon_salvo(launcher.weapon); i++) {
        launch_one(world, &launcher);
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
    double squared = dvec3_length_squared(offset);
    if (known == 0 || squared < known ||
        (squared == known && dvec3_precedes(offset, target->threat))) {
        target->threat = offset;
    }
}

static void home(World *world, Missile *missile)
{
    const WeaponDef *weapon = shot_weapon(world, &missile->shot);
    if (missile->dormant) {
        mine_watch(world, missile);
    }
    Ship *target = world_find_present(world, missile->target);
    if (target && engagement_calls_off(world, missile, target)) {
        shot_destroy_missile(world, missile);
        return;
    }
    if (target) {
        steer(&missile->shot, weapon, aim_track(world, target, missile->target_part));
        warn(target, missile);
        return;
    }
    missile->target = NO_SHIP;
    const Decoy *decoy = decoys_find(world, missile->decoy);
    if (decoy) {
        steer(&missile->shot, weapon, (Track){decoy->position, decoy->velocity});
    }
}

void missiles_home(World *world)
{
    for (uint32_t i = 0; i < world->missile_count; i++) {
        home(world, &world->missiles[i]);
    }
}
