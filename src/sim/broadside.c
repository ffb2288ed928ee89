#include "sim/broadside.h"

#include "sim/shields.h"
#include "sim/steering.h"
#include "sim/weapons/batteries.h"
#include "sim/weapons/turret_arcs.h"

static const double TURN_BIAS =
    0.2; // radians off the keel line, within which either way round will do
static const double BARE_SIDE = 0.5;      // what a broadside is worth with no shield
static const double ROLL_COST = 0.3;      // the share of its worth that half a turn takes off
static const double MISFIT_SHARE = 0.05;  // what a turret counts for against the wrong size of ship
static const double MAIN_ARMAMENT = 0.25; // of the worth of its best turret
static const double FIGHTING_RANGE = 0.7; // of the turrets' reach
static const double TURN_IN_SPAN = 0.25;  // of that reach, over which the nose comes in 45 degrees
static const double STEEPEST_APPROACH = 4; // as a tangent

const Ship *broadside_target(const World *world, const Ship *ship)
{
    for (uint32_t battery = 0; battery < world_class_of(world, ship)->battery_count; battery++) {
        uint32_t part = 0;
        const Ship *ordered = batteries_target_of(world, ship, battery, &part);
        if (ordered) {
            return ordered;
        }
    }
    const Ship *target = aim_sensed_target(world, ship);
    return target && ship_is_enemy(ship, target) ? target : NULL;
}

// Its damage a second, as far as that is of use against the target.
static double worth_of(const World *world, const Ship *ship, const MountDef *mount,
                       const Ship *target)
{
    if (mount->system != SYSTEM_TURRET) {
        return 0;
    }
    const WeaponDef *weapon = &world->catalogue->weapons[mount->weapon];
    Quarry misfit =
        ship_class_is_small(world_class_of(world, target)) ? QUARRY_LARGE : QUARRY_SMALL;
    bool suits = world_class_of(world, ship)->parts[mount->part].turret.prefers != misfit;
    return weapon_salvo_damage(weapon) * weapon_fire_rate(weapon) *
           world_parts_of(world, ship)[mount->part].fraction * (suits ? 1 : MISFIT_SHARE);
}

double broadside_share_on(const World *world, const Ship *ship, const Ship *target)
{
    const ShipClass *ship_class = world_class_of(world, ship);
    DVec3 local = body_to_local(&ship->body, target->body.position);
    double radius = world_compound_of(world, target)->radius;
    double total = 0;
    double bearing = 0;
    for (uint32_t i = 0; i < ship_class->mount_count; i++) {
        const MountDef *mount = &ship_class->mounts[i];
        double worth = worth_of(world, ship, mount, target);
        DVec3 offset = dvec3_sub(local, mount->position);
        total += worth;
        if (worth > 0 &&
            dvec3_length(offset) - radius <= world->catalogue->weapons[mount->weapon].range &&
            turret_bears(ship_class, mount, dvec3_direction(offset, DVEC3_FORWARD), 0)) {
            bearing += worth;
        }
    }
    return total > 0 ? bearing / total : 0;
}

static double shield_towards(const Ship *ship, const ShipClass *ship_class, DVec3 bearing)
{
    double even = ship_class->shields.capacity / SIDE_COUNT;
    Side side = shields_facing(bearing);
    double points = side == SIDE_ALL ? ship_shield_total(ship) / SIDE_COUNT : ship->shields[side];
    return even > 0 ? scalar_min(points / even, 1) : 1;
}

typedef struct Broadside {
    DVec3 bearing; // in the ship's axes
    double reach;  // of the shortest of its main turrets; 0 if none works
} Broadside;

// A roll that has begun makes its bearing cheaper with every tick, so the choice holds by itself.
static Broadside choose(const World *world, const Ship *ship, const Ship *target, DVec3 abeam)
{
    const ShipClass *ship_class = world_class_of(world, ship);
    double fire[BROADSIDE_BEARINGS] = {0};
    double reach = HUGE_VAL;
    double best_worth = 0;
    for (uint32_t i = 0; i < ship_class->mount_count; i++) {
        best_worth = scalar_max(best_worth, worth_of(world, ship, &ship_class->mounts[i], target));
    }
    for (uint32_t i = 0; i < ship_class->mount_count; i++) {
        const MountDef *mount = &ship_class->mounts[i];
        double worth = worth_of(world, ship, mount, target);
        if (worth > MAIN_ARMAMENT * best_worth) {
            reach = scalar_min(reach, world->catalogue->weapons[mount->weapon].range);
        }
        for (uint32_t bearing = 0; bearing < BROADSIDE_BEARINGS; bearing++) {
            fire[bearing] += (mount->broadsides >> bearing & 1U) != 0 ? worth : 0;
        }
    }
    Broadside best = {abeam, best_worth > 0 ? reach : 0};
    double most = 0;
    for (uint32_t i = 0; i < BROADSIDE_BEARINGS; i++) {
        DVec3 bearing = batteries_bearing(i);
        double merit = fire[i] *
                       scalar_lerp(BARE_SIDE, 1, shield_towards(ship, ship_class, bearing)) *
                       (1 - ROLL_COST * dvec3_angle(bearing, abeam) / PI);
        if (merit > most) {
            most = merit;
            best.bearing = bearing;
        }
    }
    return best;
}

void broadside_steer(const World *world, Ship *ship)
{
    const Ship *target = broadside_target(world, ship);
    if (!target) {
        return;
    }
    const Body *body = &ship->body;
    DVec3 offset = dvec3_sub(target->body.position, body->position);
    DVec3 inwards = dvec3_direction(offset, DVEC3_FORWARD);
    DVec3 local = quat_unrotate(body->orientation, inwards);
    DVec3 abeam = dvec3_direction(dvec3(local.x, local.y, 0), dvec3(1, 0, 0));
    Broadside broadside = choose(world, ship, target, abeam);
    if (broadside.reach == 0) {
        return;
    }
    // An enemy who is nearly dead ahead or astern is brought round onto the chosen side.
    DVec3 nose = quat_rotate(
        body->orientation, dvec3_add_scaled(DVEC3_FORWARD, broadside.bearing, TURN_BIAS * local.z));
    DVec3 along = dvec3_direction(dvec3_reject(nose, inwards), dvec3_perpendicular(inwards));
    double excess = dvec3_length(offset) / broadside.reach - FIGHTING_RANGE;
    DVec3 heading =
        dvec3_add_scaled(along, inwards, scalar_clamp(excess / TURN_IN_SPAN, 0, STEEPEST_APPROACH));

    const ShipClass *ship_class = world_class_of(world, ship);
    DVec3 relative = dvec3_sub(target->body.velocity, body->velocity);
    DVec3 drift = dvec3_scale(dvec3_cross(inwards, relative), 1 / (dvec3_length(offset) + 1));
    DVec3 up = dvec3_add_scaled(dvec3_scale(inwards, broadside.bearing.y),
                                dvec3_cross(inwards, along), broadside.bearing.x);
    ShipInput helm = {0};
    steering_face(ship, ship_class, dvec3_direction(heading, along), drift, &helm);
    steering_level(ship, ship_class, up, &helm);
    if (ship->input.pitch == 0 && ship->input.yaw == 0) {
        ship->input.pitch = helm.pitch;
        ship->input.yaw = helm.yaw;
    }
    if (ship->input.roll == 0) {
        ship->input.roll = helm.roll;
    }
}
