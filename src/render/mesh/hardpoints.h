// Where the fittings of a model are: its nozzles, muzzles and navigation lights, worked out from
// its parts. The meshes and the effects both read it, so that a flame sits in its nozzle. No
// OpenGL. Vectors are in the ship's axes.
#pragma once

#include <stdint.h>

#include "view/model.h"

enum {
    HARDPOINTS_MAX_TRAILS = 2,
    HARDPOINTS_MAX_BEACONS = 24
};

// The box of a part's solid, square to the part's own axes.
typedef struct PartBox {
    DVec3 centre;
    DVec3 half_size;
} PartBox;

typedef struct Nozzle {
    uint32_t part;
    DVec3 position;  // of its throat, on the part's rear face
    DVec3 direction; // of the exhaust
    double radius;
} Nozzle;

typedef struct NavLight {
    uint32_t part;
    DVec3 position;
    vec3s colour;
} NavLight;

// Zero is an empty hardpoints.
typedef struct Hardpoints {
    PartBox *boxes; // one for each part
    Nozzle *nozzles;
    uint32_t nozzle_count;
    uint32_t trail_nozzles[HARDPOINTS_MAX_TRAILS]; // the outermost
    uint32_t trail_count;
    NavLight nav_lights[HARDPOINTS_MAX_BEACONS];
    uint32_t nav_light_count;
} Hardpoints;

void hardpoints_make(Hardpoints *hardpoints, const ViewModel *model);
void hardpoints_free(Hardpoints *hardpoints);

// From the middle of a turret to the mouths of its barrels.
double hardpoints_barrel_length(const PartBox *box);

// Where a weapon's shots appear. `aim` is the way that a turret points, and unused for any other.
DVec3 hardpoints_muzzle(const Hardpoints *hardpoints, const ViewModel *model, uint32_t part,
                        DVec3 aim);
