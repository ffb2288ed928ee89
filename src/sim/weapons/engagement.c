#include "sim/weapons/engagement.h"

#include "sim/weapons/aim.h"

static const double BROKEN_PART = 0.05;  // the fraction at which a part is as good as dead
static const double HULL_AT_RISK = 0.75; // the share of a prize's hull that shots may put at stake

static const SystemSet WEAPON_SYSTEMS = 1 << SYSTEM_GUN | 1 << SYSTEM_TURRET | 1 << SYSTEM_LAUNCHER;

SystemSet engagement_systems_for(Order order)
{
    return order == ORDER_DISABLE_TARGET  ? system_set_of(SYSTEM_ENGINE)
           : order == ORDER_DISARM_TARGET ? WEAPON_SYSTEMS
                                          : 0;
}

// The systems that are to be knocked out, or none if the target is no prize. `shooter` may be NULL.
static SystemSet prize_systems(const World *world, const Ship *shooter, uint16_t team,
                               const Ship *target)
{
    SystemSet systems = target->prize_team == team ? target->prize_systems : 0;
    if (shooter && input_holds(&shooter->input, BUTTON_DISABLE_ONLY | BUTTON_DISARM_ONLY) &&
        shooter->input.order_recipient == world_handle_of(world, target)) {
        const ShipInput *input = &shooter->input;
        systems |= input_holds(input, BUTTON_DISABLE_ONLY) ? system_set_of(SYSTEM_ENGINE) : 0;
        systems |= input_holds(input, BUTTON_DISARM_ONLY) ? WEAPON_SYSTEMS : 0;
    }
    return systems;
}

static bool is_to_be_broken(const World *world, const Ship *target, SystemSet systems,
                            uint32_t part)
{
    const ShipClass *ship_class = world_class_of(world, target);
    return part < ship_class->part_count &&
           systems & system_set_of(ship_class->parts[part].system) &&
           world_parts_of(world, target)[part].fraction > BROKEN_PART;
}

bool engagement_any_is_working(const World *world, const Ship *target, SystemSet systems)
{
    for (uint32_t part = 0; part < world_class_of(world, target)->part_count; part++) {
        if (is_to_be_broken(world, target, systems, part)) {
            return true;
        }
    }
    return false;
}

static Permission permission_of(const World *world, const Ship *shooter, uint16_t team,
                                const Ship *target)
{
    if (target->status != SHIP_FLYING || !teams_are_hostile(team, target->team)) {
        return FIRE_FORBIDDEN;
    }
    SystemSet systems = prize_systems(world, shooter, team, target);
    if (systems == 0) {
        return FIRE_FREELY;
    }
    return engagement_any_is_working(world, target, systems) ? FIRE_AT_SYSTEMS : FIRE_FORBIDDEN;
}

bool engagement_keeps_to_rules(const Ship *shooter)
{
    return !shooter || shooter->status == SHIP_SURRENDERED ||
           input_holds(&shooter->input, BUTTON_SAFETY);
}

Permission engagement_permission(const World *world, const Ship *shooter, const Ship *target)
{
    return permission_of(world, shooter, shooter->team, target);
}

Permission engagement_permission_of_shot(const World *world, const Shot *shot, const Ship *target)
{
    return permission_of(world, world_find_ship(world, shot->owner), shot->team, target);
}

bool engagement_allows_part(const World *world, const Ship *shooter, const Ship *target,
                            uint32_t target_part)
{
    SystemSet systems = prize_systems(world, shooter, shooter->team, target);
    return ship_is_enemy(shooter, target) &&
           (systems == 0 || is_to_be_broken(world, target, systems, target_part - 1));
}

// Any shot may miss the part, or find it dead, so each counts in full against the hull.
bool engagement_allows_shot(const World *world, const Ship *shooter, const Ship *target,
                            uint32_t target_part, const WeaponDef *weapon)
{
    if (!engagement_allows_part(world, shooter, target, target_part)) {
        return false;
    }
    return prize_systems(world, shooter, shooter->team, target) == 0 ||
           aim_damage_on_its_way(world, target) +
                   weapon_salvo_damage(weapon) * weapon->part_factor <
               HULL_AT_RISK * ship_hull_points(target, world_class_of(world, target));
}

bool engagement_allows_trigger(const World *world, const Ship *shooter, const WeaponDef *weapon)
{
    const Ship *target = world_find_present(world, shooter->input.target);
    return !engagement_keeps_to_rules(shooter) || !target ||
           engagement_allows_shot(world, shooter, target, shooter->input.target_part, weapon);
}

bool engagement_allows_splash(const World *world, ShipHandle owner, uint16_t team,
                              const Ship *target)
{
    if (target->status != SHIP_FLYING || !teams_are_hostile(team, target->team)) {
        return false;
    }
    const Ship *shooter = world_find_ship(world, owner);
    return !engagement_keeps_to_rules(shooter) || prize_systems(world, shooter, team, target) == 0;
}

bool engagement_calls_off(const World *world, const Missile *missile, const Ship *target)
{
    return engagement_permission_of_shot(world, &missile->shot, target) < missile->permission;
}

bool engagement_disarms_warhead(const World *world, const Shot *missile, const Ship *struck)
{
    const Ship *shooter = world_find_ship(world, missile->owner);
    if (!engagement_keeps_to_rules(shooter) || world_is_rock(world, struck)) {
        return false;
    }
    Permission permission = permission_of(world, shooter, missile->team, struck);
    const WeaponDef *weapon = &world->catalogue->weapons[missile->weapon];
    bool lethal = weapon->damage * weapon->part_factor >=
                  ship_hull_points(struck, world_class_of(world, struck));
    return permission == FIRE_FORBIDDEN || (permission == FIRE_AT_SYSTEMS && lethal);
}
