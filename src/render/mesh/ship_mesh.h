// A model's triangles at each level of detail, built from the same solids that are hit. No OpenGL.
//
// Each part is a bone, numbered as the parts are. After them comes one for each turret's barrels.
#pragma once

#include "render/mesh/hardpoints.h"
#include "render/mesh/mesh.h"

// In radii of the model, since nozzles and barrels stand a little proud of the solids.
#define SHIP_MESH_REACH 1.06

typedef enum Detail {
    DETAIL_FAR,    // the bare solids, less the smallest
    DETAIL_MIDDLE, // all the solids, with nozzles and barrels
    DETAIL_NEAR,   // with bevelled edges
    DETAIL_CLOSE,  // with raised plates and machinery
    DETAIL_COUNT
} Detail;

// Adds to the mesh, one whole part after another.
void ship_mesh_build(Mesh *mesh, const ViewModel *model, const Hardpoints *hardpoints,
                     Detail detail);

// The detail that a model deserves when its radius spans this many pixels.
Detail ship_mesh_detail(const ViewModel *model, double pixels);

static inline uint32_t ship_mesh_bone_count(const ViewModel *model)
{
    return model->part_count + model->turret_count;
}

// The part must be a turret.
static inline uint32_t ship_mesh_barrel_bone(const ViewModel *model, uint32_t part)
{
    return model->part_count + model->parts[part].turret;
}
