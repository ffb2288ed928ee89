// What a ship's file says, and what follows from it. Units are the file's: metres, kilograms,
// seconds, degrees and points. A class owns its parts and is immutable once derived.
#pragma once

#include <stdint.h>

#include "collision/shapes/compound.h"
#include "core/text.h"
#include "sim/breakup/joints.h"
#include "sim/weapons/pulse_shape.h"
#include "sim/weapons/weapon_def.h"

typedef enum Role {
    ROLE_FIGHTER,
    ROLE_BOMBER,
    ROLE_FREIGHTER,
    ROLE_CAPITAL,
    ROLE_STATION,
    ROLE_SCENERY,
    ROLE_COUNT
} Role;

typedef enum System {
    SYSTEM_HULL,
    SYSTEM_STRUCTURE,
    SYSTEM_ENGINE,
    SYSTEM_THRUSTER,
    SYSTEM_REACTOR,
    SYSTEM_SHIELD,
    SYSTEM_SENSOR,
    SYSTEM_GUN,
    SYSTEM_TURRET,
    SYSTEM_LAUNCHER,
    SYSTEM_HANGAR,
    SYSTEM_COUNT
} System;

typedef uint16_t SystemSet; // a bit for each System

static inline SystemSet system_set_of(System system)
{
    return (SystemSet)(1U << system);
}

// How a part is drawn. It changes nothing in the simulation.
typedef enum Material {
    MATERIAL_PAINT,   // panels in the class's paint
    MATERIAL_DARK,    // bare machinery
    MATERIAL_LIGHT,   // pale armour
    MATERIAL_TRIM,    // the team's colour
    MATERIAL_GLASS,   // a canopy
    MATERIAL_GLOW,    // shines in the class's glow colour
    MATERIAL_WINDOWS, // painted, with rows of lit windows
    MATERIAL_ROCK,
    MATERIAL_COUNT
} Material;

typedef enum TurnAxis {
    TURN_PITCH,
    TURN_YAW,
    TURN_ROLL,
    TURN_AXIS_COUNT
} TurnAxis;

#define NO_WEAPON UINT32_MAX

enum {
    PART_MAX_AMMO = 100000,
    SHIP_MAX_HARDPOINTS = 8
};

// What a turret shoots at when it has the choice.
typedef enum Quarry {
    QUARRY_ANY,
    QUARRY_SMALL, // torpedoes, fighters and bombers
    QUARRY_LARGE, // all other ships; it leaves torpedoes alone
    QUARRY_COUNT
} Quarry;

// A turret stands on its part's +Y and rests facing the part's -Z.
typedef struct TurretDef {
    double arc;          // how far it turns to either side, up to 180
    double elevation[2]; // the lowest and the highest
    double traverse;     // degrees a second
    Quarry prefers;
} TurretDef;

typedef struct PartDef {
    char id[NAME_SIZE];
    System system;
    Material material;
    ShapeDef shape; // the class owns its points
    double mass;
    double hit_points;
    double armour;    // points taken off each blow
    bool breaks;      // whether it can come off
    double breaks_at; // the points that it takes for that, once it is dead
    uint32_t weapon;  // an index into the definitions' weapons, or NO_WEAPON
    uint32_t ammo;    // for a launcher
    TurretDef turret;
} PartDef;

// Undamaged performance at an even power split. All zeros is a ship that cannot fly.
typedef struct FlightDef {
    double top_speed;
    double acceleration;
    double side_acceleration; // across the nose; 0 for the same as `acceleration`
    double strafe;            // sideways and reverse speed, as a share of top speed
    double turn_rates[TURN_AXIS_COUNT];
    double response;       // seconds from rest to the full turn rate
    double boost;          // multiplies speed and acceleration; 1 is no boost
    double boost_time;     // seconds that a full store lasts
    double boost_recharge; // seconds to refill it
} FlightDef;

typedef struct StoreDef {
    double capacity;
    double recharge; // a second
} StoreDef;

typedef struct RepairDef {
    double rate;      // fraction a second; 0 for no repair
    double delay;     // after the last damage to any part
    double focus;     // multiplies the rate for the chosen system
    double dead_time; // for which a destroyed part stays dead
} RepairDef;

typedef struct PulseDef {
    uint32_t sides; // 0 for no pulse
    double speed;
    double range;
    double width;
    double turn_rate;
    double damage;
    double drain;
    double tolerance;
    double cooldown;
    double shove; // newton-seconds
} PulseDef;

typedef struct SensorDef {
    double range;
    double lock_range;
} SensorDef;

typedef struct DecoyDef {
    uint32_t count;
    double cooldown;
} DecoyDef;

// Gives each friendly ship near its hull a round for each launcher, and a decoy, every `interval`.
typedef struct SupplyDef {
    double range; // 0 for none
    double interval;
} SupplyDef;

enum {
    SHIP_MAX_BATTERIES = 8,
    SHIP_MAX_WINGS = 8,
    HANGAR_MAX_USUAL_CRAFT = 24 // in one of its usual wings
};

#define NO_BATTERY UINT32_MAX

typedef struct UsualWing {
    char class_name[NAME_SIZE];
    uint32_t count;
} UsualWing;

// How the parts of the hangar system work. Craft leave along such a part's -Z.
typedef struct HangarDef {
    double launch_interval;
    double turnaround;               // to mend and rearm a craft that has come home
    UsualWing wings[SHIP_MAX_WINGS]; // for a skirmish; no match reads them
    uint32_t wing_count;
} HangarDef;

// Opposite faces differ in the lowest bit.
typedef enum HullFace {
    FACE_TOP,
    FACE_BOTTOM,
    FACE_RIGHT,
    FACE_LEFT,
    FACE_STERN,
    FACE_BOW,
    FACE_COUNT,
    FACE_ANY = FACE_COUNT
} HullFace;

// A group of turrets that takes orders together; see sim/weapons/batteries.h.
typedef struct BatteryDef {
    uint32_t weapon;
    HullFace face; // that its turrets stand on, if that is what sets it apart
} BatteryDef;

// A part with a weapon. Vectors are in the ship's axes, about the centre of mass.
typedef struct MountDef {
    uint32_t part;
    System system; // gun, turret or launcher
    uint32_t weapon;
    DVec3 position;
    DVec3 forward;
    Quat orientation;
    uint32_t battery;    // of a turret, or NO_BATTERY
    uint32_t broadsides; // a bit for each batteries_bearing that a turret can fire along
} MountDef;

// A part whose weapon a loadout may change, with its mirror image and its repeats.
typedef struct HardpointDef {
    char id[NAME_SIZE]; // as the file writes it
    HardpointSize size;
    uint32_t first_part;
    uint32_t part_count;
} HardpointDef;

typedef struct ShipClass {
    char name[NAME_SIZE];  // of its file, or of its loadout (sim/loadout.h)
    char model[NAME_SIZE]; // of its file, whatever its loadout
    char title[NAME_SIZE]; // as players see it
    char description[4 * NAME_SIZE];
    char tactics[NAME_SIZE]; // the table that its pilots use; empty for the role's
    Role role;
    bool prop; // made for a mission, and not offered to players
    double cost;
    double restitution;
    double friction;
    double collision_damage;
    double limp;      // the least output of the engines and the reactor
    double jump_time; // for which the jump control is held to leave the battle
    FlightDef flight;
    StoreDef shields;
    StoreDef gun_store;
    RepairDef repair;
    PulseDef pulse;
    SensorDef sensors;
    DecoyDef decoys;
    SupplyDef supply;
    HangarDef hangar;
    double paint[3]; // linear red, green and blue, from 0 to 1
    double glow[3];  // of its engines and lights
    PartDef *parts;
    uint32_t part_count;
    HardpointDef *hardpoints;
    uint32_t hardpoint_count;

    // Filled by ship_class_derive.
    Compound compound; // its solids are in the order of the parts
    Joints joints;
    DVec3 engine_centre; // of all the engines, through which their thrust is balanced
    MountDef *mounts;
    uint32_t mount_count;
    BatteryDef batteries[SHIP_MAX_BATTERIES];
    uint32_t battery_count;
    uint32_t system_parts[SYSTEM_COUNT]; // how many parts house each system
    uint32_t armed_parts[SYSTEM_COUNT];  // how many of those have a weapon
    uint32_t *missile_kinds;             // the launchers' different weapons
    uint32_t missile_kind_count;
    double hull_points; // of all the hull parts
    double hull_armour; // the thickest on any of them
    PulseShape pulse_shape;
} ShipClass;

// The names used in data files.
extern const char *const ROLE_NAMES[ROLE_COUNT];
extern const char *const SYSTEM_NAMES[SYSTEM_COUNT];
extern const char *const MATERIAL_NAMES[MATERIAL_COUNT];
extern const char *const QUARRY_NAMES[QUARRY_COUNT];

// Every shape must be valid, and one part at least must be hull.
void ship_class_derive(ShipClass *ship_class);

// Frees the parts, their points and whatever was derived.
void ship_class_free(ShipClass *ship_class);

// NO_PART if there is none with that id.
uint32_t ship_class_find_part(const ShipClass *ship_class, const char *id);

// In the ship's axes, about the centre of mass of the whole ship.
DVec3 ship_class_part_centre(const ShipClass *ship_class, uint32_t part);

// The first of a hardpoint's parts, which are alike but for their places.
static inline const PartDef *ship_class_hardpoint_part(const ShipClass *ship_class,
                                                       uint32_t hardpoint)
{
    return &ship_class->parts[ship_class->hardpoints[hardpoint].first_part];
}

// Whether it is a one-seat craft, rather than a big ship or scenery.
static inline bool ship_class_is_small(const ShipClass *ship_class)
{
    return ship_class->role == ROLE_FIGHTER || ship_class->role == ROLE_BOMBER;
}
