// The solid things of one frame: ships, wrecks and missiles, each a model in a pose. No OpenGL.
//
// Every vertex follows a bone and belongs to a part, so one mesh serves for a ship with turning
// turrets, for what is left of it, for each piece that came off, and for the hangar.
#pragma once

#include "render/mesh/model_cache.h"
#include "render/scene.h"
#include "render/tears.h"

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

// As tears.glsl reads it: a box in the ship's axes.
typedef struct HullTear {
    vec3s centre;
    float rim;       // metres wide
    float to_box[4]; // the rotation into its own axes
    vec3s half_size;
    float heat;
} HullTear;

// As hull_vertex.glsl reads it.
typedef struct HullInstance {
    vec3s eye;
    float shadow_tile; // or NO_SHADOW
    float orientation[4];
    vec3s team_colour;
    float first_bone;
    float first_tear;
    float tear_count;
    float ruin; // from 0 for a living ship to 1, which is scorched all over with every light out
    float heat; // of embers all over it; past 1 it is burning up
    uint32_t missing[2 * PART_MASK_WORDS]; // a bit for each part that is not drawn
} HullInstance;

typedef struct HullDraw {
    CachedModel *cached;
    Detail detail;
    bool visible; // one that is not may still cast a shadow into the picture
    bool holds_camera;
    DVec3 eye; // of a sphere that holds it
    double radius;
    double pixels; // that the radius spans
    HullInstance instance;
} HullDraw;

// Zero is an empty list.
typedef struct HullList {
    HullDraw *hulls;
    Bone *bones; // the first are at rest, and shared by all hulls that are not posed
    HullTear *tears;
    uint32_t count;
    uint32_t bone_count;
    uint32_t tear_count;
} HullList;

void hull_list_clear(HullList *list);
void hull_list_free(HullList *list);

// NULL if it is too small to be seen. `radius` holds all its pieces, wherever their bones put them.
// The pointer lasts until the next call.
HullDraw *hull_list_add(HullList *list, const Scene *scene, CachedModel *cached, const Pose *pose,
                        double radius, vec3s team_colour);

// The same for some of a model's parts, which lie about `centre` in its axes.
HullDraw *hull_list_add_piece(HullList *list, const Scene *scene, CachedModel *cached,
                              const Pose *pose, const PartMask *parts, DVec3 centre,
                              vec3s team_colour);

// Shows torn edges on the hull, if it is large enough on the screen.
void hull_list_tear(HullList *list, HullDraw *hull, const Tears *tears);

void hull_draw_leave_out(HullDraw *hull, PartMask missing);

static inline bool hull_draw_has_part(const HullDraw *hull, uint32_t part)
{
    return (hull->instance.missing[part / 32] >> (part % 32) & 1) == 0;
}

// Gives a hull bones of its own, at rest. They last until the next call. NULL if there is no room.
Bone *hull_list_pose(HullList *list, HullDraw *hull);

// Where a point of one of a hull's pieces is drawn, in eye space.
DVec3 hull_list_place(const HullList *list, const HullDraw *hull, uint32_t bone, DVec3 point);

// Scales and turns a piece about `pivot`, then moves it by `shift`.
void bone_place(Bone *bone, DVec3 pivot, Quat rotation, double scale, DVec3 shift);
