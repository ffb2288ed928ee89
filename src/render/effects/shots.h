// Bolts, missiles and decoys in flight. No OpenGL.
#pragma once

#include "render/draw_lists.h"

// The one body that all missiles share, at the size of each.
typedef struct MissileBody {
    ViewModel model;
    CachedModel cached;
} MissileBody;

// It must not be moved afterwards.
void missile_body_make(MissileBody *body);
void missile_body_free(MissileBody *body);

// Where a missile's flame and trail begin.
DVec3 shots_missile_tail(const View *view, const ViewMissile *missile);

void shots_show(const DrawLists *lists, MissileBody *body);
