// What a weapon's file says. Units are the file's: metres, seconds, degrees and points of damage.
#pragma once

#include <stdint.h>

#include "core/text.h"

typedef enum WeaponKind {
    WEAPON_BOLT,    // flies straight; for guns and turrets
    WEAPON_MISSILE, // homes on a locked target; for launchers
    WEAPON_TORPEDO, // a missile that pilots keep for big ships
    WEAPON_KIND_COUNT
} WeaponKind;

typedef struct WeaponDef {
    char name[NAME_SIZE];  // of its file
    char title[NAME_SIZE]; // as players see it
    WeaponKind kind;
    double speed;
    double range;
    double damage;
    double shots_per_second; // at most one a tick
    double energy;           // drawn from the gun store for each shot
    double spread;           // half-angle
    double gimbal;           // half-angle through which a gun swivels towards the lead point
    double shield_factor;    // scales the damage to shields
    double part_factor;      // scales the damage to parts
    double pierce;           // the share of armour that it ignores
    double burst_radius;     // above 0, it bursts at the target's range and damages nearby hostiles

    // For missiles and torpedoes.
    double turn_rate;
    double lock_time;
    double lock_angle;   // half-angle about the nose within which the lock builds
    double decoy_chance; // that one decoy draws it off
    double hit_points;   // above 0, it can be shot down
    double radius;       // as a target for other weapons

    double colour[3]; // linear red, green and blue, from 0 to 1
    double size;      // how thick it is drawn
} WeaponDef;

extern const char *const WEAPON_KIND_NAMES[WEAPON_KIND_COUNT];
