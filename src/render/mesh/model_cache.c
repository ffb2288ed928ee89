#include "render/mesh/model_cache.h"

#include "core/hash.h"
#include "core/memory.h"
#include "render/mesh/occlusion.h"

static uint64_t fingerprint(const ViewModel *model)
{
    uint64_t hash = hash_bytes(0, &model->role, sizeof model->role);
    for (const ViewPart *part = model->parts; part < model->parts + model->part_count; part++) {
        const uint32_t kinds[] = {part->system, part->material, part->turret};
        hash = hash_bytes(hash, kinds, sizeof kinds);
        hash = hash_bytes(hash, &part->orientation, sizeof part->orientation);
        hash = hash_bytes(hash, part->solid.vertices, part->solid.vertex_count * sizeof(vec3s));
    }
    return hash;
}

void cached_model_update(CachedModel *cached, const ViewModel *model)
{
    uint64_t shape = fingerprint(model);
    if (shape != cached->fingerprint) {
        cached_model_free(cached);
        cached->fingerprint = shape;
        hardpoints_make(&cached->hardpoints, model);
        cached->seams = seams_find(model);
    }
    cached->model = model;
}

void cached_model_free(CachedModel *cached)
{
    for (GpuMesh *mesh = cached->meshes; mesh < cached->meshes + DETAIL_COUNT; mesh++) {
        geometry_free(&mesh->geometry);
    }
    glDeleteTextures(1, &cached->occlusion.texture);
    hardpoints_free(&cached->hardpoints);
    seams_free(&cached->seams);
    *cached = (CachedModel){0};
}

static void upload(GpuMesh *gpu, const Mesh *mesh)
{
    gpu->geometry = geometry_create();
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(mesh->vertex_count * sizeof(MeshVertex)),
                 mesh->vertices, GL_STATIC_DRAW);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(mesh->index_count * sizeof(uint32_t)),
                 mesh->indices, GL_STATIC_DRAW);
    gpu_attribute(0, 3, GL_FLOAT, sizeof(MeshVertex), offsetof(MeshVertex, position));
    gpu_attribute(1, 2, GL_FLOAT, sizeof(MeshVertex), offsetof(MeshVertex, texture));
    gpu_attribute(2, 4, GL_BYTE, sizeof(MeshVertex), offsetof(MeshVertex, normal));
    gpu_attribute(3, 4, GL_BYTE, sizeof(MeshVertex), offsetof(MeshVertex, tangent));
    gpu_attribute(4, 4, GL_UNSIGNED_SHORT, sizeof(MeshVertex), offsetof(MeshVertex, bone));
    gpu_attribute(5, 1, GL_UNSIGNED_SHORT, sizeof(MeshVertex), offsetof(MeshVertex, part));
    uint32_t index = 0;
    for (uint32_t part = 0; part <= COMPOUND_MAX_PARTS; part++) {
        while (index < mesh->index_count && mesh->vertices[mesh->indices[index]].part < part) {
            index += 3;
        }
        gpu->part_starts[part] = index;
    }
}

const GpuMesh *cached_model_mesh(CachedModel *cached, Detail detail)
{
    GpuMesh *gpu = &cached->meshes[detail];
    if (gpu->geometry.array == 0) {
        Mesh mesh = {0};
        ship_mesh_build(&mesh, cached->model, &cached->hardpoints, detail);
        upload(gpu, &mesh);
        mesh_free(&mesh);
    }
    return gpu;
}

const GpuOcclusion *cached_model_occlusion(CachedModel *cached)
{
    if (cached->occlusion.texture == 0) {
        Occlusion grid = occlusion_measure(cached->model);
        DVec3 per_cell = dvec3(1.0 / grid.counts[0], 1.0 / grid.counts[1], 1.0 / grid.counts[2]);
        cached->occlusion = (GpuOcclusion){
            .texture = gpu_texture_create(GL_TEXTURE_3D, GL_CLAMP_TO_EDGE),
            .corner = dvec3_to_float(grid.corner),
            .scale = dvec3_to_float(dvec3_scale(per_cell, 1 / grid.cell_size)),
            .cell_size = (float)grid.cell_size,
        };
        glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
        glTexImage3D(GL_TEXTURE_3D, 0, GL_R8, grid.counts[0], grid.counts[1], grid.counts[2], 0,
                     GL_RED, GL_UNSIGNED_BYTE, grid.cells);
        memory_free(grid.cells);
    }
    return &cached->occlusion;
}

// Far cheaper than the fingerprints. Two views can be at the same revision, so that is not enough.
static uint64_t signature(const View *view)
{
    uint64_t hash = view->revision;
    for (uint32_t i = 0; i < view->model_count; i++) {
        const ViewModel *model = &view->models[i];
        const uintptr_t identity[] = {(uintptr_t)model, model->part_count, view->epoch};
        hash =
            hash_bytes(hash_bytes(hash, identity, sizeof identity), &model->box, sizeof model->box);
    }
    return hash;
}

void model_cache_update(ModelCache *cache, const View *view)
{
    if (cache->signature == signature(view)) {
        return;
    }
    if (cache->count != view->model_count) {
        model_cache_free(cache);
        cache->count = view->model_count;
        cache->models = MEMORY_NEW(MEMORY_RENDER, CachedModel, cache->count);
    }
    for (uint32_t i = 0; i < cache->count; i++) {
        cached_model_update(&cache->models[i], &view->models[i]);
    }
    cache->signature = signature(view);
}

void model_cache_prepare(ModelCache *cache, const View *view)
{
    for (uint32_t i = 0; i < view->ship_count; i++) {
        if (view_ship_is_present(&view->ships[i])) {
            CachedModel *cached = &cache->models[view->ships[i].model];
            cached_model_occlusion(cached);
            for (Detail detail = 0; detail < DETAIL_COUNT; detail++) {
                cached_model_mesh(cached, detail);
            }
        }
    }
}

void model_cache_free(ModelCache *cache)
{
    for (uint32_t i = 0; i < cache->count; i++) {
        cached_model_free(&cache->models[i]);
    }
    memory_free(cache->models);
    *cache = (ModelCache){0};
}
