#include "tests/collision/broadphase_model.h"

#include "collision/aabb_corners.h"
#include "core/memory.h"
#include "tests/support/test.h"

Model model_create(uint32_t capacity, uint32_t pair_capacity)
{
    return (Model){
        .broadphase = broadphase_create(capacity, pair_capacity),
        .objects = MEMORY_NEW(MEMORY_TOOLS, ModelObject, capacity),
        .capacity = capacity,
        .pair_capacity = pair_capacity,
    };
}

void model_destroy(Model *model)
{
    broadphase_destroy(model->broadphase);
    memory_free(model->objects);
}

void model_set(Model *model, uint32_t id, Aabb box, vec3s motion)
{
    model->objects[id] = (ModelObject){.present = true, .box = box, .motion = motion};
    broadphase_set(model->broadphase, id, &box, motion);
}

void model_remove(Model *model, uint32_t id)
{
    model->objects[id].present = false;
    broadphase_remove(model->broadphase, id);
}

void model_advance(Model *model)
{
    for (uint32_t id = 0; id < model->capacity; id++) {
        ModelObject object = model->objects[id];
        for (uint32_t axis = 0; axis < 3; axis++) {
            object.box.min[axis] += object.motion.raw[axis];
            object.box.max[axis] += object.motion.raw[axis];
        }
        if (object.present) {
            model_set(model, id, object.box, object.motion);
        }
    }
}

// Negative if the boxes are apart. It has no branches, which makes brute force quick enough.
static float least_overlap(const Aabb *a, const Aabb *b)
{
    float x = float_min(a->max[0] - b->min[0], b->max[0] - a->min[0]);
    float y = float_min(a->max[1] - b->min[1], b->max[1] - a->min[1]);
    float z = float_min(a->max[2] - b->min[2], b->max[2] - a->min[2]);
    return float_min(float_min(x, y), z);
}

PairList model_check(Model *model)
{
    broadphase_update(model->broadphase);
    Error error;
    assert_succeeds(broadphase_validate(model->broadphase, &error), &error);
    PairList list = broadphase_pairs(model->broadphase);
    const ModelObject *objects = model->objects;
    uint32_t expected = 0;
    for (uint32_t first = 0; first < model->capacity; first++) {
        for (uint32_t second = first + 1; objects[first].present && second < model->capacity;
             second++) {
            if (least_overlap(&objects[first].box, &objects[second].box) >= 0 &&
                objects[second].present && expected < model->pair_capacity) {
                assert_true(expected < list.count);
                assert_int_equal(list.pairs[expected].first, first);
                assert_int_equal(list.pairs[expected].second, second);
                expected++;
            }
        }
    }
    assert_int_equal(list.count, expected);
    return list;
}

typedef bool (*Meets)(const Aabb *box, const void *shape);

static uint32_t check_ids(const Model *model, IdList list, Meets meets, const void *shape)
{
    uint32_t expected = 0;
    for (uint32_t id = 0; id < model->capacity; id++) {
        if (model->objects[id].present && meets(&model->objects[id].box, shape)) {
            assert_true(expected < list.count);
            assert_int_equal(list.ids[expected], id);
            expected++;
        }
    }
    assert_int_equal(list.count, expected);
    return expected;
}

static bool meets_box(const Aabb *box, const void *shape)
{
    return least_overlap(box, shape) >= 0;
}

uint32_t model_check_box(Model *model, Aabb box)
{
    return check_ids(model, broadphase_query_box(model->broadphase, &box), meets_box, &box);
}

typedef struct Probe {
    DVec3 start;
    DVec3 travel;
    double radius;
} Probe;

static DVec3 absolute(DVec3 v)
{
    return dvec3(fabs(v.x), fabs(v.y), fabs(v.z));
}

static DVec3 centre_of(const Aabb *box)
{
    return dvec3_lerp(aabb_low(box), aabb_high(box), 0.5);
}

static bool meets_sphere(const Aabb *box, const void *shape)
{
    const Probe *sphere = shape;
    DVec3 half = dvec3_sub(aabb_high(box), centre_of(box));
    DVec3 gap = dvec3_sub(absolute(dvec3_sub(sphere->start, centre_of(box))), half);
    gap = dvec3(fmax(gap.x, 0), fmax(gap.y, 0), fmax(gap.z, 0));
    return dvec3_length(gap) <= sphere->radius;
}

uint32_t model_check_sphere(Model *model, DVec3 centre, double radius)
{
    Probe sphere = {.start = centre, .radius = radius};
    IdList list = broadphase_query_sphere(model->broadphase, centre, radius);
    return check_ids(model, list, meets_sphere, &sphere);
}

// By separating axes, where the broadphase clips against slabs.
static bool meets_ray(const Aabb *box, const void *shape)
{
    const Probe *ray = shape;
    DVec3 half = dvec3_sub(aabb_high(box), centre_of(box));
    half = dvec3_add(half, dvec3(ray->radius, ray->radius, ray->radius));
    DVec3 half_travel = dvec3_scale(ray->travel, 0.5);
    DVec3 offset = dvec3_sub(dvec3_add(ray->start, half_travel), centre_of(box));
    const DVec3 edges[] = {DVEC3_RIGHT, DVEC3_UP, DVEC3_FORWARD};
    for (uint32_t i = 0; i < 6; i++) {
        DVec3 axis = i < 3 ? edges[i] : dvec3_cross(edges[i - 3], half_travel);
        double reach = dvec3_dot(half, absolute(axis)) + fabs(dvec3_dot(half_travel, axis));
        if (fabs(dvec3_dot(offset, axis)) > reach) {
            return false;
        }
    }
    return true;
}

uint32_t model_check_ray(Model *model, DVec3 start, DVec3 travel, double radius)
{
    Probe ray = {start, travel, radius};
    IdList list = broadphase_query_ray(model->broadphase, start, travel, radius);
    return check_ids(model, list, meets_ray, &ray);
}

Aabb model_box(DVec3 centre, DVec3 size)
{
    return aabb_between(dvec3_add_scaled(centre, size, -0.5), dvec3_add_scaled(centre, size, 0.5));
}

DVec3 model_point(Random *random, DVec3 extent)
{
    DVec3 point;
    point.x = extent.x * random_range(random, -0.5, 0.5);
    point.y = extent.y * random_range(random, -0.5, 0.5);
    point.z = extent.z * random_range(random, -0.5, 0.5);
    return point;
}
