// A solid weathered into a rock: its edges worn down, and its faces lumpy and cratered.
#pragma once

#include "render/mesh/mesh.h"

// The surface is a cube of `divisions` squared quads a side, pressed onto the solid. It stays
// within a seventh of the solid's radius of the faces that are hit.
void rock_mesh_add(const Brush *brush, const Solid *solid, uint32_t divisions);
