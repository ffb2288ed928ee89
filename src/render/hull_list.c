#include "render/hull_list.h"

#include "core/memory.h"

enum {
    RESTING_BONES = 2 * COMPOUND_MAX_PARTS,
    MOST_BONES = 65536 / 4 // four texels each, in the smallest buffer texture that OpenGL allows
};

static const double FEWEST_PIXELS = 0.8;
static const double LOW_QUALITY_DETAIL = 0.6; // hulls get the detail of this share of their size

static const Bone RESTING = {.rotation = {0, 0, 0, 1}, .scale = 1, .power = 1, .thrust = 0.5F};

static Bone *add_bones(HullList *list, uint32_t count)
{
    MEMORY_RESERVE(MEMORY_RENDER, list->bones, list->bone_count + count);
    Bone *bones = list->bones + list->bone_count;
    for (uint32_t i = 0; i < count; i++) {
        bones[i] = RESTING;
    }
    list->bone_count += count;
    return bones;
}

static void pack_rotation(float packed[4], Quat rotation)
{
    packed[0] = (float)rotation.x;
    packed[1] = (float)rotation.y;
    packed[2] = (float)rotation.z;
    packed[3] = (float)rotation.w;
}

static Quat unpack_rotation(const float packed[4])
{
    return (Quat){(double)packed[0], (double)packed[1], (double)packed[2], (double)packed[3]};
}

void hull_list_clear(HullList *list)
{
    list->count = 0;
    list->bone_count = 0;
    add_bones(list, RESTING_BONES);
}

void hull_list_free(HullList *list)
{
    memory_free(list->hulls);
    memory_free(list->bones);
    *list = (HullList){0};
}

HullDraw *hull_list_add(HullList *list, const Scene *scene, CachedModel *cached, const Pose *pose,
                        double radius, vec3s team_colour)
{
    DVec3 eye = scene_point(scene, pose->position);
    double pixels = (double)cached->model->radius * scene->focal_length /
                    scalar_max(dvec3_length(eye), SCENE_NEAREST);
    if (pixels < FEWEST_PIXELS) {
        return NULL;
    }
    double thrift = scene->settings.quality == RENDER_LOW ? LOW_QUALITY_DETAIL : 1;
    HullDraw *hull = MEMORY_APPEND(MEMORY_RENDER, list->hulls, list->count);
    *hull = (HullDraw){
        .cached = cached,
        .detail = ship_mesh_detail(cached->model, pixels * thrift),
        .visible = scene_sees(scene, eye, radius),
        .eye = eye,
        .radius = radius,
        .pixels = pixels,
        .instance = {.eye = dvec3_to_float(eye),
                     .shadow_tile = NO_SHADOW,
                     .team_colour = team_colour},
    };
    pack_rotation(hull->instance.orientation,
                  quat_multiply(quat_inverse(scene->shot.camera.orientation), pose->orientation));
    return hull;
}

Bone *hull_list_pose(HullList *list, HullDraw *hull)
{
    uint32_t count = ship_mesh_bone_count(hull->cached->model);
    if (list->bone_count + count > MOST_BONES) {
        return NULL;
    }
    hull->instance.first_bone = (float)list->bone_count;
    return add_bones(list, count);
}

DVec3 hull_list_place(const HullList *list, const HullDraw *hull, uint32_t bone, DVec3 point)
{
    const Bone *carrier = &list->bones[(uint32_t)hull->instance.first_bone + bone];
    DVec3 local = dvec3_add_scaled(dvec3_from_float(carrier->translation),
                                   quat_rotate(unpack_rotation(carrier->rotation), point),
                                   (double)carrier->scale);
    return dvec3_add(hull->eye, quat_rotate(unpack_rotation(hull->instance.orientation), local));
}

void bone_place(Bone *bone, DVec3 pivot, Quat rotation, double scale, DVec3 shift)
{
    DVec3 moved_pivot = dvec3_scale(quat_rotate(rotation, pivot), scale);
    pack_rotation(bone->rotation, rotation);
    bone->scale = (float)scale;
    bone->translation = dvec3_to_float(dvec3_add(dvec3_sub(pivot, moved_pivot), shift));
}
