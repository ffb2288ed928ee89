// One frame as the camera sees it: what every pass reads, and the lights that it gathers.
//
// All geometry goes to OpenGL in eye space, which has the camera at its origin looking along -Z.
// The subtraction is done here in double precision, so nothing trembles far from the world's
// origin.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "render/renderer.h"

#define SCENE_NEAREST 0.25 // metres; there is no farthest

enum {
    SCENE_MAX_LIGHTS = 8 // as in frame.glsl
};

typedef struct SceneLight {
    DVec3 eye;
    vec3s colour;
    double reach;      // metres at which it has faded to nothing
    double importance; // to the picture
} SceneLight;

typedef struct Scene {
    RenderShot shot;
    RenderSettings settings;
    double time; // seconds on the effects' clock
    DMat3 to_eye;
    double focal_length; // pixels
    double slopes[2];    // of the view's sides: half its width and half its height, at a depth of 1
    double secants[2];   // of the angles of those sides
    int hidden_rows;     // of pixels at the bottom, which a dashboard covers from side to side
    double emphasis;     // on far things, from 1 in a skirmish down to less in a great battle
    SceneLight lights[SCENE_MAX_LIGHTS]; // the most important first
    uint32_t light_count;
    bool lacks_buffer; // a pass could not make one, so the frame must be drawn more cheaply
    uint32_t draw_calls;
    uint64_t hull_triangles;
} Scene;

Scene scene_make(const RenderShot *shot, RenderSettings settings, double time);

static inline DVec3 scene_direction(const Scene *scene, DVec3 world_direction)
{
    return dmat3_apply(&scene->to_eye, world_direction);
}

static inline DVec3 scene_point(const Scene *scene, DVec3 world_point)
{
    return scene_direction(scene, dvec3_sub(world_point, scene->shot.camera.position));
}

// Whether any of a sphere may be in the picture.
static inline bool scene_sees(const Scene *scene, DVec3 eye, double radius)
{
    return eye.z < radius && fabs(eye.x) + eye.z * scene->slopes[0] < radius * scene->secants[0] &&
           fabs(eye.y) + eye.z * scene->slopes[1] < radius * scene->secants[1];
}

// The metres that one pixel spans at a point.
static inline double scene_pixel(const Scene *scene, DVec3 eye)
{
    return scalar_max(-eye.z, SCENE_NEAREST) / scene->focal_length;
}

// What a size in pixels, chosen for a screen 720 high, is multiplied by on this one.
static inline double scene_enlargement(const Scene *scene)
{
    return scene->shot.height / 720.0;
}

// The size in metres that something small is kept to, so that it spans this many pixels of a screen
// 720 high. It is less in a great battle, which would otherwise be one white glare.
static inline double scene_least_size(const Scene *scene, DVec3 eye, double pixels)
{
    return pixels * scene->emphasis * scene_enlargement(scene) * scene_pixel(scene, eye);
}

// Keeps the light if it is among those that matter most.
void scene_add_light(Scene *scene, DVec3 eye, vec3s colour, double reach);

// What the brightness of a sudden flash is multiplied by.
double scene_flash(const Scene *scene);

// The brightness, about 1, of something that wavers `rate` times a second.
double scene_flicker(const Scene *scene, uint32_t seed, double rate);
