// A tree of boxes over a body's solids, in the body's axes, with one solid to a leaf.
//
// Nodes lie in depth-first order, so a walk needs no stack: a branch's first child follows it, its
// second starts at the first's `end`, and going to a node's `end` skips all that is below it.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "collision/shapes/solid.h"

#define NO_PART UINT32_MAX

enum {
    PART_TREE_MAX_PARTS = 256
};

typedef struct PartNode {
    DVec3 centre;
    DVec3 half_size;
    double reach;  // how far its solids go from the body's origin
    uint32_t part; // NO_PART for a branch
    uint32_t end;
} PartNode;

// The caller frees the nodes with memory_free.
PartNode *part_tree_build(const Solid *solids, uint32_t count);

// Whether the node's box, grown by `margin`, meets the line from `start` to `start + travel`.
bool part_node_meets_ray(const PartNode *node, DVec3 start, DVec3 travel, double margin);
