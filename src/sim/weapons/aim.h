// Where to point so as to hit: the sums shared by guns, turrets, missiles, pilots and the HUD.
#pragma once

#include <stdbool.h>

#include "sim/world.h"

// A point and its velocity, in the world's axes.
typedef struct Track {
    DVec3 position;
    DVec3 velocity;
} Track;

typedef struct Lead {
    DVec3 offset;   // from the shooter to the point to aim at
    double seconds; // of flight
} Lead;

// Follows a part (counted as in ShipInput), or the centre of mass for 0 or a part that it lacks.
Track aim_track(const World *world, const Ship *target, uint32_t target_part);

// For a shot that leaves at `speed` on top of the shooter's velocity. If the shot could never catch
// up, this is false and the lead is the target as it is now.
bool aim_lead(Track shooter, Track target, double speed, Lead *lead);

// The weapon of the ship's first working gun, which the lead marker is drawn for, or NULL.
const WeaponDef *aim_main_gun(const World *world, const Ship *ship);

// The ship's target if it is in space and within the range of its sensors, or NULL.
const Ship *aim_sensed_target(const World *world, const Ship *ship);
