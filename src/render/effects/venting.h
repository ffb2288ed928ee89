// What comes out of a torn hull: air at first, and fire and sparks for as long as it is hot. No
// OpenGL.
#pragma once

#include "render/effects/particles.h"
#include "render/tears.h"

// A ship or a wreck, at the instant being drawn.
typedef struct TornBody {
    Pose pose;      // of its model's origin
    DVec3 velocity; // of that origin
    DVec3 spin;
    Tears tears;
} TornBody;

TornBody torn_body_of_ship(const View *view, const ViewShip *ship, const ModelCache *cache);
TornBody torn_body_of_wreck(const View *view, const ViewWreck *wreck, const ModelCache *cache);

// The shower of sparks and scrap at the moment when its edges tear.
void venting_start(Particles *particles, const TornBody *body);

void venting_advance(Particles *particles, const TornBody *body, double seconds);
