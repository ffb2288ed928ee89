// Morale: what moves it, and its bands.
//
// Blows and news move it at once. Between them it settles towards the pilot's temper, shifted by
// the local odds and the state of the ship, and towards the mood of the wing.
#pragma once

#include "ai/pilot.h"

// With no hysteresis, as for a pilot who has just arrived.
MoraleBand morale_band(double morale);

static inline const MoraleDef *morale_weights(const Pilot *pilot)
{
    return &pilot->airframe->tactics->morale;
}

// Good and bad news, in morale. A part of either lasts, and nerve softens the bad.
void morale_hearten(const Pilot *pilot, double amount);
void morale_shake(const Pilot *pilot, double amount);

// Moves on by the time of one scan.
void morale_settle(const Pilot *pilot);
