// Where the fittings of a model are: its nozzles, muzzles and beacons, worked out from its parts.
// The meshes and the effects both read it, so that a flame sits in its nozzle. No OpenGL.
// Vectors are in the ship's axes.
#pragma once

#include <stdint.h>

#include "view/model.h"

enum {
    OUTFIT_MAX_TRAILS = 2,
    OUTFIT_MAX_BEACONS = 24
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

typedef struct Beacon {
    uint32_t part;
    DVec3 position;
    vec3s colour;
} Beacon;

// Zero is an empty outfit.
typedef struct Outfit {
    PartBox *boxes; // one for each part
    Nozzle *nozzles;
    uint32_t nozzle_count;
    uint32_t trail_nozzles[OUTFIT_MAX_TRAILS]; // the outermost
    uint32_t trail_count;
    Beacon beacons[OUTFIT_MAX_BEACONS];
    uint32_t beacon_count;
} Outfit;

void outfit_make(Outfit *outfit, const ViewModel *model);
void outfit_free(Outfit *outfit);

// From the middle of a turret to the mouths of its barrels.
double outfit_barrel_length(const PartBox *box);

// Where a weapon's shots appear. `aim` is the way that a turret points, and unused for any other.
DVec3 outfit_muzzle(const Outfit *outfit, const ViewModel *model, uint32_t part, DVec3 aim);
