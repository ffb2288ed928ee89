// Everything that glows or drifts, as textured quads in eye space that one call draws. No OpenGL.
//
// Quads that hide what is behind them are kept apart and sorted; the rest only add light, so their
// order does not matter. All of them are culled here, and none is let grow thinner than a pixel:
// it is dimmed instead, so that far things fade without sparkling.
#pragma once

#include "render/effects/sprite_texture.h"
#include "render/scene.h"

typedef struct Ink {
    vec3s tint;
    float heat;    // the strength of the shape's white core
    float fade;    // from 0 to 1, which is fully there
    float opacity; // how much it hides, from 0 to 1
    float erosion; // how much of the shape's thinner coverage has dissolved, from 0 to 1
} Ink;

typedef struct SpriteVertex {
    vec3s eye;
    float texture[2];
    Ink ink;
} SpriteVertex;

typedef struct Quad {
    SpriteVertex corners[4];
} Quad;

typedef struct QuadList {
    Quad *quads;
    size_t count;
} QuadList;

// Zero is an empty batch.
typedef struct Sprites {
    Scene *scene;
    QuadList veils;
    QuadList glows;
} Sprites;

// One end of a streak, or one joint of a ribbon.
typedef struct Knot {
    DVec3 eye;
    double radius;
    Ink ink;
} Knot;

static inline Ink ink_glow(vec3s tint, double heat)
{
    return (Ink){.tint = tint, .heat = (float)heat, .fade = 1};
}

static inline Ink ink_faded(Ink ink, double share)
{
    ink.fade *= (float)share;
    return ink;
}

void sprites_begin(Sprites *sprites, Scene *scene);
void sprites_free(Sprites *sprites);

// `across` and `up` run from -1 to 1 over the shape.
SpriteVertex sprite_vertex(SpriteShape shape, DVec3 eye, double across, double up, Ink ink);
void sprites_add_quad(Sprites *sprites, const Quad *quad);

// Faces the camera, turned by `angle` radians.
void sprites_add_disc(Sprites *sprites, SpriteShape shape, DVec3 eye, double radius, double angle,
                      Ink ink);

// The same, but brought `lift` metres nearer at the same apparent size, so that the hull that it
// sits on does not cut it.
void sprites_add_lifted(Sprites *sprites, SpriteShape shape, Knot knot, double angle, double lift);

// Lies in the plane at right angles to a unit vector.
void sprites_add_flat(Sprites *sprites, SpriteShape shape, Knot knot, DVec3 normal);

// The shape stretched between two points, with round ends; seen end on, it is a disc.
void sprites_add_streak(Sprites *sprites, SpriteShape shape, Knot from, Knot to);

// A band through the knots that turns its face to the camera.
void sprites_add_ribbon(Sprites *sprites, SpriteShape shape, const Knot *knots, uint32_t count);

// Puts the veils in order from far to near, followed by the glows, and returns them.
const QuadList *sprites_finish(Sprites *sprites);
