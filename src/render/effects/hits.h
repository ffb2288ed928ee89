// What a blow looks like where it lands: on a shield, on a hull, on armour or on a wreck. No
// OpenGL.
#pragma once

#include "render/effects/flashes.h"
#include "render/effects/particles.h"

// For an EVENT_HIT that has its ship.
void hits_start_on_ship(Particles *particles, Flashes *flashes, const View *view,
                        const ViewEvent *seen);

void hits_start_on_wreck(Particles *particles, const View *view, const Event *hit);

// Either side may be a wreck.
void hits_start_collision(Particles *particles, const View *view, const ViewEvent *seen);
