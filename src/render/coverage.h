// Which parts of the screen may show a hull, on a coarse grid. No OpenGL.
#pragma once

#include "render/hull_list.h"

// Two triangles, in pixels from the bottom left corner.
typedef struct Patch {
    float corners[6][2];
} Patch;

// Zero is an empty one.
typedef struct Coverage {
    bool *cells;
    Patch *patches; // they do not overlap
    size_t patch_count;
} Coverage;

void coverage_find(Coverage *coverage, const Scene *scene, const HullList *list);
void coverage_free(Coverage *coverage);
