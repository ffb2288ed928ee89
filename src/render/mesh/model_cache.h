// What the renderer keeps for each of a view's models: its hardpoints, and its meshes on the
// graphics card. A mesh is built when it is first drawn, and kept until its model changes.
#pragma once

#include "render/gl/gpu.h"
#include "render/mesh/seams.h"
#include "render/mesh/ship_mesh.h"
#include "view/view.h"

typedef struct GpuMesh {
    Geometry geometry;                            // zero until it is built
    uint32_t part_starts[COMPOUND_MAX_PARTS + 1]; // the first index of each; after them, the count
} GpuMesh;

// An Occlusion as a texture.
typedef struct GpuOcclusion {
    GLuint texture; // 0 until it is built
    vec3s corner;
    vec3s scale; // from metres to shares of the texture
    float cell_size;
} GpuOcclusion;

// A model's meshes and hardpoints, built once and kept. Zero holds no model.
typedef struct CachedModel {
    const ViewModel *model; // borrowed, from the last cached_model_update
    uint64_t fingerprint;
    Hardpoints hardpoints;
    Seams seams;
    GpuMesh meshes[DETAIL_COUNT];
    GpuOcclusion occlusion;
} CachedModel;

// Zero is an empty cache.
typedef struct ModelCache {
    CachedModel *models; // in the order of the view's models
    uint32_t count;
    uint64_t signature; // of the models that it was last matched to
} ModelCache;

// Makes it hold `model`. What was built is kept if the shape is the same.
void cached_model_update(CachedModel *cached, const ViewModel *model);
void cached_model_free(CachedModel *cached);

// With the attributes of hull_vertex.glsl that vary by vertex.
const GpuMesh *cached_model_mesh(CachedModel *cached, Detail detail);

// It may change the bound texture.
const GpuOcclusion *cached_model_occlusion(CachedModel *cached);

// Follows the view's models.
void model_cache_update(ModelCache *cache, const View *view);

// Builds everything for the classes that are in the battle, so that no later frame has to.
void model_cache_prepare(ModelCache *cache, const View *view);

void model_cache_free(ModelCache *cache);
