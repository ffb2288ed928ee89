#include "sim/weapons/aim.h"

#include "sim/weapons/shot.h"

Track aim_track(const World *world, const Ship *target, uint32_t target_part)
{
    const ShipClass *ship_class = world_class_of(world, target);
    if (target_part == 0 || target_part > ship_class->part_count ||
        !compound_has(world_compound_of(world, target), target_part - 1)) {
        return (Track){target->body.position, target->body.velocity};
    }
    DVec3 point = body_to_world(&target->body, ship_class_part_centre(ship_class, target_part - 1));

    // A quick ship's spin has reversed long before a shot arrives, so only a big one's is led.
    bool steady = !ship_class_is_small(ship_class);
    return (Track){point, steady ? body_velocity_at(&target->body, point) : target->body.velocity};
}

bool aim_lead(Track shooter, Track target, double speed, Lead *lead)
{
    DVec3 offset = dvec3_sub(target.position, shooter.position);
    DVec3 velocity = dvec3_sub(target.velocity, shooter.velocity);

    // The first root of |offset + velocity t| = speed t, in the form that stays exact when the
    // shot and the target are equally fast.
    double squared_range = dvec3_length_squared(offset);
    double opening = dvec3_dot(offset, velocity);
    double advantage = speed * speed - dvec3_length_squared(velocity);
    double discriminant = opening * opening + advantage * squared_range;
    double divisor = discriminant >= 0 ? sqrt(discriminant) - opening : 0;
    if (divisor <= 0) {
        *lead = (Lead){offset, sqrt(squared_range) / speed};
        return false;
    }
    double seconds = squared_range / divisor;
    *lead = (Lead){dvec3_add_scaled(offset, velocity, seconds), seconds};
    return true;
}

bool aim_sees_part(const World *world, DVec3 eye, const Ship *target, uint32_t part)
{
    const ShipClass *ship_class = world_class_of(world, target);
    DVec3 start = body_to_local(&target->body, eye);
    DVec3 travel = dvec3_sub(ship_class_part_centre(ship_class, part), start);
    RayHit hit;
    return compound_cast(world_compound_of(world, target), start, travel, NO_PART, &hit) &&
           hit.part == part;
}

// Of any weapon, if `group` is 0.
static const WeaponDef *working_gun(const World *world, const Ship *ship, uint32_t group)
{
    const ShipClass *ship_class = world_class_of(world, ship);
    const PartState *parts = world_parts_of(world, ship);
    for (uint32_t i = 0; i < ship_class->mount_count; i++) {
        const MountDef *mount = &ship_class->mounts[i];
        if (mount->system == SYSTEM_GUN && parts[mount->part].fraction > 0 &&
            (group == 0 || mount->weapon + 1 == group)) {
            return &world->catalogue->weapons[mount->weapon];
        }
    }
    return NULL;
}

const WeaponDef *aim_chosen_gun(const World *world, const Ship *ship)
{
    return ship->input.gun_group != 0 ? working_gun(world, ship, ship->input.gun_group) : NULL;
}

const WeaponDef *aim_main_gun(const World *world, const Ship *ship)
{
    const WeaponDef *chosen = aim_chosen_gun(world, ship);
    return chosen ? chosen : working_gun(world, ship, 0);
}

const Ship *aim_sensed_target(const World *world, const Ship *ship)
{
    const Ship *target = world_find_present(world, ship->input.target);
    return target && target != ship && world_senses(world, ship, target) ? target : NULL;
}

static double part_damage(const World *world, const Shot *shot)
{
    return shot_damage(world, shot) * shot_weapon(world, shot)->part_factor;
}

double aim_damage_on_its_way(const World *world, const Ship *ship)
{
    double radius = world_class_of(world, ship)->compound.radius;
    double damage = 0;
    for (const Shot *bolt = world->bolts; bolt < world->bolts + world->bolt_count; bolt++) {
        DVec3 offset = dvec3_sub(ship->body.position, bolt->position);
        DVec3 velocity = dvec3_sub(bolt->velocity, ship->body.velocity);
        double seconds = aim_nearest_pass(offset, velocity, bolt->life);
        bool hits =
            dvec3_length_squared(dvec3_add_scaled(offset, velocity, -seconds)) < radius * radius;
        damage += hits && bolt->team != ship->team ? part_damage(world, bolt) : 0;
    }
    for (uint32_t i = 0; i < world->missile_count; i++) {
        const Missile *missile = &world->missiles[i];
        damage += missile->target == world_handle_of(world, ship)
                      ? part_damage(world, &missile->shot)
                      : 0;
    }
    return damage;
}
