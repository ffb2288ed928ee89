// Which armour a weapon can hurt, so that turrets and AI pilots waste no fire on the rest.
#pragma once

#include "sim/world.h"

// The thickest armour that lets through a useful share of one of its blows.
double penetration_of(const WeaponDef *weapon);

// Whether a part, by its index, is alive, does something for its ship, and has no more armour than
// `penetration`.
bool penetration_reaches_part(const World *world, const Ship *target, uint32_t part,
                              double penetration);

// Whether a shot from `muzzle` would hurt a part (counted as in ShipInput, where 0 is the hull), or
// at least wear down the shield that faces it.
bool penetration_is_worth_a_shot(const World *world, const WeaponDef *weapon, DVec3 muzzle,
                                 const Ship *target, uint32_t target_part);
