// The flight model: bounded thrust and torque, spent by flight assist or by the pilot directly.
#pragma once

#include "sim/ship.h"

static inline double flight_side_acceleration(const FlightDef *flight)
{
    return flight->side_acceleration > 0 ? flight->side_acceleration : flight->acceleration;
}

// The most that the thrusters can change one turn rate, in radians a second squared.
double flight_turn_acceleration(const Ship *ship, const ShipClass *ship_class, TurnAxis axis);

// Changes the ship's velocity and spin by one tick of its controls. It does not move the ship.
// Returns the most that this changed the velocity of any point of the ship.
double flight_step(Ship *ship, const ShipClass *ship_class, const Compound *compound);

// Takes away one tick's share of any spin above two turns a second.
void flight_damp_excess_spin(Body *body);

// Past the arena's edge, outward speed is taken away, and the further out the faster a body is
// drawn back. It is the same for every ship, whatever its mass and its engines.
void flight_hold_in_arena(Body *body, double arena_radius);
