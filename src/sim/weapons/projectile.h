// The state of things in flight that are not ships. Each kind is kept packed, oldest first.
#pragma once

#include <stdint.h>

#include "core/dvec3.h"
#include "core/record.h"
#include "sim/handle.h"

enum {
    SHOT_FULL_CHARGE = UINT8_MAX
};

// A bolt, and the part of a missile that is like one.
typedef struct Shot {
    DVec3 position;
    DVec3 velocity;
    double life; // seconds left
    ShipHandle owner;
    uint8_t team;
    uint8_t charge; // with which it was fired, up to SHOT_FULL_CHARGE
    uint16_t weapon;
} Shot;

// Shots meet missiles as they were when the stage began, whatever other shots have done to them.
typedef enum MissileFate {
    MISSILE_FLYING, // always, between steps
    MISSILE_SHOT_DOWN,
    MISSILE_SPENT
} MissileFate;

typedef struct Missile {
    Shot shot;
    double hit_points;
    uint32_t serial;      // counts up from 1 through the match
    ShipHandle target;    // NO_SHIP when it flies blind or follows a decoy
    uint16_t target_part; // as in ShipInput
    uint8_t permission;   // the Permission that its ship had to fire on the target, at launch
    uint8_t fate;         // a MissileFate
    uint32_t decoy;       // the serial of the decoy that drew it off, or 0
    uint32_t launch_tick; // or when it woke
    uint32_t dormant;     // 1 for a mine that still waits, and otherwise 0
} Missile;

typedef struct Decoy {
    DVec3 position;
    DVec3 velocity;
    double life;
    uint32_t serial;
    ShipHandle owner;
} Decoy;

extern const RecordType SHOT_RECORD;
extern const RecordType MISSILE_RECORD;
extern const RecordType DECOY_RECORD;
