// The state of one ship and of its parts: plain records, changed only by world_step.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "collision/body.h"
#include "core/random.h"
#include "core/record.h"
#include "sim/input.h"
#include "sim/ship_class.h"

typedef enum ShipStatus {
    SHIP_ABSENT, // a slot that nothing has arrived in
    SHIP_FLYING,
    SHIP_SURRENDERED, // still there to be hit, but out of the fight
    SHIP_DESTROYED,
    SHIP_ESCAPED,
    SHIP_STATUS_COUNT
} ShipStatus;

typedef enum ShipFlag {
    SHIP_NEW_PILOT = 1 << 0,    // the next input's counters are adopted, not acted on
    SHIP_NEEDS_REPAIR = 1 << 1, // some part that can be repaired is damaged
    SHIP_BOOSTING = 1 << 2,
    SHIP_BOOST_SPENT = 1 << 3, // the store ran dry, and the button has not been let go
    SHIP_HAS_PERSON = 1 << 4,  // a person flies it, so the difficulty scales its damage
    SHIP_TOWED = 1 << 5,       // it is on the end of some ship's tow line
    SHIP_HIDDEN = 1 << 6       // from sensors; see hiding.h
} ShipFlag;

// What bears on other ships, and so waits until every ship has had its turn at the controls.
typedef enum ShipAction {
    SHIP_RELEASES_DECOY = 1 << 0,
    SHIP_LAUNCHES = 1 << 1,
    SHIP_SUPPLIES = 1 << 2,
    SHIP_RELEASES_PULSE = 1 << 3,
    SHIP_LEAVES = 1 << 4,
    SHIP_TOWS = 1 << 5
} ShipAction;

enum {
    TEAM_NEUTRAL = 0 // hostile to nobody
};

#define PART_LOST UINT32_MAX // it has come off

typedef struct PartState {
    double fraction;     // 1 is whole, 0 is dead
    double strain;       // the points that it has taken since it died
    uint32_t dead_until; // the tick from which a destroyed part can be repaired, or PART_LOST
    uint32_t hit_tick;   // the world's tick after the step that last damaged it; 0 for never
} PartState;

static inline bool part_is_lost(const PartState *part)
{
    return part->dead_until == PART_LOST;
}

// A gun, a turret or a launcher.
typedef struct MountState {
    double reload;  // the share of its reloading that is left
    double bearing; // of a turret or a gun's beam, in radians to the right of its rest
    double elevation;
    double charge;           // from 0 to 1
    double beam_length;      // in the last step; 0 if it was dark
    uint32_t burn_ticks;     // for which its beam has burnt
    uint32_t cool_ticks;     // that are left before it can charge again
    ShipHandle target_ship;  // of a turret
    uint32_t target_missile; // a serial number, which takes the place of target_ship
    uint32_t ammo;
    uint32_t choice_tick;    // when a turret next looks for a target
    ShipHandle ordered_ship; // that its battery was given
    uint16_t target_part;    // of target_ship, as in ShipInput
    uint16_t ordered_part;   // likewise of ordered_ship
} MountState;

typedef struct Ship {
    // What others look at comes first, so that it shares a cache line with its position and
    // velocity.
    uint16_t class_index;
    uint16_t generation;
    uint16_t team;
    uint16_t flags;
    uint8_t status;
    uint8_t hit_side;        // the Side last struck
    uint16_t next_gun;       // the mount whose turn it is
    uint16_t prize_team;     // which wants it whole; TEAM_NEUTRAL for none
    SystemSet prize_systems; // all that that team may fire on
    Body body;
    double shields[SIDE_COUNT]; // points
    // The mean fraction of each system's parts, or 1 if it has none. The hull's parts count by
    // their hit points.
    double systems[SYSTEM_COUNT];
    double gun_charge; // the gun store, from 0 to 1
    double boost_charge;
    double thrust;           // its acceleration in the last step, in metres a second squared
    double thrust_offset[2]; // of the working engines from all of them, rightwards and upwards
    double lock;             // on input.target, from 0 to 1, which is locked
    double pulse_radius;     // at the corners; 0 while there is no shell
    double pulse_angle;      // radians about +Y
    DVec3 threat; // the offset of the nearest missile that is homing on it; zero for none
    Random random;
    ShipHandle towing;    // the ship on its tow line
    uint32_t quiet_ticks; // for which it has lain still in cover
    double tow_length;    // of the line that is paid out
    ShipInput input;      // the last one applied
    ShipHandle attacker;  // the last hostile ship to hit it
    uint32_t hit_tick;    // the world's tick after the step that last struck it; 0 for never

    // The ticks from which each thing can happen.
    uint32_t repair_tick;
    uint32_t pulse_tick;
    uint32_t decoy_tick;
    uint32_t gun_turn_tick;
    uint32_t vulnerable_tick;

    uint32_t jump_ticks; // for which the jump control has been held
    uint32_t decoys;
    uint32_t actions; // the ShipActions that it has yet to do in this step; 0 between steps
    uint32_t lost_part_count;
    uint32_t lost_systems; // a SystemSet of those that have lost a part
} Ship;

extern const RecordType SHIP_RECORD;
extern const RecordType PART_RECORD;
extern const RecordType MOUNT_RECORD;
extern const char *const SHIP_STATUS_NAMES[SHIP_STATUS_COUNT];

// Whether it is in space, where things can hit it.
static inline bool ship_is_present(const Ship *ship)
{
    return ship->status == SHIP_FLYING || ship->status == SHIP_SURRENDERED;
}

static inline void ship_set_flag(Ship *ship, ShipFlag flag, bool set)
{
    ship->flags = (uint16_t)(set ? ship->flags | flag : ship->flags & ~(unsigned)flag);
}

static inline bool teams_are_hostile(uint16_t a, uint16_t b)
{
    return a != b && a != TEAM_NEUTRAL && b != TEAM_NEUTRAL;
}

// Whether `other` is still in the fight, and against `ship`.
static inline bool ship_is_enemy(const Ship *ship, const Ship *other)
{
    return other->status == SHIP_FLYING && teams_are_hostile(ship->team, other->team);
}

// Thrusters and sensors that have come off cannot be mended, so a backup keeps this much of them.
#define BACKUP_OUTPUT 0.35

// What a system delivers, from 0 to 1.
static inline double ship_output(const Ship *ship, const ShipClass *ship_class, System system)
{
    bool limps = system == SYSTEM_ENGINE || system == SYSTEM_REACTOR;
    bool has_backup = (system == SYSTEM_THRUSTER || system == SYSTEM_SENSOR) &&
                      (ship->lost_systems & system_set_of(system)) != 0;
    double least = has_backup ? BACKUP_OUTPUT : 0;
    return scalar_max(ship->systems[system], limps ? ship_class->limp : least);
}

// How fast the store of one use of power refills, against an undamaged ship at an even split.
double ship_refill_factor(const Ship *ship, const ShipClass *ship_class, PowerUse use);

// At full throttle without boost, as damage and the power split leave it.
double ship_top_speed(const Ship *ship, const ShipClass *ship_class);

static inline double ship_sensor_range(const Ship *ship, const ShipClass *ship_class)
{
    return ship_class->sensors.range * ship_output(ship, ship_class, SYSTEM_SENSOR);
}

// The most that one side can hold, as damage and the shield centre leave it.
double ship_shield_capacity(const Ship *ship, const ShipClass *ship_class, Side side);
static inline double ship_shield_total(const Ship *ship)
{
    return ship->shields[SIDE_FRONT] + ship->shields[SIDE_REAR] + ship->shields[SIDE_LEFT] +
           ship->shields[SIDE_RIGHT];
}

static inline double ship_hull_points(const Ship *ship, const ShipClass *ship_class)
{
    return ship->systems[SYSTEM_HULL] * ship_class->hull_points;
}

// Whether its engines still have the strength for a jump.
bool ship_can_jump(const Ship *ship, const ShipClass *ship_class);

// Recomputes all that follows from the state of its parts, after that has changed.
void ship_tally_parts(Ship *ship, const ShipClass *ship_class, const PartState *parts);

// The parts that have not come off.
PartMask ship_attached_parts(const ShipClass *ship_class, const PartState *parts);
