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

// Whether a part, by its index, is the first of its ship that lies on the way from `eye` to it.
bool aim_sees_part(const World *world, DVec3 eye, const Ship *target, uint32_t part);

// When, from now to `seconds`, a point that leaves the origin at `velocity` is nearest to `offset`.
static inline double aim_nearest_pass(DVec3 offset, DVec3 velocity, double seconds)
{
    double time = dvec3_dot(offset, velocity) / (dvec3_length_squared(velocity) + 1e-9);
    return scalar_clamp(time, 0, seconds);
}

// The weapon of the pilot's gun group. NULL if all the guns fire, as they do once that group is
// dead.
const WeaponDef *aim_chosen_gun(const World *world, const Ship *ship);

// What the lead marker is drawn for: that weapon, or else that of the first working gun, or NULL.
const WeaponDef *aim_main_gun(const World *world, const Ship *ship);

// The ship's target if it is in space and within the range of its sensors, or NULL.
const Ship *aim_sensed_target(const World *world, const Ship *ship);

// The most that the shots now flying at a ship could take off its parts.
double aim_damage_on_its_way(const World *world, const Ship *ship);
