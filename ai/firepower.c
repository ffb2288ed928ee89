#include "ai/firepower.h"

#include "sim/weapons/engagement.h"
#include "sim/weapons/penetration.h"

static const double NO_WEAPON_WORKS = -1;
static const double WORTHWHILE_SHIELDS = 0.25; // of their capacity

Firepower firepower_of(const Pilot *pilot)
{
    const ShipClass *ship_class = pilot->ship_class;
    if (ship_class->mount_count == 0) {
        // An unarmed ship has a target only to shadow it, and any will do.
        double limit = ship_class->pulse.sides > 0 ? ship_class->pulse.damage : HUGE_VAL;
        return (Firepower){limit, limit, limit};
    }
    const PartState *parts = world_parts_of(pilot->world, pilot->ship);
    const MountState *states = world_mounts_of(pilot->world, pilot->ship);
    bool has_guns = pilot->airframe->gun_range > 0 || pilot->airframe->turret_range > 0;
    Firepower firepower = {NO_WEAPON_WORKS, NO_WEAPON_WORKS, NO_WEAPON_WORKS};
    for (uint32_t i = 0; i < ship_class->mount_count; i++) {
        const MountDef *mount = &ship_class->mounts[i];
        bool launcher = mount->system == SYSTEM_LAUNCHER;
        const WeaponDef *weapon = &pilot->world->catalogue->weapons[mount->weapon];
        if (parts[mount->part].fraction == 0 || weapon_is_mine(weapon) ||
            (launcher && states[i].ammo == 0)) {
            continue;
        }
        double penetration = penetration_of(weapon);
        firepower.against_big = scalar_max(firepower.against_big, penetration);
        if (weapon->kind != WEAPON_TORPEDO || !has_guns) {
            firepower.against_small = scalar_max(firepower.against_small, penetration);
        }
        if (!launcher) {
            firepower.guns = scalar_max(firepower.guns, penetration);
        }
    }
    return firepower;
}

Harm firepower_harm(const Pilot *pilot, const Firepower *firepower, const Ship *enemy, bool prize)
{
    const ShipClass *ship_class = world_class_of(pilot->world, enemy);
    double penetration = firepower_against(firepower, pilot_airframe_of(pilot, enemy));
    if (!prize && ship_class->hull_armour <= penetration) {
        return HARM_PARTS;
    }
    for (uint32_t part = 0; part < ship_class->part_count; part++) {
        if (penetration_reaches_part(pilot->world, enemy, part, penetration) &&
            (!prize || engagement_allows_part(pilot->world, pilot->ship, enemy, part + 1))) {
            return HARM_PARTS;
        }
    }
    bool shielded = ship_shield_total(enemy) > WORTHWHILE_SHIELDS * ship_class->shields.capacity;
    return shielded && !prize && firepower->guns >= 0 ? HARM_SHIELDS : HARM_NONE;
}

bool firepower_is_worth_using(const Pilot *pilot, const WeaponDef *weapon, const Ship *target)
{
    return penetration_is_worth_a_shot(pilot->world, weapon, pilot->ship->body.position, target,
                                       pilot->mind->target_part);
}
