// What becomes of one bolt or missile in a tick: what it hits, and where it bursts.
#pragma once

#include "sim/world.h"

static inline const WeaponDef *shot_weapon(const World *world, const Shot *shot)
{
    return &world->catalogue->weapons[shot->weapon];
}

static inline DVec3 shot_position_at(const Shot *shot, double share_of_tick)
{
    return dvec3_add_scaled(shot->position, shot->velocity, share_of_tick * TICK_SECONDS);
}

static inline double shot_damage(const World *world, const Shot *shot)
{
    return weapon_hit_damage(shot_weapon(world, shot), (double)shot->charge / SHOT_FULL_CHARGE);
}

static inline bool shot_can_hurt_missile(uint16_t team, const Missile *missile)
{
    return missile->shot.life > 0 && missile->hit_points > 0 &&
           teams_are_hostile(team, missile->shot.team);
}

// Holds a ball of `radius` about the shot for the whole tick.
Aabb shot_box_of_travel(const Shot *shot, double radius);

// Finds what the shot meets in this tick, adds its blows, and returns whether it ends, there or
// because its life has run out. The space must be refreshed and the missiles boxed.
bool shot_resolve(World *world, const Shot *shot, double radius);

// Adds the blow of a direct hit on a ship, or reports one on a wreck.
void shot_strike_body(World *world, const Shot *shot, const CastHit *hit);

void shot_hurt_missile(Missile *missile, double points);

// Ends a missile with a harmless flash. It leaves its pool when the missiles next move.
void shot_destroy_missile(World *world, Missile *missile);
