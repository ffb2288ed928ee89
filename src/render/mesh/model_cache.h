// What the renderer keeps for each of a view's models: its outfit, and its meshes on the graphics
// card. A mesh is built when it is first drawn, and kept until its model changes.
#pragma once

#include <glad/gl.h>

#include "render/mesh/ship_mesh.h"
#include "view/view.h"

typedef struct GpuMesh {
    GLuint vertex_array; // 0 until it is built
    GLuint buffers[2];
    GLsizei index_count;
} GpuMesh;

// An Occlusion as a texture.
typedef struct GpuOcclusion {
    GLuint texture; // 0 until it is built
    vec3s corner;
    vec3s scale; // from metres to shares of the texture
    float cell_size;
} GpuOcclusion;

// Zero is a design of nothing.
typedef struct Design {
    const ViewModel *model; // borrowed, from the last design_update
    uint64_t fingerprint;
    Outfit outfit;
    GpuMesh meshes[DETAIL_COUNT];
    GpuOcclusion occlusion;
} Design;

// Zero is an empty fleet.
typedef struct Fleet {
    Design *designs; // in the order of the view's models
    uint32_t count;
    uint64_t signature; // of the models that it was last matched to
} Fleet;

// Makes the design that of `model`. True if that is not the shape that it had.
bool design_update(Design *design, const ViewModel *model);
void design_free(Design *design);

// With the attributes of hull_vertex.glsl that vary by vertex.
const GpuMesh *design_mesh(Design *design, Detail detail);

// It may change the bound texture.
const GpuOcclusion *design_occlusion(Design *design);

// Follows the view's models. True if any has changed its shape or its number.
bool fleet_update(Fleet *fleet, const View *view);

// Builds everything for the classes that are in the battle, so that no later frame has to.
void fleet_prepare(Fleet *fleet, const View *view);

void fleet_free(Fleet *fleet);
