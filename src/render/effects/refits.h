// Parts that a supplier has just put back. Each shines, with its edges traced in light. No OpenGL.
#pragma once

#include "render/draw_lists.h"

enum {
    REFITS_MOST = 32
};

typedef struct Refit {
    ShipHandle ship;
    uint32_t part;
    double birth;
} Refit;

// Zero is none. The newest take the places of the oldest.
typedef struct Refits {
    Refit refits[REFITS_MOST];
    uint32_t added;
} Refits;

void refits_add(Refits *refits, Refit refit);
void refits_show(const Refits *refits, const DrawLists *lists);
