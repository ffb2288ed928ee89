// A warship's sight: where its captain looks, and aims the beams, while the hull goes its own way.
// It is stabilised on the target, so a hand that keeps still stays on the same spot.
#pragma once

#include "view/view.h"

// Zero is a sight that is not in use.
typedef struct Gunsight {
    bool active;
    DVec3 direction; // a unit vector from the ship, in the world's axes
    double range;    // metres to the point that the crosshair is drawn on

    // What it is stabilised on, and where that was at the last update.
    ShipHandle target;
    uint32_t part;
    DVec3 target_direction;
} Gunsight;

// Once a frame. It jumps to the target when it comes into use, and to each new target or part.
void gunsight_follow(Gunsight *sight, const View *view, bool wanted);

// Turns it by so many radians right and up, as seen by an eye with that orientation.
void gunsight_turn(Gunsight *sight, Quat eye, double right, double up);

static inline DVec3 gunsight_point(const Gunsight *sight, DVec3 ship_position)
{
    return dvec3_add_scaled(ship_position, sight->direction, sight->range);
}

typedef struct GunsightHit {
    DVec3 point;
    ShipHandle ship; // NO_SHIP if the crosshair is on empty space
    uint32_t part;
} GunsightHit;

// What lies under the crosshair as seen from `eye`, leaving out the viewer's own ship.
GunsightHit gunsight_hit(const Gunsight *sight, const View *view, DVec3 eye);
