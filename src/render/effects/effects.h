// Everything that is seen for longer than the simulation remembers it. No OpenGL.
// This is where a view's events become fire, and its ships leave trails and smoke.
#pragma once

#include "render/draw_lists.h"

typedef struct Effects Effects;

Effects *effects_create(void);
void effects_destroy(Effects *effects);
void effects_clear(Effects *effects);

// Seconds for which they have been advanced.
double effects_time(const Effects *effects);

// The model cache must match the view. When there is too much, what is near `viewpoint` is kept.
void effects_advance(Effects *effects, const View *view, const ModelCache *cache, DVec3 viewpoint,
                     double seconds);

void effects_show(const Effects *effects, const DrawLists *lists);
