// The surface of one flat face: plain, or built up with armour plates, trenches and machinery.
#pragma once

#include <stdbool.h>

#include "render/mesh.h"

// The pen must lie on the face. Relief is low enough that the solid is still what is seen to be
// hit. Faces that mirror each other and have the same seed come out mirrored.
void plating_add(const Pen *pen, const Polygon *face, uint32_t seed, bool relief);
