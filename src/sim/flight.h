// The flight model: bounded thrust and torque, spent by flight assist or by the pilot directly.
#pragma once

#include "sim/ship.h"

// The most that the thrusters can change one turn rate, in radians a second squared.
double flight_turn_acceleration(const Ship *ship, const ShipClass *ship_class, TurnAxis axis);

// Changes the ship's velocity and spin by one tick of its controls. It does not move the ship.
// Returns the most that this changed the velocity of any point of the ship.
double flight_step(Ship *ship, const ShipClass *ship_class);
