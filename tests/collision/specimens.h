// Shapes and compounds for the collision tests and benchmarks. The caller frees each compound.
#pragma once

#include "collision/body.h"
#include "core/random.h"

#define TICK_SECONDS (1.0 / 60)

CompoundPart box_part(DVec3 size, DVec3 position, double mass);
Compound box_compound(DVec3 size, double mass);

// A hull, two wings and an engine: 12 m across, 12 m long and 8,000 kg.
Compound fighter_compound(void);

// A lattice of 2 m girders, `bays` of 60 m long along Z and one bay wide and high.
Compound truss_compound(uint32_t bays);

// Each axis from `low` to `high`.
DVec3 random_vector(Random *random, double low, double high);
Quat random_orientation(Random *random);

// Any kind but a hull, turned and placed at random within `largest` of the origin.
ShapeDef random_shape(Random *random, double smallest, double largest);
Compound random_compound(Random *random, uint32_t part_count, double largest, double mass);
