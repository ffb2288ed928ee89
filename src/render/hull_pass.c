#include "render/hull_pass.h"

#include <stdlib.h>

#include "core/memory.h"
#include "render/gl/gpu.h"
#include "render/mesh/hull_texture.h"

enum {
    FIRST_INSTANCE_ATTRIBUTE = 6,
    INSTANCE_ATTRIBUTES = sizeof(HullInstance) / sizeof(float[4]),
    FLOAT_ATTRIBUTES = offsetof(HullInstance, missing) / sizeof(float[4]),
    CALL_INDICES = 3 * 512, // missing parts with fewer than this are not worth a draw call to skip
    TILE_EDGES = 4,
    ANISOTROPY = 8
};

static const int SHADOW_SIZES[2] = {[RENDER_LOW] = 2048, [RENDER_HIGH] = 4096}; // as in hull.vert

// One run of the triangles of one hull.
typedef struct Entry {
    HullInstance instance;
    CachedModel *cached;
    Detail detail;
    uint32_t first_index;
    uint32_t end_index;
    float distance;
} Entry;

struct HullPass {
    ShaderPair hull_shader;
    ShaderPair shadow_shader;
    GLuint detail_texture;
    GLuint bone_buffer;
    GLuint bone_texture;
    GLuint tear_buffer;
    GLuint tear_texture;
    GLuint instance_buffer;
    Target shadow_map;
    Entry *entries;
    uint32_t entry_count;
};

static GLuint create_detail_texture(const GlContext *context)
{
    GLuint texture = gpu_texture_create(GL_TEXTURE_2D_ARRAY, GL_REPEAT);
    uint8_t *texels = hull_texture_paint();
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, HULL_TEXTURE_SIZE, HULL_TEXTURE_SIZE,
                 HULL_LAYER_COUNT, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    memory_free(texels);
    glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
    if (GLAD_GL_EXT_texture_filter_anisotropic && !context->software) {
        glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAX_ANISOTROPY_EXT, ANISOTROPY);
    }
    return texture;
}

HullPass *hull_pass_create(ShaderLibrary *shaders, const GlContext *context)
{
    HullPass *pass = MEMORY_NEW(MEMORY_RENDER, HullPass, 1);
    pass->hull_shader = shader_pair_add(shaders, "hull.vert", "hull.frag");
    pass->shadow_shader = shader_pair_add(shaders, "shadow.vert", "shadow.frag");
    pass->detail_texture = create_detail_texture(context);
    glGenBuffers(1, &pass->instance_buffer);
    glGenBuffers(1, &pass->bone_buffer);
    glGenTextures(1, &pass->bone_texture);
    glGenBuffers(1, &pass->tear_buffer);
    glGenTextures(1, &pass->tear_texture);
    return pass;
}

void hull_pass_destroy(HullPass *pass)
{
    glDeleteTextures(1, &pass->detail_texture);
    glDeleteTextures(1, &pass->bone_texture);
    glDeleteBuffers(1, &pass->bone_buffer);
    glDeleteTextures(1, &pass->tear_texture);
    glDeleteBuffers(1, &pass->tear_buffer);
    glDeleteBuffers(1, &pass->instance_buffer);
    target_free(&pass->shadow_map);
    memory_free(pass->entries);
    memory_free(pass);
}

static uint32_t count_indices(const HullDraw *hull, const uint32_t *part_starts)
{
    uint32_t count = 0;
    for (uint32_t part = 0; part < hull->cached->model->part_count; part++) {
        count += hull_draw_has_part(hull, part) ? part_starts[part + 1] - part_starts[part] : 0;
    }
    return count;
}

// A hull is drawn in runs, which skip any stretch of missing parts that would cost half as much as
// the hull itself. The shader collapses the rest. So a small piece costs little, and a ship that
// lacks little, or is far off, stays in one batch with the whole ones.
static void add_entries(HullPass *pass, const HullDraw *hull, Detail detail, float shadow_tile)
{
    const uint32_t *starts = cached_model_mesh(hull->cached, detail)->part_starts;
    uint32_t part_count = hull->cached->model->part_count;
    Entry run = {hull->instance, hull->cached, detail, .distance = (float)dvec3_length(hull->eye)};
    run.instance.shadow_tile = shadow_tile;
    uint32_t least_skipped = u32_max(CALL_INDICES, count_indices(hull, starts) / 2);
    for (uint32_t part = 0; part <= part_count; part++) {
        if (part < part_count && !hull_draw_has_part(hull, part)) {
            continue;
        }
        if (starts[part] - run.end_index >= least_skipped) {
            if (run.end_index > run.first_index) {
                *MEMORY_APPEND(MEMORY_RENDER, pass->entries, pass->entry_count) = run;
            }
            run.first_index = starts[part];
        }
        run.end_index = starts[u32_min(part + 1, part_count)];
    }
    if (run.end_index > run.first_index) {
        *MEMORY_APPEND(MEMORY_RENDER, pass->entries, pass->entry_count) = run;
    }
}

// Zero for two entries that one call can draw.
static int compare_batches(const Entry *a, const Entry *b)
{
    if (a->detail != b->detail) {
        return a->detail > b->detail ? -1 : 1;
    }
    if (a->cached != b->cached) {
        return (uintptr_t)a->cached < (uintptr_t)b->cached ? -1 : 1;
    }
    return a->first_index != b->first_index ? u32_compare(a->first_index, b->first_index)
                                            : u32_compare(a->end_index, b->end_index);
}

// Into batches, with what is likely to hide the rest coming first.
static int compare_entries(const void *left, const void *right)
{
    const Entry *a = left;
    const Entry *b = right;
    int order = compare_batches(a, b);
    return order != 0 ? order : (a->distance > b->distance) - (a->distance < b->distance);
}

static void set_model_uniforms(Shader *shader, CachedModel *cached)
{
    gpu_set_vec3(shader, "paint", cached->model->paint);
    gpu_set_vec3(shader, "glow", cached->model->glow);
    if (shader_uniform(shader, "crowding") >= 0) {
        const GpuOcclusion *occlusion = cached_model_occlusion(cached);
        gpu_set_texture(shader, "crowding", 3, GL_TEXTURE_3D, occlusion->texture);
        gpu_set_vec3(shader, "crowding_corner", occlusion->corner);
        gpu_set_vec3(shader, "crowding_scale", occlusion->scale);
        glUniform1f(shader_uniform(shader, "crowding_cell"), occlusion->cell_size);
    }
}

static void draw_batch(HullPass *pass, Scene *scene, Shader *shader, uint32_t first, uint32_t count)
{
    const Entry *entry = &pass->entries[first];
    const GpuMesh *mesh = cached_model_mesh(entry->cached, entry->detail);
    glBindVertexArray(mesh->geometry.array);
    glBindBuffer(GL_ARRAY_BUFFER, pass->instance_buffer);
    for (GLuint i = 0; i < INSTANCE_ATTRIBUTES; i++) {
        gpu_attribute(FIRST_INSTANCE_ATTRIBUTE + i, 4,
                      i < FLOAT_ATTRIBUTES ? GL_FLOAT : GL_UNSIGNED_INT, sizeof(Entry),
                      first * sizeof(Entry) + i * sizeof(float[4]));
        glVertexAttribDivisor(FIRST_INSTANCE_ATTRIBUTE + i, 1);
    }
    set_model_uniforms(shader, entry->cached);
    uint32_t index_count = entry->end_index - entry->first_index;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer
    const void *start = (const void *)(entry->first_index * sizeof(uint32_t));
    glDrawElementsInstanced(GL_TRIANGLES, (GLsizei)index_count, GL_UNSIGNED_INT, start,
                            (GLsizei)count);
    scene->draw_calls++;
    scene->hull_triangles += (uint64_t)index_count / 3 * count;
}

static void draw_entries(HullPass *pass, Scene *scene, Shader *shader)
{
    const Entry *entries = pass->entries;
    qsort(pass->entries, pass->entry_count, sizeof(Entry), compare_entries);
    gpu_stream(GL_ARRAY_BUFFER, pass->instance_buffer, entries, pass->entry_count * sizeof(Entry));
    gpu_set_texture(shader, "bones", 1, GL_TEXTURE_BUFFER, pass->bone_texture);
    glEnable(GL_CULL_FACE);
    uint32_t first = 0;
    for (uint32_t end = 1; end <= pass->entry_count; end++) {
        if (end == pass->entry_count || compare_batches(&entries[end], &entries[first]) != 0) {
            draw_batch(pass, scene, shader, first, end - first);
            first = end;
        }
    }
    glDisable(GL_CULL_FACE);
}

static void list_casters(HullPass *pass, const HullList *list, const ShadowPlan *plan)
{
    pass->entry_count = 0;
    for (uint32_t tile = 0; tile < plan->tile_count; tile++) {
        for (const HullDraw *hull = list->hulls; hull < list->hulls + list->count; hull++) {
            if (shadows_fall_on(plan, tile, hull)) {
                // A hull's shadow on itself must come from the very triangles that are seen.
                bool is_receiver = hull->instance.shadow_tile == (float)tile;
                add_entries(pass, hull, is_receiver ? hull->detail : DETAIL_MIDDLE, (float)tile);
            }
        }
    }
}

// Casters nearer to the sun than a tile's sphere are flattened onto it, not clipped.
static void confine_to_tiles(PFNGLENABLEPROC enable_or_disable)
{
    enable_or_disable(GL_DEPTH_CLAMP);
    enable_or_disable(GL_POLYGON_OFFSET_FILL);
    for (GLenum edge = 0; edge < TILE_EDGES; edge++) {
        enable_or_disable(GL_CLIP_DISTANCE0 + edge);
    }
}

void hull_pass_prepare(HullPass *pass, Scene *scene, const HullList *list, const ShadowPlan *plan)
{
    gpu_stream(GL_TEXTURE_BUFFER, pass->bone_buffer, list->bones, list->bone_count * sizeof(Bone));
    glBindTexture(GL_TEXTURE_BUFFER, pass->bone_texture);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, pass->bone_buffer);
    gpu_stream(GL_TEXTURE_BUFFER, pass->tear_buffer, list->tears,
               list->tear_count * sizeof(HullTear));
    glBindTexture(GL_TEXTURE_BUFFER, pass->tear_texture);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, pass->tear_buffer);
    int size = SHADOW_SIZES[scene->settings.quality];
    if (pass->shadow_map.width != size) {
        scene->lacks_buffer |= !target_create(&pass->shadow_map, size, size, GL_DEPTH_COMPONENT16);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_FUNC, GL_GEQUAL);
    }
    if (plan->tile_count == 0) {
        return;
    }
    list_casters(pass, list, plan);
    target_bind(&pass->shadow_map);
    glEnable(GL_DEPTH_TEST);
    glClear(GL_DEPTH_BUFFER_BIT);
    glPolygonOffset(-1.5F, -4);
    confine_to_tiles(glEnable);
    draw_entries(pass, scene, shader_pair_use(&pass->shadow_shader, scene->settings.quality));
    confine_to_tiles(glDisable);
}

uint32_t hull_pass_draw(HullPass *pass, Scene *scene, const HullList *list)
{
    uint32_t drawn = 0;
    pass->entry_count = 0;
    for (const HullDraw *hull = list->hulls; hull < list->hulls + list->count; hull++) {
        if (hull->visible) {
            add_entries(pass, hull, hull->detail, hull->instance.shadow_tile);
            drawn++;
        }
    }
    if (pass->entry_count == 0) {
        return 0;
    }
    Shader *shader = shader_pair_use(&pass->hull_shader, scene->settings.quality);
    gpu_set_texture(shader, "detail", 0, GL_TEXTURE_2D_ARRAY, pass->detail_texture);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER,
                    scene->settings.quality == RENDER_HIGH ? GL_LINEAR_MIPMAP_LINEAR
                                                           : GL_LINEAR_MIPMAP_NEAREST);
    gpu_set_texture(shader, "tears", 4, GL_TEXTURE_BUFFER, pass->tear_texture);
    gpu_set_texture(shader, "shadow_map", 2, GL_TEXTURE_2D, pass->shadow_map.texture);
    glEnable(GL_DEPTH_TEST);
    draw_entries(pass, scene, shader);
    return drawn;
}
