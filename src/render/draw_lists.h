// Where everything that is to be seen in one frame is put. It borrows all that it points to.
#pragma once

#include "render/effects/sprites.h"
#include "render/hull_list.h"

typedef struct DrawLists {
    const View *view;
    ModelCache *cache;
    Scene *scene;
    HullList *hulls;
    Sprites *sprites;
} DrawLists;
