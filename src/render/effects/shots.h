// Bolts, beams, missiles, mines and decoys. No OpenGL.
#pragma once

#include "render/draw_lists.h"

typedef struct ShotModel {
    ViewModel model;
    CachedModel cached;
} ShotModel;

// The body that all missiles share and the one that all mines do, at the size of each.
typedef struct ShotBodies {
    ShotModel missile;
    ShotModel mine;
} ShotBodies;

// They must not be moved afterwards.
void shot_bodies_make(ShotBodies *bodies);
void shot_bodies_free(ShotBodies *bodies);

// Where a missile's flame and trail begin.
DVec3 shots_missile_tail(const View *view, const ViewMissile *missile);

void shots_show(const DrawLists *lists, ShotBodies *bodies);
