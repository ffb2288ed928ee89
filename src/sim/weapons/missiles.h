// Missiles and torpedoes: lock-on, launch and homing.
#pragma once

#include "sim/world.h"

// The index of the weapon that the pilot has chosen for the launchers, or NO_WEAPON.
uint32_t missiles_chosen_weapon(const World *world, const Ship *ship);

// The rounds of one weapon in all of the ship's launchers.
uint32_t missiles_count_rounds(const World *world, const Ship *ship, uint32_t weapon);

// NULL if it is gone.
Missile *missiles_find(const World *world, uint32_t serial);

void missiles_build_lock(World *world, Ship *ship);

// Whether a launcher of that weapon is ready.
bool missiles_can_launch(const World *world, Ship *ship, uint32_t weapon);

// Does nothing if the ship has none ready.
void missiles_launch(World *world, Ship *ship);

// Wakes mines, steers missiles and warns their targets. One that has been called off destroys
// itself.
void missiles_home(World *world);
