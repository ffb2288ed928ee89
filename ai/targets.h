// How much a pilot wants to attack each enemy that it sees, and how much it fears it.
#pragma once

#include "ai/firepower.h"

// For which a hit is held against whoever made it.
static const double REVENGE_SECONDS = 3;

typedef struct Sighting {
    const Ship *ship;
    double distance;
    double ahead; // how much of that is along the pilot's nose
    Harm harm;
    bool prize;
} Sighting;

// Keeps the count of each ship's attackers. NULL is no target.
void targets_set(const Pilot *pilot, const Ship *target);

// The difficulty limits a person's attackers, and a pilot who is running leaves room for another.
bool targets_may_attack(const Pilot *pilot, const Ship *enemy);

bool targets_is_hitting(const Pilot *pilot, const Ship *enemy, const Ship *victim);

// Each ranks the enemies of one scan; 0 is none at all. `threat` is from 0 to 1, and `guarded` is
// the ship that the pilot must stay by, or NULL.
double targets_danger(const Pilot *pilot, const Sighting *sighting, double threat);
double targets_appeal(const Pilot *pilot, const Sighting *sighting, const Ship *guarded);
