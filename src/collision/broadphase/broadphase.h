// Finds which boxes overlap, by sweep-and-prune on three sorted axes.
//
// It is a cache, not state: whatever its history, every answer depends only on the boxes that it
// holds now. Ids run from 0 to the capacity. Changes take effect at the next broadphase_update, and
// no question may be asked between a change and that update. Only broadphase_create allocates.
// No box may end before it starts, and no radius may be negative.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "collision/aabb.h"
#include "core/dvec3.h"
#include "core/error.h"

typedef struct Broadphase Broadphase;

typedef struct Pair {
    uint32_t first; // the lower id
    uint32_t second;
} Pair;

// The lists belong to the broadphase, and last until its next call that returns such a list.
typedef struct PairList {
    const Pair *pairs;
    uint32_t count;
} PairList;

typedef struct IdList {
    const uint32_t *ids;
    uint32_t count;
} IdList;

typedef struct BroadphaseCounts {
    uint32_t objects;
    uint32_t axis_overlaps[3]; // estimated overlaps on each axis at the last sweep
    uint32_t sweep_axis;
    uint32_t columns;
    uint32_t cached_pairs;
    uint32_t pairs;
} BroadphaseCounts;

typedef enum BroadphaseInstructions {
    BROADPHASE_PORTABLE,
    BROADPHASE_SSE2,
    BROADPHASE_AVX2,
    BROADPHASE_INSTRUCTIONS_COUNT
} BroadphaseInstructions;

// If more than `pair_capacity` pairs overlap, the first so many in id order are reported.
Broadphase *broadphase_create(uint32_t capacity, uint32_t pair_capacity);
void broadphase_destroy(Broadphase *broadphase);

// A new broadphase uses the best instructions that the processor has; tests and benchmarks may
// choose others. False if the processor lacks them.
bool broadphase_use(Broadphase *broadphase, BroadphaseInstructions instructions);

// Adds or moves an object. `motion` is its expected travel in a tick, which affects only speed.
void broadphase_set(Broadphase *broadphase, uint32_t id, const Aabb *box, vec3s motion);

// Does nothing if the id is not there.
void broadphase_remove(Broadphase *broadphase, uint32_t id);

void broadphase_update(Broadphase *broadphase);

// Exactly the overlapping pairs, once each, sorted by id.
PairList broadphase_pairs(Broadphase *broadphase);

// Exactly the objects whose boxes meet the shape, in ascending order. A ray with a radius
// meets the boxes that it passes through once they are grown by that much on every side.
IdList broadphase_query_box(Broadphase *broadphase, const Aabb *box);
IdList broadphase_query_sphere(Broadphase *broadphase, DVec3 centre, double radius);
IdList broadphase_query_ray(Broadphase *broadphase, DVec3 start, DVec3 travel, double radius);

BroadphaseCounts broadphase_counts(const Broadphase *broadphase);

// Checks the sorted axes, the masks and the pairs against brute force.
bool broadphase_validate(Broadphase *broadphase, Error *error);
