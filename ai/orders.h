// Orders: who hears one, whether they obey, and what it asks of them until it is done.
#pragma once

#include "ai/pilot.h"

// Passes on an EVENT_ORDER to the pilots that it is meant for.
void orders_hear(Pilots *pilots, World *world, const Event *event);

// Puts an order in place of the last, whoever gave it. It calls off a jump, and the destination of
// a retreat. Any other destination stands, unless the new order is to retreat from where the ship
// is.
void orders_replace(Mind *mind, Order order, ShipHandle subject);

// Leaves the pilot free to engage at will, and changes nothing else.
void orders_drop(Mind *mind);

// Starts the jump of a pilot who is to leave the battle, once it is at the place to leave from.
void orders_jump_if_due(const Pilot *pilot);

// Drops an order that is done, cannot be done, or has become too much for the pilot's nerve.
void orders_review(const Pilot *pilot);

// False if the pilot is on its way to a point, or holds one that the enemy is not near.
bool orders_allow_attack_on(const Pilot *pilot, const Ship *enemy);

// Each is NULL unless the order is of that kind and its subject is still in the fight. One that has
// been disabled or disarmed, as ordered, is not to be attacked for as long as it stays so.
const Ship *orders_ship_to_attack(const Pilot *pilot);
const Ship *orders_ship_to_guard(const Pilot *pilot);
const Ship *orders_ship_to_follow(const Pilot *pilot);
