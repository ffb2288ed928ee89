// Mines: missiles that lie dormant where they are dropped, until an enemy comes near.
#pragma once

#include "sim/world.h"

// Makes a dormant mine of a missile that has just been launched.
void mine_lay(Missile *missile, const WeaponDef *weapon);

// Whether a dormant mine has lain long enough to notice an enemy.
bool mine_is_armed(const World *world, const Missile *mine);

// Wakes a dormant mine if it is armed and an enemy is near. The space must be refreshed.
void mine_watch(World *world, Missile *mine);

// Destroys a dormant mine, harmlessly, if something runs into it or its time is up.
void mine_resolve(World *world, Missile *mine);
