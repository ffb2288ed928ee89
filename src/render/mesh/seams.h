// Where the joined parts of a model meet, which is where it shows a tear once one of them has gone.
// No OpenGL. Vectors are in the ship's axes.
#pragma once

#include "view/model.h"

// A box about the patch that two parts share.
typedef struct Seam {
    uint32_t parts[2];
    DVec3 centre;
    Quat orientation; // its +Z is the box's thinnest way, from the first part towards the second
    DVec3 half_size;
    double size; // metres: the radius of a disc of about its area
} Seam;

// Zero is none.
typedef struct Seams {
    Seam *seams;
    uint32_t count;
} Seams;

Seams seams_find(const ViewModel *model);
void seams_free(Seams *seams);
