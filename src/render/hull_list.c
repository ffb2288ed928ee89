#include "render/hull_list.h"

#include "core/memory.h"

enum {
    RESTING_BONES = 2 * COMPOUND_MAX_PARTS,
    LEAST_BUFFER_TEXELS = 65536, // that OpenGL promises in a buffer texture
    MOST_BONES = LEAST_BUFFER_TEXELS / (sizeof(Bone) / sizeof(float[4])),
    MOST_TEARS = LEAST_BUFFER_TEXELS / (sizeof(HullTear) / sizeof(float[4]))
};

static const double FEWEST_PIXELS = 0.8;
static const double FEWEST_TORN_PIXELS = 3;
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
    list->tear_count = 0;
    *MEMORY_APPEND(MEMORY_RENDER, list->tears, list->tear_count) = (HullTear){0}; // never empty
}

void hull_list_free(HullList *list)
{
    memory_free(list->hulls);
    memory_free(list->bones);
    memory_free(list->tears);
    *list = (HullList){0};
}

// The sphere of `size` metres about `centre` sets how large it looks, and `radius` holds it all.
typedef struct HullBounds {
    DVec3 centre; // in the model's axes
    double size;
    double radius;
} HullBounds;

static HullDraw *add_hull(HullList *list, const Scene *scene, CachedModel *cached, const Pose *pose,
                          HullBounds bounds, vec3s team_colour)
{
    DVec3 eye = scene_point(scene, pose_to_world(pose, bounds.centre));
    double pixels_a_metre = scene->focal_length / scalar_max(dvec3_length(eye), SCENE_NEAREST);
    double pixels = bounds.size * pixels_a_metre;
    if (pixels < FEWEST_PIXELS) {
        return NULL;
    }
    double thrift = scene->settings.quality == RENDER_LOW ? LOW_QUALITY_DETAIL : 1;
    HullDraw *hull = MEMORY_APPEND(MEMORY_RENDER, list->hulls, list->count);
    *hull = (HullDraw){
        .cached = cached,
        .detail = ship_mesh_detail(cached->model,
                                   (double)cached->model->radius * pixels_a_metre * thrift),
        .visible = scene_sees(scene, eye, bounds.radius),
        .eye = eye,
        .radius = bounds.radius,
        .pixels = pixels,
        .instance = {.eye = dvec3_to_float(scene_point(scene, pose->position)),
                     .shadow_tile = NO_SHADOW,
                     .team_colour = team_colour},
    };
    pack_rotation(hull->instance.orientation,
                  quat_multiply(quat_inverse(scene->shot.camera.orientation), pose->orientation));
    return hull;
}

HullDraw *hull_list_add(HullList *list, const Scene *scene, CachedModel *cached, const Pose *pose,
                        double radius, vec3s team_colour)
{
    HullBounds bounds = {DVEC3_ZERO, (double)cached->model->radius, radius};
    return add_hull(list, scene, cached, pose, bounds, team_colour);
}

HullDraw *hull_list_add_piece(HullList *list, const Scene *scene, CachedModel *cached,
                              const Pose *pose, const PartMask *parts, DVec3 centre,
                              vec3s team_colour)
{
    const ViewModel *model = cached->model;
    double size = view_model_reach(model, parts, centre);
    // A lone turret's barrels stand as proud of it as they did of the whole ship.
    double proud = scalar_min((SHIP_MESH_REACH - 1) * (double)model->radius, size);
    HullDraw *hull =
        add_hull(list, scene, cached, pose, (HullBounds){centre, size, size + proud}, team_colour);
    if (hull) {
        hull_draw_leave_out(hull, part_mask_without(part_mask_of_first(model->part_count), *parts));
    }
    return hull;
}

void hull_draw_leave_out(HullDraw *hull, PartMask missing)
{
    for (size_t i = 0; i < COUNT_OF(hull->instance.missing); i++) {
        hull->instance.missing[i] = (uint32_t)(missing.words[i / 2] >> (32 * (i % 2)));
    }
}

void hull_list_tear(HullList *list, HullDraw *hull, const Tears *tears)
{
    if (hull->pixels < FEWEST_TORN_PIXELS || list->tear_count + tears->count > MOST_TEARS) {
        return;
    }
    hull->instance.first_tear = (float)list->tear_count;
    hull->instance.tear_count = (float)tears->count;
    for (const Tear *tear = tears->tears; tear < tears->tears + tears->count; tear++) {
        HullTear *packed = MEMORY_APPEND(MEMORY_RENDER, list->tears, list->tear_count);
        *packed = (HullTear){.centre = dvec3_to_float(tear->seam->centre),
                             .rim = (float)(0.36 * pow(tear->seam->size, 0.7)),
                             .half_size = dvec3_to_float(tear->seam->half_size),
                             .heat = (float)tear->heat};
        pack_rotation(packed->to_box, quat_inverse(tear->seam->orientation));
    }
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
    return dvec3_add(dvec3_from_float(hull->instance.eye),
                     quat_rotate(unpack_rotation(hull->instance.orientation), local));
}

void bone_place(Bone *bone, DVec3 pivot, Quat rotation, double scale, DVec3 shift)
{
    DVec3 moved_pivot = dvec3_scale(quat_rotate(rotation, pivot), scale);
    pack_rotation(bone->rotation, rotation);
    bone->scale = (float)scale;
    bone->translation = dvec3_to_float(dvec3_add(dvec3_sub(pivot, moved_pivot), shift));
}
