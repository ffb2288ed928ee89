#include "sim/weapons/guns.h"

#include "sim/weapons/beams.h"
#include "sim/weapons/engagement.h"
#include "sim/weapons/line_of_fire.h"
#include "sim/weapons/missiles.h"
#include "sim/weapons/turret_arcs.h"

// A gun reaches for a lead point within this many times its gimbal, and ignores one further off.
static const double GIMBAL_CAPTURE = 2.5;

// The share of a gun's range at which it converges with no target.
static const double DEFAULT_CONVERGENCE = 0.5;

static DVec3 swivel_towards(DVec3 rest, DVec3 wanted, double most)
{
    if (dvec3_angle_within(rest, wanted, most)) {
        return dvec3_direction(wanted, rest);
    }
    DVec3 across = dvec3_direction(dvec3_reject(wanted, rest), dvec3_perpendicular(rest));
    return dvec3_add_scaled(dvec3_scale(rest, trig_cos(most)), across, trig_sin(most));
}

// A gun with a gimbal swivels to the lead point if that is near, or else to the point on the ship's
// line of sight at the target's range.
static DVec3 gun_direction(const Mount *gun, DVec3 muzzle, const Lead *lead)
{
    const Body *body = &gun->ship->body;
    DVec3 rest = quat_rotate(body->orientation, gun->def->forward);
    double gimbal = radians_from_degrees(gun->weapon->gimbal);
    if (gimbal == 0) {
        return rest;
    }
    double range = lead ? dvec3_length(lead->offset) : gun->weapon->range * DEFAULT_CONVERGENCE;
    DVec3 wanted = dvec3_sub(dvec3_add_scaled(body->position, rest, range), muzzle);
    if (lead && dvec3_angle_within(wanted, lead->offset, gimbal * GIMBAL_CAPTURE)) {
        wanted = lead->offset;
    }
    return swivel_towards(rest, wanted, gimbal);
}

static LineOfFire aim_gun(const World *world, const Mount *gun)
{
    LineOfFire line = {
        .shooter = gun->ship,
        .weapon = gun->weapon,
        .muzzle = mount_muzzle(gun),
        .target = aim_sensed_target(world, gun->ship),
    };
    Lead lead = {.seconds = gun->weapon->range / gun->weapon->speed};
    uint32_t serial = gun->ship->input.target_missile;
    const Missile *torpedo = serial != 0 && !line.target ? missiles_find(world, serial) : NULL;
    if (line.target || torpedo) {
        Track track = torpedo ? (Track){torpedo->shot.position, torpedo->shot.velocity}
                              : aim_track(world, line.target, gun->ship->input.target_part);
        aim_lead(line.muzzle, track, gun->weapon->speed, &lead);
    }
    line.direction =
        gun_direction(gun, line.muzzle.position, line.target || torpedo ? &lead : NULL);
    line.seconds = lead.seconds;
    return line;
}

static void fire_along(World *world, const Mount *gun, const LineOfFire *line)
{
    mount_fire_bolts(world, gun, line->direction, mount_scatter(gun, line->direction),
                     line->seconds);
}

static bool is_in_group(const World *world, const Mount *gun)
{
    const WeaponDef *chosen = aim_chosen_gun(world, gun->ship);
    return !chosen || chosen == gun->weapon;
}

static bool takes_turns(const WeaponDef *weapon)
{
    return weapon->kind == WEAPON_BOLT && !weapon_fires_on_release(weapon);
}

static void hold_beam(World *world, const Mount *gun)
{
    if (!beam_can_burn(gun)) {
        mount_charge(gun);
        return;
    }
    LineOfFire line = aim_gun(world, gun);
    DVec3 in_ship = quat_unrotate(gun->ship->body.orientation, line.direction);
    TurretAim aim = turret_aim_along(gun->def, in_ship);
    gun->state->bearing = aim.bearing;
    gun->state->elevation = aim.elevation;
    beam_burn(world, gun, line.direction, line.target, engagement_keeps_to_rules(gun->ship));
}

static void hold_gun(World *world, const Mount *gun)
{
    if (gun->fraction == 0 || !is_in_group(world, gun) ||
        !engagement_allows_trigger(world, gun->ship, gun->weapon)) {
        mount_rest(gun);
    } else if (gun->weapon->kind == WEAPON_BEAM) {
        hold_beam(world, gun);
    } else {
        mount_charge(gun);
    }
}

static bool bears_on_target(const World *world, const Mount *gun, const LineOfFire *line)
{
    Lead lead;
    Track track = aim_track(world, line->target, gun->ship->input.target_part);
    return aim_lead(line->muzzle, track, gun->weapon->speed, &lead) &&
           dvec3_distance(lead.offset, dvec3_scale(line->direction, dvec3_length(lead.offset))) <
               world_compound_of(world, line->target)->radius / 2;
}

// With the safety on, a charge that would go wide, or has no clear shot, is left to drain.
static void release_gun(World *world, const Mount *gun)
{
    if (weapon_fires_on_release(gun->weapon) && mount_is_ready(gun) &&
        engagement_allows_trigger(world, gun->ship, gun->weapon)) {
        LineOfFire line = aim_gun(world, gun);
        if (!engagement_keeps_to_rules(gun->ship) ||
            (line.target && bears_on_target(world, gun, &line) &&
             line_of_fire_is_clear(world, &line))) {
            fire_along(world, gun, &line);
        }
    }
    mount_rest(gun);
}

// The ticks between shots that spread the working guns' fire evenly.
static uint32_t turn_interval(const World *world, Ship *ship)
{
    double shots_per_second = 0;
    for (uint32_t i = 0; i < world_class_of(world, ship)->mount_count; i++) {
        Mount mount = mount_of(world, ship, i);
        if (mount.def->system == SYSTEM_GUN && takes_turns(mount.weapon) &&
            is_in_group(world, &mount)) {
            shots_per_second += mount.weapon->shots_per_second * mount.fraction;
        }
    }
    return (uint32_t)scalar_round(floor(TICKS_PER_SECOND / shots_per_second), 0, TICKS_PER_SECOND);
}

static void fire_plain_guns(World *world, Ship *ship)
{
    bool in_turn = input_holds(&ship->input, BUTTON_GUNS_IN_TURN);

    // Starting after the last gun to fire also shares out a store that is running dry.
    uint32_t count = world_class_of(world, ship)->mount_count;
    uint32_t first = ship->next_gun;
    for (uint32_t step = 0; step < count; step++) {
        if (in_turn && world->clock.tick < ship->gun_turn_tick) {
            return;
        }
        uint32_t index = (first + step) % count;
        Mount mount = mount_of(world, ship, index);
        if (mount.def->system != SYSTEM_GUN || !takes_turns(mount.weapon) ||
            !mount_is_ready(&mount) || !is_in_group(world, &mount) ||
            !engagement_allows_trigger(world, ship, mount.weapon)) {
            continue;
        }
        LineOfFire line = aim_gun(world, &mount);
        fire_along(world, &mount, &line);
        ship->next_gun = (uint16_t)((index + 1) % count);
        if (in_turn) {
            ship->gun_turn_tick = world->clock.tick + turn_interval(world, ship);
        }
    }
}

void guns_step(World *world, Ship *ship)
{
    bool held = input_holds(&ship->input, BUTTON_FIRE);
    const MountState *states = world_mounts_of(world, ship);
    for (uint32_t i = 0; i < world_class_of(world, ship)->mount_count; i++) {
        if (!held && !mount_is_active(&states[i])) {
            continue;
        }
        Mount mount = mount_of(world, ship, i);
        if (mount.def->system == SYSTEM_GUN && !takes_turns(mount.weapon)) {
            (held ? hold_gun : release_gun)(world, &mount);
        }
    }
    if (held) {
        fire_plain_guns(world, ship);
    }
}
