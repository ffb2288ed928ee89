// The ribbons that engines, missiles and decoys leave behind. No OpenGL.
//
// A trail is known by a key. It lives while something extends it, and then fades by itself.
#pragma once

#include "render/effects/sprites.h"

typedef enum TrailKind {
    TRAIL_ENGINE,
    TRAIL_MISSILE,
    TRAIL_DECOY,
    TRAIL_KIND_COUNT
} TrailKind;

// Where a trail's source is now.
typedef struct TrailHead {
    TrailKind kind;
    uint64_t key; // different for each source of one kind
    DVec3 position;
    double radius;
    double strength; // about 1
    vec3s colour;
} TrailHead;

typedef struct Trails Trails;

Trails *trails_create(void);
void trails_destroy(Trails *trails);
void trails_clear(Trails *trails);

// When there are too many trails, a new one is left out.
void trails_extend(Trails *trails, const TrailHead *head, double time);

void trails_show(const Trails *trails, Sprites *sprites);
