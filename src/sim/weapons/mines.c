#include "sim/weapons/mines.h"

#include "sim/weapons/engagement.h"
#include "sim/weapons/shot.h"

void mine_lay(Missile *missile, const WeaponDef *weapon)
{
    missile->dormant = true;
    missile->target = NO_SHIP;
    missile->target_part = 0;
    missile->shot.velocity = DVEC3_ZERO;
    missile->shot.life = weapon->dormant_time;
}

bool mine_is_armed(const World *world, const Missile *mine)
{
    double arm_time = shot_weapon(world, &mine->shot)->arm_time;
    return world->clock.tick - mine->launch_tick >= ticks_from_seconds(arm_time);
}

// The ship whose hull is nearest, of those within reach that the mine may hurt; or NULL.
static const Ship *find_victim(World *world, const Shot *mine, double reach)
{
    IdList near = world_ships_near(world, mine->position, reach);
    const Ship *victim = NULL;
    for (uint32_t i = 0; i < near.count; i++) {
        const Ship *ship = &world->ships[near.ids[i]];
        if (!engagement_allows_splash(world, mine->owner, mine->team, ship)) {
            continue;
        }
        DVec3 local = body_to_local(&ship->body, mine->position);
        DVec3 nearest;
        compound_nearest_part(world_compound_of(world, ship), local, &nearest);
        double gap = dvec3_distance(local, nearest);
        if (gap < reach || (gap == reach && victim &&
                            dvec3_precedes(ship->body.position, victim->body.position))) {
            victim = ship;
            reach = gap;
        }
    }
    return victim;
}

void mine_watch(World *world, Missile *mine)
{
    const WeaponDef *weapon = shot_weapon(world, &mine->shot);
    const Ship *victim =
        mine_is_armed(world, mine) ? find_victim(world, &mine->shot, weapon->trigger_radius) : NULL;
    if (!victim) {
        return;
    }
    mine->dormant = false;
    mine->launch_tick = world->clock.tick;
    if (weapon->turn_rate == 0) {
        mine->shot.life = TICK_SECONDS; // so it bursts where it lies
        return;
    }
    mine->shot.life = weapon->range / weapon->speed;
    mine->target = world_handle_of(world, victim);
    mine->permission = (uint8_t)engagement_permission_of_shot(world, &mine->shot, victim);
}

void mine_resolve(World *world, Missile *mine)
{
    uint32_t owner = handle_index(mine->shot.owner);
    Cast cast = {
        .start = mine->shot.position,
        .radius = shot_weapon(world, &mine->shot)->radius,
        .filter = cast_skips_one,
        .context = &owner,
    };
    CastHit hit;
    if (mine->shot.life <= TICK_SECONDS || space_sweep(world->space, &cast, &hit)) {
        mine->fate = MISSILE_SHOT_DOWN;
    }
}
