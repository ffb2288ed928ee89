// Brief effects that ride on a ship: muzzle flashes and the ripples of its shields. No OpenGL.
#pragma once

#include "render/draw_lists.h"

enum {
    MARKS_MOST = 1024
};

typedef enum MarkKind {
    MARK_MUZZLE,
    MARK_RIPPLE
} MarkKind;

typedef struct Mark {
    MarkKind kind;
    ShipHandle ship;
    uint32_t part;   // that fired
    DVec3 point;     // that was struck, in the ship's axes
    DVec3 direction; // towards where the blow came from, in the ship's axes
    double size;     // metres for a muzzle; from 0 to 1 for the force of a blow
    vec3s colour;
    double birth;
} Mark;

// Zero is none. The newest take the places of the oldest.
typedef struct Marks {
    Mark marks[MARKS_MOST];
    uint32_t added;
} Marks;

void marks_add(Marks *marks, Mark mark);
void marks_show(const Marks *marks, const Stage *stage);
