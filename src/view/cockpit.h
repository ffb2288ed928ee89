// The instruments of the ship that the player flies. What anyone could see of that ship, such as
// its shields and its parts, is in its ViewShip.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "core/dvec3.h"
#include "sim/input.h"
#include "sim/ship_class.h"

enum {
    VIEW_MAX_WEAPON_GROUPS = 12
};

// Where to point the nose so that the guns' bolts meet something.
typedef struct ViewLead {
    bool shown;
    bool in_range;
    DVec3 offset; // from the thing's position, so that it moves with it between ticks
} ViewLead;

typedef struct ViewTarget {
    ShipHandle ship; // NO_SHIP if there is none, or if the sensors cannot see it
    uint32_t part;   // NO_PART for the whole ship
    double range;    // metres, to the part or the centre
    double closing_speed;
    ViewLead lead; // from the ship's centre, also when a part is led
    float lock;    // from 0 to 1, which is locked
} ViewTarget;

// The hostile missile that the pilot has targeted, or else the nearest that guns can shoot down.
typedef struct ViewTorpedo {
    uint32_t missile; // an index into the view's missiles, if the lead is shown
    ViewLead lead;
    bool targeted;
} ViewTorpedo;

typedef struct ViewPulseGauge {
    bool fitted;
    float readiness; // from 0 just after a pulse to 1 when the next can start
    float reach;     // the shell's radius as a share of its range
    uint32_t targets_in_band;
} ViewPulseGauge;

typedef enum ViewChargePhase {
    VIEW_CHARGE_IDLE,
    VIEW_CHARGE_COOLING,
    VIEW_CHARGE_BUILDING,
    VIEW_CHARGE_FULL, // of a gun that fires when the trigger is let go
    VIEW_CHARGE_BURNING
} ViewChargePhase;

// Of the fixed gun that is furthest through those phases.
typedef struct ViewChargeGauge {
    ViewChargePhase phase;
    float share; // of the charge that it has, or of the burn or the cooling that is left
} ViewChargeGauge;

// All the fixed guns, all the launchers or all the turrets that carry one kind of weapon.
typedef struct ViewWeaponGroup {
    uint32_t weapon;
    System system;
    uint32_t mounts;
    uint32_t working;
    uint32_t rounds; // in launchers
} ViewWeaponGroup;

typedef struct ViewCockpit {
    ShipHandle ship; // NO_SHIP for a spectator; it stays when the ship is lost
    ShipInput input; // the controls as last applied
    float top_speed; // at full throttle without boost, as damage and power leave it
    float boost_speed;
    float gun_charge; // from 0 to 1
    ViewChargeGauge charge;
    float boost_charge;
    bool boost_spent;
    uint32_t gun; // the weapon that the lead is for, or NO_WEAPON if no gun works
    uint32_t gun_count;
    uint32_t working_guns;
    uint32_t missile; // the chosen weapon, or NO_WEAPON
    uint32_t missile_rounds;
    uint32_t missile_kind_count;
    float lock_angle; // radians about the nose within which a lock builds
    ViewWeaponGroup groups[VIEW_MAX_WEAPON_GROUPS]; // guns, then launchers, then turrets
    uint32_t group_count;
    uint32_t unlisted_groups; // for want of room; the chosen missile is always listed
    uint32_t decoys;
    uint32_t decoy_capacity;
    ViewPulseGauge pulse;
    double sensor_range; // 0 with dead sensors
    bool can_repair;
    bool repairing;
    bool can_eject;
    ShipHandle attacker; // the last hostile ship to hit it, while that is in space
    Side hit_side;       // the side last struck
    DVec3 threat;        // the offset of the nearest missile homing on it; zero for none
    bool being_locked;   // a hostile ship with missiles is near to a lock on it, or has one
    ViewTarget target;
    ViewTorpedo torpedo;
} ViewCockpit;
