// Chooses which hulls receive the sun's shadows, and which cast them. No OpenGL.
//
// Each of the hulls that are largest on the screen gets a tile of one depth texture, fitted to its
// own sphere. A fighter and the station behind it then both get shadows as sharp as they need,
// which no one set of cascades could give.
#pragma once

#include "render/hull_list.h"

enum {
    SHADOW_MAX_TILES = 7 // as in frame.glsl
};

typedef struct ShadowTile {
    DVec3 eye; // the centre of the sphere
    double radius;
    float place[3]; // its corner and its side, as shares of the texture
} ShadowTile;

typedef struct ShadowPlan {
    DVec3 axes[3]; // in eye space: across the texture, up it, and towards the sun
    ShadowTile tiles[SHADOW_MAX_TILES];
    uint32_t tile_count;
} ShadowPlan;

// Also tells each receiving hull its tile.
ShadowPlan shadows_plan(HullList *list, const Scene *scene, DVec3 sun_direction);

// Whether a hull is between the sun and any of a tile's sphere.
bool shadows_fall_on(const ShadowPlan *plan, uint32_t tile, const HullDraw *caster);
