// What the viewer's side knows of a battle: its own ships, and whatever the sensors of any of them
// reach. The tactical map shows this and nothing else. A spectator sees everything.
#pragma once

#include "view/view.h"

#define NO_PICTURE_WING UINT32_MAX

typedef struct SensorSphere {
    DVec3 centre;
    double radius;
    double sight; // within which it sees even a ship that is hiding
} SensorSphere;

// The ships of one wing that are seen and still in the fight. Scenery is in no wing.
typedef struct PictureWing {
    uint32_t count;
    uint32_t commanded; // of them, those that take the viewer's orders
    uint32_t middle;    // the slot of the one nearest to their centre
    DVec3 centre;
    float hull; // the mean
} PictureWing;

typedef struct PictureShip {
    bool seen;
    uint32_t wing; // an index into the picture's wings, or NO_PICTURE_WING
} PictureShip;

// Zero is empty. It holds slots of the view that it was made from, and no pointers into it.
typedef struct SensorPicture {
    PictureShip *ships; // by slot
    uint32_t ship_count;
    PictureWing *wings; // in the order of their slots
    uint32_t wing_count;
    SensorSphere *spheres;
    uint32_t sphere_count;
    bool sees_all;
} SensorPicture;

void sensor_picture_update(SensorPicture *picture, const View *view);
void sensor_picture_free(SensorPicture *picture);

// Whether the side's sensors reach any of a ball.
bool sensor_picture_covers(const SensorPicture *picture, DVec3 centre, double radius);

// NULL unless the ship is in space and seen.
const ViewShip *sensor_picture_find(const SensorPicture *picture, const View *view,
                                    ShipHandle handle);

// Whether it is on the viewer's side, and flown by an AI pilot.
bool sensor_picture_commands(const View *view, const ViewShip *ship);
