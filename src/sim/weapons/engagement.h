// The rules of engagement: what may be fired on. Every weapon and every pilot asks here.
//
// Friends, neutrals and ships that have surrendered may not be. A prize may, but only in the
// systems that are to be knocked out, only while they work, and only with shots that cannot kill
// it. A prize is a ship that world_mark_prize has marked for the shooter's team, or that the
// shooter's own input says to disable or disarm.
//
// Turrets always keep to the rules. The weapons that a pilot fires do so while BUTTON_SAFETY is
// held, as it is by every AI pilot and by no person.
#pragma once

#include "sim/world.h"

// From the strictest.
typedef enum Permission {
    FIRE_FORBIDDEN,
    FIRE_AT_SYSTEMS,
    FIRE_FREELY
} Permission;

// The systems that an order to disable or to disarm singles out; none for any other order.
SystemSet engagement_systems_for(Order order);

// Whether a part of those systems has still to be knocked out.
bool engagement_any_is_working(const World *world, const Ship *target, SystemSet systems);

Permission engagement_permission(const World *world, const Ship *shooter, const Ship *target);

// The same for a shot, whose owner may be gone.
Permission engagement_permission_of_shot(const World *world, const Shot *shot, const Ship *target);

// Whether its pilot's weapons do. It may be NULL: with nobody at the controls, nobody has chosen
// to break them.
bool engagement_keeps_to_rules(const Ship *shooter);

// Whether a part may be aimed at. It is counted as in ShipInput, where 0 is the whole ship.
bool engagement_allows_part(const World *world, const Ship *shooter, const Ship *target,
                            uint32_t target_part);

// Whether one more shot may be fired at it, on top of those that are on their way.
bool engagement_allows_shot(const World *world, const Ship *shooter, const Ship *target,
                            uint32_t target_part, const WeaponDef *weapon);

// Whether a fixed gun or a launcher answers its pilot's trigger.
bool engagement_allows_trigger(const World *world, const Ship *shooter, const WeaponDef *weapon);

// Whether a burst or a pulse hurts a ship that is caught in it. Its owner may be gone.
bool engagement_allows_splash(const World *world, ShipHandle owner, uint16_t team,
                              const Ship *target);

// Whether a missile's target is better protected now than it was at the launch.
bool engagement_calls_off(const World *world, const Missile *missile, const Ship *target);

// Whether a missile that has run into a ship does it no harm.
bool engagement_disarms_warhead(const World *world, const Shot *missile, const Ship *struck);
