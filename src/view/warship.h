// The instruments that only a big ship has: its batteries, its beams and its flight deck.
#pragma once

#include "view/cockpit.h"
#include "view/report.h"

// A battery's field of fire is sampled in rings round the line of the keel, from bow to stern.
enum {
    VIEW_ARC_RINGS = 12,
    VIEW_ARC_SECTORS = 24,
    VIEW_MAX_BEAMS = 8
};

typedef enum ViewBatteryState {
    VIEW_BATTERY_IDLE,
    VIEW_BATTERY_FIRING,
    VIEW_BATTERY_INTERCEPTING, // torpedoes
    VIEW_BATTERY_OUT_OF_RANGE, // of the target that it was given
    VIEW_BATTERY_MASKED,       // no turret can turn to that target, or see it past the hull
    VIEW_BATTERY_HOLDING,
    VIEW_BATTERY_BY_HAND,
    VIEW_BATTERY_KNOCKED_OUT
} ViewBatteryState;

typedef struct ViewBattery {
    uint32_t weapon;
    HullFace face;
    ViewBatteryState state;
    uint32_t turrets;
    uint32_t working;
    uint32_t engaged;  // the turrets that are on `target`, on a torpedo, or can take the hand's aim
    ShipHandle target; // that it was given, or else the one that its first busy turret chose
    uint32_t part;     // that it was given, or NO_PART
    bool ordered;
    ViewChargeGauge charge; // of a beam
} ViewBattery;

// How many of the chosen battery's working turrets can fire in each direction.
typedef struct ViewArcs {
    uint8_t turrets[VIEW_ARC_RINGS][VIEW_ARC_SECTORS];

    // What it was worked out for, since that takes some thousands of ray casts.
    uint32_t revision;
    uint32_t model;
    PartMask working;
} ViewArcs;

typedef struct ViewBeams {
    uint32_t count; // that work
    ViewChargeGauge charge;
    float range;
    DVec3 directions[VIEW_MAX_BEAMS]; // of those that can take the pilot's aim
    DVec3 muzzles[VIEW_MAX_BEAMS];    // from the ship's position
    uint32_t bearing_count;
} ViewBeams;

typedef struct ViewDeckWing {
    char name[VIEW_NAME_SIZE];
    uint32_t model;
    uint32_t size;
    uint32_t ready;
    uint32_t mending;
    uint32_t flying;
    uint32_t returning; // of those that are flying
    float mended;       // from 0 to 1
    bool held;          // by the mission
} ViewDeckWing;

// All zeros for a small craft, a ship with neither turrets nor wings, or a spectator.
typedef struct ViewWarship {
    ViewBattery batteries[SHIP_MAX_BATTERIES];
    uint32_t battery_count;
    ViewBeams beams;
    ShipHandle broadside_target;
    float broadside_share; // of the turrets' fire that can reach that target now
    ViewDeckWing wings[SHIP_MAX_WINGS];
    uint32_t wing_count;
    bool hangar_works;
    ViewArcs arcs;
} ViewWarship;

// A unit vector in the ship's axes. Whole numbers are the corners of the cells.
static inline DVec3 view_arc_direction(double ring, double sector)
{
    double from_bow = PI * ring / VIEW_ARC_RINGS;
    double round = TAU * sector / VIEW_ARC_SECTORS;
    return dvec3(sin(from_bow) * cos(round), sin(from_bow) * sin(round), -cos(from_bow));
}
