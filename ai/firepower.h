// What a pilot's weapons can do to an enemy, as damage and empty launchers leave them.
#pragma once

#include "ai/pilot.h"

// The thickest armour that its working weapons can hurt; below 0 if none works.
typedef struct Firepower {
    double guns; // with the turrets, and so never used up
    double against_small;
    double against_big; // with the torpedoes
} Firepower;

typedef enum Harm {
    HARM_NONE,
    HARM_SHIELDS, // it can only wear those down, for somebody else
    HARM_PARTS
} Harm;

Firepower firepower_of(const Pilot *pilot);

static inline double firepower_against(const Firepower *firepower, const Airframe *prey)
{
    return prey->big ? firepower->against_big : firepower->against_small;
}

// Of a prize, only the parts that may be fired on count.
Harm firepower_harm(const Pilot *pilot, const Firepower *firepower, const Ship *enemy, bool prize);

// Whether a shot at the pilot's chosen part would be more than a waste.
bool firepower_is_worth_using(const Pilot *pilot, const WeaponDef *weapon, const Ship *target);
