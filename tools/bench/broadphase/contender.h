// What the benchmark asks of each broadphase. This header is shared with the peers' C++.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "collision/aabb.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum Change {
    CHANGE_NONE, // absent, or present and where it was
    CHANGE_ADDED,
    CHANGE_MOVED,
    CHANGE_REMOVED
} Change;

// One tick of a scene. The arrays are by id: first the bodies, then the bolts, which are always
// present. Bolts meet bodies, and not each other.
typedef struct Snapshot {
    uint32_t body_count;
    uint32_t bolt_count;
    Aabb world; // around everything, for all time
    Aabb *boxes;
    float (*motions)[3]; // metres a tick
    uint8_t *changes;    // each a Change; a bolt that is fired anew is CHANGE_ADDED again
} Snapshot;

// Pairs in any order, each as the lower id above the higher.
typedef struct Overlaps {
    uint64_t *keys;
    uint32_t count;
    uint32_t capacity;
} Overlaps;

typedef struct Setting {
    const char *name;
    int values[2]; // their meaning is the contender's own
} Setting;

typedef struct Contender {
    const char *name;
    const Setting *settings; // the benchmark tries each on each scene, and keeps the fastest
    uint32_t setting_count;
    void *(*create)(const Snapshot *first, const Setting *setting);
    // Applies the changes, and adds exactly the overlapping pairs.
    void (*step)(void *self, const Snapshot *snapshot, Overlaps *overlaps);
    void (*destroy)(void *self);
} Contender;

extern const Contender COBALT_AVX2, COBALT_SSE2, COBALT_PORTABLE;
extern const Contender BULLET_AXIS_SWEEP, BULLET_DBVT, ODE_SAP, ODE_HASH, FCL_TREE;

// It counts what does not fit, so that the benchmark can tell.
static inline void overlaps_add(Overlaps *overlaps, uint32_t a, uint32_t b)
{
    if (overlaps->count < overlaps->capacity) {
        overlaps->keys[overlaps->count] = a < b ? (uint64_t)a << 32 | b : (uint64_t)b << 32 | a;
    }
    overlaps->count++;
}

// For a peer that reports near misses too.
static inline void overlaps_add_if_true(Overlaps *overlaps, const Snapshot *snapshot, uint32_t a,
                                        uint32_t b)
{
    if (aabb_overlaps(&snapshot->boxes[a], &snapshot->boxes[b])) {
        overlaps_add(overlaps, a, b);
    }
}

#ifdef __cplusplus
}
#endif
