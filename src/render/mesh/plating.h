// The surface of one flat face: plain, or built up with armour plates, trenches and machinery.
#pragma once

#include <stdbool.h>

#include "render/mesh/mesh.h"

enum {
    PLATING_LAYERS = 2 // that a face uses, from the brush's upwards
};

// The same for all the faces of one part.
typedef struct Plating {
    uint32_t seed;       // faces that mirror each other and share it come out mirrored
    bool relief;         // low enough that the solid is still what is seen to be hit
    double stripe_start; // metres along the brush's grain
    double stripe_width; // 0 for no stripe
} Plating;

// The brush must lie on the face.
void plating_add(const Brush *brush, const Polygon *face, const Plating *plating);
