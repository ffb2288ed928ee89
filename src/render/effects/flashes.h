// Brief effects that ride on a ship: muzzle flashes and the ripples of its shields. No OpenGL.
#pragma once

#include "render/draw_lists.h"

enum {
    FLASHES_MOST = 1024
};

typedef enum FlashKind {
    FLASH_MUZZLE,
    FLASH_RIPPLE
} FlashKind;

typedef struct Flash {
    FlashKind kind;
    ShipHandle ship;
    uint32_t part;   // that fired
    DVec3 point;     // that was struck, in the ship's axes
    DVec3 direction; // towards where the blow came from, in the ship's axes
    double size;     // metres for a muzzle; from 0 to 1 for the force of a blow
    vec3s colour;
    double birth;
} Flash;

// Zero is none. The newest take the places of the oldest.
typedef struct Flashes {
    Flash flashes[FLASHES_MOST];
    uint32_t added;
} Flashes;

void flashes_add(Flashes *flashes, Flash flash);
void flashes_show(const Flashes *flashes, const DrawLists *lists);
