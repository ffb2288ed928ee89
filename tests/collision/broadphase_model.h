// A broadphase beside a plain list of the same boxes, against which its answers are checked by
// brute force.
#pragma once

#include "collision/broadphase/broadphase.h"
#include "core/random.h"

typedef struct ModelObject {
    bool present;
    Aabb box;
    vec3s motion;
} ModelObject;

typedef struct Model {
    Broadphase *broadphase;
    ModelObject *objects;
    uint32_t capacity;
    uint32_t pair_capacity;
} Model;

Model model_create(uint32_t capacity, uint32_t pair_capacity);
void model_destroy(Model *model);

void model_set(Model *model, uint32_t id, Aabb box, vec3s motion);
void model_remove(Model *model, uint32_t id);

// Moves every object by its motion.
void model_advance(Model *model);

// Updates the broadphase, and checks its pairs and its own validation. Returns the pairs.
PairList model_check(Model *model);

// Each returns the number of objects found.
uint32_t model_check_box(Model *model, Aabb box);
uint32_t model_check_sphere(Model *model, DVec3 centre, double radius);
uint32_t model_check_ray(Model *model, DVec3 start, DVec3 travel, double radius);

Aabb model_box(DVec3 centre, DVec3 size);
DVec3 model_point(Random *random, DVec3 extent);
