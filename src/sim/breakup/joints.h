// Which parts of a class hold on to which, worked out once from their shapes. Parts that touch are
// joined, and a part that touches nothing hangs on its nearest neighbour, so a whole ship is always
// in one piece.
#pragma once

#include "collision/shapes/compound.h"

typedef struct Joints {
    PartMask *neighbours; // by part
    uint32_t *hangs_on;   // by part: the one that it is joined to across a gap, or NO_PART
} Joints;

// Whatever floats is hung, directly or not, on the parts that touch `anchor`.
Joints joints_find(const Compound *compound, uint32_t anchor);
void joints_free(Joints *joints);

// The parts of `within` that can be reached from `start` without leaving it.
PartMask joints_connected(const Joints *joints, PartMask within, uint32_t start);

// Shares the parts of `within` out among the seeds, each to the one that is fewest joints away.
void joints_partition(const Joints *joints, PartMask within, const uint32_t *seeds, uint32_t count,
                      PartMask *pieces);
