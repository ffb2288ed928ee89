// One ship on show outside any battle, as in a hangar: whole or with its parts drawn apart, and
// with any of them tinted. Draw it with renderer_draw_preview.
#pragma once

#include "view/view.h"

typedef struct PartTint {
    vec3s colour; // linear
    float share;  // 0 leaves the part as it is, and 1 covers it
} PartTint;

// It borrows what it points to.
typedef struct ShipPreview {
    const ViewModel *model;
    Pose pose;
    vec3s team_colour;
    double spread;         // from 0 for a whole ship to 1, which doubles each part's offset
    const DVec3 *offsets;  // one for each part, to take the place of its own offset, or NULL
    const PartTint *tints; // one for each part, or NULL
    const ViewSky *sky;    // NULL for the one last drawn
} ShipPreview;

// Where the centre of a part is drawn, in the world: for labels.
DVec3 ship_preview_part_position(const ShipPreview *preview, uint32_t part);

// The nearest part that a ray meets as it is drawn, or NO_PART. See camera_ray.
uint32_t ship_preview_pick(const ShipPreview *preview, DVec3 start, DVec3 direction);

// How far a part is drawn from its place, in the ship's axes.
DVec3 ship_preview_part_shift(const ShipPreview *preview, uint32_t part);
