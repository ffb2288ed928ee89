// How one convex part is described, before it is built into a solid. Lengths are in metres, and the
// part's own axes are the ship's before `rotation`: +X right, +Y up, -Z forward.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "core/error.h"
#include "core/quat.h"

typedef enum ShapeKind {
    SHAPE_BOX,
    SHAPE_TAPERED_BOX, // the front face is the back face scaled by `taper`
    SHAPE_WEDGE,       // the top slopes from the full height at the back to the bottom front edge
    SHAPE_PRISM,       // `sides` faces along Z, with the front end scaled by `taper`
    SHAPE_CONE,        // `sides` faces from the back to a point at the front
    SHAPE_HULL,        // the convex hull of `points`
    SHAPE_ROCK,        // an irregular lump that depends on `seed`
    SHAPE_KIND_COUNT
} ShapeKind;

enum {
    SHAPE_MAX_SIDES = 24,
    SHAPE_MAX_POINTS = 64
};

typedef struct ShapeDef {
    ShapeKind kind;
    DVec3 size;       // the full extent, centred on `position`; a hull takes it from its points
    DVec3 position;   // in the ship's axes
    DVec3 rotation;   // degrees of pitch (nose up), yaw (nose right) and roll (right side down)
    double revolve;   // degrees of roll about the ship's Z axis, after `rotation` and `position`
    double taper[2];  // the front's width and height as shares of the back's, from 0 to 1
    double offset[2]; // how far the front of a tapered box or a prism is moved right and up
    uint32_t sides;
    uint32_t seed;
    uint32_t point_count;
    DVec3 *points; // relative to `position`; borrowed
    bool mirrored; // reflected in the ship's X = 0 plane, after everything else
} ShapeDef;

// The names used in data files, by ShapeKind.
extern const char *const SHAPE_KIND_NAMES[SHAPE_KIND_COUNT];

// Fails, saying why, if the shape has no volume.
bool shape_validate(const ShapeDef *shape, Error *error);

// Turns the part's own axes into the ship's. For a mirrored part, -Z and +Y are the reflected ones.
Quat shape_orientation(const ShapeDef *shape);

// Where the part's own origin is in the ship's axes, after revolving and mirroring.
DVec3 shape_origin(const ShapeDef *shape);

// The points whose hull a valid shape is, in the part's own axes. Returns their number.
uint32_t shape_points(const ShapeDef *shape, DVec3 points[SHAPE_MAX_POINTS]);
