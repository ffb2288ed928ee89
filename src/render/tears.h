// The torn edges of a ship or a wreck: the seams at which it has one part and lacks the other. They
// follow from the view alone, so they are right after a rollback or a jump in a recording. No
// OpenGL.
#pragma once

#include "render/mesh/model_cache.h"

enum {
    TEARS_MOST = 6 // on one body; the small and the cold give way
};

typedef struct Tear {
    const Seam *seam;
    DVec3 outwards; // a unit vector towards what has gone, in the ship's axes
    double age;     // seconds since it opened; below 0 while a burning ship still holds together
    double heat;    // 1 is white hot, and 0 is cold
} Tear;

typedef struct Tears {
    Tear tears[TEARS_MOST];
    uint32_t count;
} Tears;

Tears tears_of_ship(const View *view, const ViewShip *ship, const CachedModel *cached);
Tears tears_of_wreck(const View *view, const ViewWreck *wreck, const CachedModel *cached);

// The seconds in which it loses most of its heat. A large one takes longer.
double tear_cooling_time(const Tear *tear);

// A point of its patch, in the ship's axes. `across` and `up` run from -1 to 1.
DVec3 tear_point(const Tear *tear, double across, double up);
