// What a pilot knows about a class of ship. All of it is worked out from the class, so that a new
// or retuned ship is flown well with no change here.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "ai/definitions.h"
#include "sim/catalogue.h"

enum {
    BEARING_COUNT = 14
};

// Unit vectors in a ship's axes, through the faces and the corners of a cube.
extern const DVec3 AIRFRAME_BEARINGS[BEARING_COUNT];

typedef struct Airframe {
    double radius;
    double strength;     // its worth in a fight, in units that add up; 0 if it is unarmed
    double gun_range;    // of its fixed guns; like the next three, 0 if it has none
    double turret_range; // of the turrets that do most of the damage
    double missile_range;
    double flak_range;   // of the turrets that are meant for small craft, or else of any
    double reach;        // the range at which it fights
    double forgiveness;  // how much of a bad aim its guns' gimbals make up for, from 0 to 1
    double turn_rate;    // radians a second, in pitch and yaw together
    double acceleration; // what it can count on in any direction, in metres a second squared
    // Where its turrets bear best to the right and to the left, in its own axes. Both lie on one
    // side if the other is much weaker.
    DVec3 broadsides[2];

    const TacticsTable *tactics;
    bool hollow; // its centre of mass is empty space
    bool mobile;
    bool nimble; // it turns fast enough to dogfight
    bool big;    // it is attacked part by part
    bool scenery;
    bool intercepts;

    PartMask broadside_turrets[2];      // those that bear along each broadside
    PartMask flak_cover[BEARING_COUNT]; // the turrets for small craft that bear along each bearing
} Airframe;

Airframe airframe_of(const Catalogue *catalogue, const ShipClass *ship_class,
                     const AiDefinitions *definitions);

// Seconds to swing the nose through `angle` radians. The airframe must be mobile.
static inline double airframe_turn_time(const Airframe *airframe, double angle)
{
    return angle / airframe->turn_rate;
}

// Its reach, or for an unarmed ship the range at which it shadows another.
double airframe_fighting_range(const Airframe *airframe);
