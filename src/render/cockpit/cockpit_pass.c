#include "render/cockpit/cockpit_pass.h"

#include <string.h>

#include "core/hash.h"
#include "core/memory.h"
#include "render/cockpit/cabin.h"
#include "render/gl/gpu.h"
#include "render/noise.h"

enum {
    GRIME_SIZE = 256,
    SCRATCH_COUNT = 90
};

static const int SHADOW_SIZES[2] = {[RENDER_LOW] = 384, [RENDER_HIGH] = 2048};

// The cabin has the near end of the depth buffer, which nothing outside it reaches.
static const double FARTHEST_DEPTH = 0.9;

struct CockpitPass {
    ShaderPair shader;
    ShaderPair plain_shader;
    ShaderPair shadow_shader;
    GLuint grime;
    Target shadow_map;
    uint64_t fingerprint; // of the cabin that is built
    Geometry geometry;
    uint32_t starts[CABIN_LIST_COUNT + 1]; // the first index of each list; after them, the count
    uint32_t ahead_counts[CABIN_LIST_COUNT];
};

CockpitPass *cockpit_pass_create(ShaderLibrary *shaders)
{
    CockpitPass *pass = MEMORY_NEW(MEMORY_RENDER, CockpitPass, 1);
    pass->shader = shader_pair_add(shaders, "cabin.vert", "cabin.frag");
    pass->plain_shader = shader_pair_add(shaders, "cabin.vert", "cabin_plain.frag");
    pass->shadow_shader = shader_pair_add(shaders, "cabin_shadow.vert", "shadow.frag");
    return pass;
}

void cockpit_pass_destroy(CockpitPass *pass)
{
    glDeleteTextures(1, &pass->grime);
    target_free(&pass->shadow_map);
    geometry_free(&pass->geometry);
    memory_free(pass);
}

// Stains, grain and scratches about a middle grey.
static GLuint create_grime(void)
{
    uint8_t *texels = MEMORY_NEW(MEMORY_RENDER, uint8_t, GRIME_SIZE * GRIME_SIZE);
    for (uint32_t i = 0; i < GRIME_SIZE * GRIME_SIZE; i++) {
        uint32_t row = i / GRIME_SIZE;
        double stain =
            noise_tiled(1, (double)(i % GRIME_SIZE) / GRIME_SIZE, (double)row / GRIME_SIZE, 5, 5);
        texels[i] = (uint8_t)scalar_round(120 + 70 * stain + 16 * noise_hash(2, i), 0, UINT8_MAX);
    }
    for (uint32_t i = 0; i < SCRATCH_COUNT; i++) {
        DVec3 start = dvec3_scale(dvec3_add(noise_vector(3, i), dvec3(2, 2, 1)), GRIME_SIZE);
        DVec3 step = noise_vector(4, i);
        for (int along = 0; along < start.z / 16; along++) {
            DVec3 at = dvec3_add_scaled(start, step, along);
            uint8_t *texel = &texels[(int)at.y % GRIME_SIZE * GRIME_SIZE + (int)at.x % GRIME_SIZE];
            *texel = (uint8_t)((3 * *texel + UINT8_MAX) / 4);
        }
    }
    GLuint texture = gpu_texture_create(GL_TEXTURE_2D, GL_REPEAT);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, GRIME_SIZE, GRIME_SIZE, 0, GL_RED, GL_UNSIGNED_BYTE,
                 texels);
    memory_free(texels);
    return texture;
}

static uint64_t fingerprint(const CockpitDraw *draw)
{
    const vec3s colours[] = {draw->model->paint, draw->model->glow, draw->team_colour};
    const double shape[] = {draw->design.kind, draw->design.style, draw->design.breadth};
    uint64_t hash = hash_bytes(0, draw->model->name, strlen(draw->model->name));
    return hash_bytes(hash_bytes(hash, colours, sizeof colours), shape, sizeof shape);
}

static void build(CockpitPass *pass, const CockpitDraw *draw)
{
    CabinMesh mesh = {0};
    cabin_build(&mesh, draw->model, &draw->design, draw->team_colour);
    geometry_free(&pass->geometry);
    pass->geometry = geometry_create();
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(mesh.vertex_count * sizeof(CabinVertex)),
                 mesh.vertices, GL_STATIC_DRAW);
    for (GLuint i = 0; i < sizeof(CabinVertex) / sizeof(float[4]); i++) {
        gpu_attribute(i, 4, GL_FLOAT, sizeof(CabinVertex), i * sizeof(float[4]));
    }
    for (CabinList list = 0; list < CABIN_LIST_COUNT; list++) {
        pass->starts[list + 1] = pass->starts[list] + mesh.index_counts[list];
        pass->ahead_counts[list] = cabin_mesh_sort_ahead(&mesh, list);
    }
    glBufferData(GL_ELEMENT_ARRAY_BUFFER,
                 (GLsizeiptr)(pass->starts[CABIN_LIST_COUNT] * sizeof(uint32_t)), NULL,
                 GL_STATIC_DRAW);
    for (int list = 0; list < CABIN_LIST_COUNT; list++) {
        glBufferSubData(GL_ELEMENT_ARRAY_BUFFER, (GLintptr)(pass->starts[list] * sizeof(uint32_t)),
                        (GLsizeiptr)(mesh.index_counts[list] * sizeof(uint32_t)),
                        mesh.indices[list]);
    }
    cabin_mesh_free(&mesh);
}

static void draw_list(const CockpitPass *pass, Scene *scene, CabinList list)
{
    // The dashboard hides whole rows only while the pilot looks ahead.
    bool is_ahead = scene->hidden_rows > 0 && list != CABIN_CASTERS;
    uint32_t count =
        is_ahead ? pass->ahead_counts[list] : pass->starts[list + 1] - pass->starts[list];
    glBindVertexArray(pass->geometry.array);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer
    const void *start = (const void *)(pass->starts[list] * sizeof(uint32_t));
    glDrawElements(list < CABIN_OUTLINES ? GL_TRIANGLES : GL_LINES, (GLsizei)count, GL_UNSIGNED_INT,
                   start);
    scene->draw_calls++;
}

static void set_axes(Shader *shader, const char *name, const DVec3 axes[3])
{
    const vec3s columns[3] = {dvec3_to_float(axes[0]), dvec3_to_float(axes[1]),
                              dvec3_to_float(axes[2])};
    glUniformMatrix3fv(shader_uniform(shader, name), 1, GL_FALSE, columns[0].raw);
}

// Across the shadow texture, up it and towards the sun, in cabin space.
static void set_sun(Shader *shader, const CockpitDraw *draw)
{
    DVec3 stretch = draw->placement.stretch;
    Quat turn = draw->placement.pose.orientation;
    DVec3 sun = dvec3_multiply(quat_unrotate(turn, draw->sun_direction),
                               dvec3(1 / stretch.x, 1 / stretch.y, 1 / stretch.z));
    sun = dvec3_direction(sun, DVEC3_UP);
    DVec3 across = dvec3_reject(quat_unrotate(turn, dvec3_perpendicular(draw->sun_direction)), sun);
    across = dvec3_direction(across, dvec3_perpendicular(sun));
    set_axes(shader, "cabin_sun", (DVec3[]){across, dvec3_cross(sun, across), sun});
}

void cockpit_pass_prepare(CockpitPass *pass, Scene *scene, const CockpitDraw *draw)
{
    if (pass->fingerprint != fingerprint(draw)) {
        pass->fingerprint = fingerprint(draw);
        pass->grime = pass->grime ? pass->grime : create_grime();
        build(pass, draw);
    }
    int size = SHADOW_SIZES[scene->settings.quality];
    if (pass->shadow_map.width != size) {
        scene->lacks_buffer |= !target_create(&pass->shadow_map, size, size, GL_DEPTH_COMPONENT16);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_FUNC, GL_GEQUAL);
    }
    target_bind(&pass->shadow_map);
    glEnable(GL_DEPTH_TEST);
    glClear(GL_DEPTH_BUFFER_BIT);
    set_sun(shader_pair_use(&pass->shadow_shader, scene->settings.quality), draw);
    draw_list(pass, scene, CABIN_CASTERS);
}

static void draw_layer(CockpitPass *pass, Scene *scene, const CockpitDraw *draw, CabinList list)
{
    bool is_plain = scene->settings.quality == RENDER_LOW && list != CABIN_FACES;
    const CockpitPlacement *placement = &draw->placement;
    Shader *shader =
        shader_pair_use(is_plain ? &pass->plain_shader : &pass->shader, scene->settings.quality);
    DVec3 axes[3] = {DVEC3_RIGHT, DVEC3_UP, dvec3(0, 0, 1)};
    for (int i = 0; i < 3; i++) {
        DVec3 stretched = dvec3_multiply(axes[i], placement->stretch);
        axes[i] = scene_direction(scene, quat_rotate(placement->pose.orientation, stretched));
    }
    set_axes(shader, "cabin_axes", axes);
    set_sun(shader, draw);
    gpu_set_vec3(shader, "cabin_origin",
                 dvec3_to_float(scene_point(scene, placement->pose.position)));
    gpu_set_vec3(shader, "cabin_light", draw->lighting.ambient);
    gpu_set_vec3(shader, "spark_place", dvec3_to_float(draw->lighting.spark_place));
    gpu_set_vec3(shader, "spark_light", draw->lighting.spark_light);
    glUniform1f(shader_uniform(shader, "sunlight"), (float)draw->sunlight);
    glUniform1fv(shader_uniform(shader, "lamps"), LAMP_COUNT, draw->lighting.lamps);
    gpu_set_texture(shader, "grime", 0, GL_TEXTURE_2D, pass->grime);
    gpu_set_texture(shader, "shadow_map", 2, GL_TEXTURE_2D, pass->shadow_map.texture);
    glEnable(GL_DEPTH_TEST);
    glDepthRange(FARTHEST_DEPTH, 1);
    glUniform1i(shader_uniform(shader, "list"), (GLint)list);
    draw_list(pass, scene, list);
    glDepthRange(0, 1);
}

void cockpit_pass_draw_solid(CockpitPass *pass, Scene *scene, const CockpitDraw *draw)
{
    draw_layer(pass, scene, draw, CABIN_FINE_FACES);
    draw_layer(pass, scene, draw, CABIN_FACES);
}

void cockpit_pass_draw_lines(CockpitPass *pass, Scene *scene, const CockpitDraw *draw)
{
    glDepthMask(GL_FALSE);
    glEnable(GL_LINE_SMOOTH);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    draw_layer(pass, scene, draw, CABIN_OUTLINES);
    if (scene->settings.quality == RENDER_HIGH) {
        draw_layer(pass, scene, draw, CABIN_CREASES);
    }
    if (draw->lighting.lamps[LAMP_CRACKS] > 0) {
        draw_layer(pass, scene, draw, CABIN_CRACKS);
    }
    glDisable(GL_BLEND);
    glDisable(GL_LINE_SMOOTH);
    glDepthMask(GL_TRUE);
}
