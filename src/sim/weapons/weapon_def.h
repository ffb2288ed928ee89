// What a weapon's file says. Units are the file's: metres, seconds, degrees and points of damage.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "core/text.h"
#include "sim/tick.h"

// The speed of every beam, which is light's. The sums that lead a shot then lead a beam by nothing.
#define BEAM_SPEED 3e8

typedef enum WeaponKind {
    WEAPON_BOLT,    // flies straight; for guns and turrets
    WEAPON_MISSILE, // homes on a locked target; for launchers
    WEAPON_TORPEDO, // a missile that pilots keep for big ships
    WEAPON_BEAM,    // strikes at once; for guns and turrets
    WEAPON_KIND_COUNT
} WeaponKind;

// A hardpoint takes the weapons of its own size and below.
typedef enum HardpointSize {
    HARDPOINT_NONE, // a part that keeps its weapon, or a weapon that stays where files put it
    HARDPOINT_LIGHT,
    HARDPOINT_MEDIUM,
    HARDPOINT_HEAVY,
    HARDPOINT_SIZE_COUNT
} HardpointSize;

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
    double missile_factor;   // scales the damage to missiles, torpedoes and mines
    double pierce;           // the share of armour that it ignores
    double burst_radius;     // above 0, it bursts at the target's range and damages nearby hostiles
    uint32_t salvo;          // the bolts or missiles that leave for each shot; 0 counts as 1

    // For bolts and beams.
    double charge_time;   // for which the trigger is held to charge it fully
    double charge_factor; // scales the damage of a fully charged bolt
    double burn_time;     // the longest that a beam stays lit; 0 for no limit
    double cool_time;     // after a whole burn

    // For missiles and torpedoes.
    double turn_rate;
    double lock_time;
    double lock_angle;   // half-angle about the nose within which the lock builds
    double decoy_chance; // that one decoy draws it off
    double hit_points;   // above 0, it can be shot down
    double radius;       // as a target for other weapons

    // For missiles and torpedoes that are dropped as mines.
    double trigger_radius; // above 0, it is a mine
    double arm_time;
    double dormant_time; // for which it waits

    // For loadouts.
    HardpointSize hardpoint;
    double mass; // kilograms, of a gun or of one round; 0 if it is not stated
    char description[2 * NAME_SIZE];

    double colour[3]; // linear red, green and blue, from 0 to 1
    double size;      // how thick it is drawn
} WeaponDef;

extern const char *const WEAPON_KIND_NAMES[WEAPON_KIND_COUNT];
extern const char *const HARDPOINT_SIZE_NAMES[HARDPOINT_SIZE_COUNT];

// Whether it is a missile or a torpedo, which a launcher carries.
static inline bool weapon_kind_is_launched(WeaponKind kind)
{
    return kind == WEAPON_MISSILE || kind == WEAPON_TORPEDO;
}

static inline bool weapon_is_mine(const WeaponDef *weapon)
{
    return weapon->trigger_radius > 0;
}

// Whether it is a gun that charges while its trigger is held.
static inline bool weapon_fires_on_release(const WeaponDef *weapon)
{
    return weapon->kind == WEAPON_BOLT && weapon->charge_time > 0;
}

static inline uint32_t weapon_salvo(const WeaponDef *weapon)
{
    return u32_max(weapon->salvo, 1);
}

static inline uint32_t weapon_burn_ticks(const WeaponDef *weapon)
{
    return u32_max(ticks_from_seconds(weapon->burn_time), 1);
}

// Shots a second in the long run, with full charges and whole burns. A salvo counts as one.
double weapon_fire_rate(const WeaponDef *weapon);

// Of one bolt, missile or strike, fired with a charge from 0 to 1.
double weapon_hit_damage(const WeaponDef *weapon, double charge);

// Of all that leaves in one fully charged shot.
double weapon_salvo_damage(const WeaponDef *weapon);
