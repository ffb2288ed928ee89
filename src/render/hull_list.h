// The solid things of one frame: ships, wrecks and missiles, each a model in a pose. No OpenGL.
//
// Every vertex follows a bone, so one mesh serves for a ship with turning turrets, for its wreck
// and for its parts laid out in the hangar.
#pragma once

#include "render/mesh/model_cache.h"
#include "render/scene.h"

#define NO_SHADOW (-1.0F)

// As hull_vertex.glsl reads it. It scales, turns and then moves a piece, in the ship's axes.
typedef struct Bone {
    float rotation[4];
    vec3s translation;
    float scale;
    float scorch; // from 0 to 1, which is burnt black
    float heat;   // of its embers, from 0 to about 1
    float power;  // of its lights; 1 is normal
    float thrust; // of its exhausts
    vec3s tint;
    float tint_share; // from 0 to 1
} Bone;

// As hull_vertex.glsl reads it.
typedef struct HullInstance {
    vec3s eye;
    float shadow_tile; // or NO_SHADOW
    float orientation[4];
    vec3s team_colour;
    float first_bone;
} HullInstance;

typedef struct HullDraw {
    CachedModel *cached;
    Detail detail;
    bool visible; // one that is not may still cast a shadow into the picture
    DVec3 eye;
    double radius;
    double pixels; // that the radius spans
    HullInstance instance;
} HullDraw;

// Zero is an empty list.
typedef struct HullList {
    HullDraw *hulls;
    Bone *bones; // the first are at rest, and shared by all hulls that are not posed
    uint32_t count;
    uint32_t bone_count;
} HullList;

void hull_list_clear(HullList *list);
void hull_list_free(HullList *list);

// NULL if it is too small to be seen. `radius` holds all its pieces, wherever their bones put them.
// The pointer lasts until the next call.
HullDraw *hull_list_add(HullList *list, const Scene *scene, CachedModel *cached, const Pose *pose,
                        double radius, vec3s team_colour);

// Gives a hull bones of its own, at rest. They last until the next call. NULL if there is no room.
Bone *hull_list_pose(HullList *list, HullDraw *hull);

// Where a point of one of a hull's pieces is drawn, in eye space.
DVec3 hull_list_place(const HullList *list, const HullDraw *hull, uint32_t bone, DVec3 point);

// Scales and turns a piece about `pivot`, then moves it by `shift`.
void bone_place(Bone *bone, DVec3 pivot, Quat rotation, double scale, DVec3 shift);
