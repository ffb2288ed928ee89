#include "render/effects/sprite_pass.h"

#include "core/memory.h"
#include "render/gl/gpu.h"

enum {
    INDICES_PER_QUAD = 6
};

struct SpritePass {
    ShaderPair shader;
    GLuint texture;
    Geometry geometry;
    size_t indexed_quads;
};

SpritePass *sprite_pass_create(ShaderLibrary *shaders)
{
    SpritePass *pass = MEMORY_NEW(MEMORY_RENDER, SpritePass, 1);
    pass->shader = shader_pair_add(shaders, "sprite.vert", "sprite.frag");
    pass->texture = gpu_texture_create(GL_TEXTURE_2D, GL_CLAMP_TO_EDGE);
    uint8_t *texels = sprite_texture_paint();
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, SPRITE_TEXTURE_SIZE, SPRITE_TEXTURE_SIZE, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, texels);
    memory_free(texels);

    pass->geometry = geometry_create();
    gpu_attribute(0, 3, GL_FLOAT, sizeof(SpriteVertex), offsetof(SpriteVertex, eye));
    gpu_attribute(1, 2, GL_FLOAT, sizeof(SpriteVertex), offsetof(SpriteVertex, texture));
    gpu_attribute(2, 4, GL_FLOAT, sizeof(SpriteVertex), offsetof(SpriteVertex, ink.tint));
    gpu_attribute(3, 3, GL_FLOAT, sizeof(SpriteVertex), offsetof(SpriteVertex, ink.fade));
    return pass;
}

void sprite_pass_destroy(SpritePass *pass)
{
    glDeleteTextures(1, &pass->texture);
    geometry_free(&pass->geometry);
    memory_free(pass);
}

static void index_quads(SpritePass *pass, size_t count)
{
    static const uint32_t ORDER[INDICES_PER_QUAD] = {0, 1, 2, 0, 2, 3};
    uint32_t *indices = MEMORY_NEW(MEMORY_RENDER, uint32_t, count * INDICES_PER_QUAD);
    for (uint32_t i = 0; i < count * INDICES_PER_QUAD; i++) {
        indices[i] = i / INDICES_PER_QUAD * 4 + ORDER[i % INDICES_PER_QUAD];
    }
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(count * INDICES_PER_QUAD * sizeof(uint32_t)),
                 indices, GL_STATIC_DRAW);
    memory_free(indices);
    pass->indexed_quads = count;
}

void sprite_pass_draw(SpritePass *pass, Scene *scene, const QuadList *quads)
{
    if (quads->count == 0) {
        return;
    }
    glBindVertexArray(pass->geometry.array);
    if (quads->count > pass->indexed_quads) {
        index_quads(pass, 2 * quads->count);
    }
    gpu_stream(GL_ARRAY_BUFFER, pass->geometry.vertices, quads->quads, quads->count * sizeof(Quad));
    Shader *shader = shader_pair_use(&pass->shader, scene->settings.quality);
    gpu_set_texture(shader, "shapes", 0, GL_TEXTURE_2D, pass->texture);
    glEnable(GL_DEPTH_TEST);
    glDepthMask(GL_FALSE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDrawElements(GL_TRIANGLES, (GLsizei)(quads->count * INDICES_PER_QUAD), GL_UNSIGNED_INT, NULL);
    glDisable(GL_BLEND);
    glDepthMask(GL_TRUE);
    scene->draw_calls++;
}
