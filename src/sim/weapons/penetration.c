#include "sim/weapons/penetration.h"

#include "sim/shields.h"

static const double USEFUL_SHARE = 0.2; // of a blow

// Of a shield's capacity. A side that holds less has been beaten down, and is only trickling back.
static const double STANDING_SHIELD = 0.01;

double penetration_of(const WeaponDef *weapon)
{
    double blow = weapon_hit_damage(weapon, 1) * weapon->part_factor;
    return weapon->pierce < 1 ? (1 - USEFUL_SHARE) * blow / (1 - weapon->pierce) : HUGE_VAL;
}

bool penetration_reaches_part(const World *world, const Ship *target, uint32_t part,
                              double penetration)
{
    const PartDef *def = &world_class_of(world, target)->parts[part];
    return def->system != SYSTEM_STRUCTURE && def->armour <= penetration &&
           world_parts_of(world, target)[part].fraction > 0;
}

static bool meets_a_shield(const World *world, DVec3 muzzle, const Ship *target)
{
    DVec3 source = dvec3_sub(muzzle, target->body.position);
    Side side = shields_facing(quat_unrotate(target->body.orientation, source));
    double charge = side == SIDE_ALL ? ship_shield_total(target) : target->shields[side];
    return charge > STANDING_SHIELD * world_class_of(world, target)->shields.capacity;
}

bool penetration_is_worth_a_shot(const World *world, const WeaponDef *weapon, DVec3 muzzle,
                                 const Ship *target, uint32_t target_part)
{
    const ShipClass *ship_class = world_class_of(world, target);
    uint32_t part = target_part - 1;
    double armour =
        part < ship_class->part_count ? ship_class->parts[part].armour : ship_class->hull_armour;
    return armour <= penetration_of(weapon) ||
           (weapon->shield_factor > 0 && meets_a_shield(world, muzzle, target));
}
