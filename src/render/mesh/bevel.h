// The rounded strips that catch the light along a solid's edges.
#pragma once

#include "render/mesh/mesh.h"

// Fills the gaps that are left when each face is drawn as its polygon_inset by `width`.
void bevel_add(const Brush *brush, const Solid *solid, double width);
