// The benchmark's scenes: seeded worlds of turning boxes that come and go. A larger scene covers
// more space at the same density.
#pragma once

#include <stdint.h>

#include "tools/bench/broadphase/contender.h"

typedef enum SceneKind {
    SCENE_BATTLE,
    SCENE_BOLTS,
    SCENE_BELT,
    SCENE_LINE_X,
    SCENE_LINE_Y,
    SCENE_PLANE,
    SCENE_THREE_LINES,
    SCENE_KIND_COUNT
} SceneKind;

extern const char *const SCENE_NAMES[SCENE_KIND_COUNT];

typedef struct Scene Scene;

// In the first snapshot, everything that is present is added.
Scene *scene_create(SceneKind kind, uint32_t body_count, uint64_t seed);
void scene_destroy(Scene *scene);

const Snapshot *scene_snapshot(const Scene *scene);
void scene_advance(Scene *scene);
