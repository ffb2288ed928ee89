#include "render/gl/gpu.h"

// By quality, then by whether the driver lets depth run from 0 to 1 (see frame.glsl).
static const char *const DEFINES[2][2] = {
    [RENDER_LOW] = {"", "#define CLIP_CONTROL\n"},
    [RENDER_HIGH] = {"#define HIGH\n", "#define HIGH\n#define CLIP_CONTROL\n"},
};

ShaderPair shader_pair_add(ShaderLibrary *library, const char *vertex, const char *fragment)
{
    bool clip_control = GLAD_GL_ARB_clip_control != 0;
    return (ShaderPair){
        {shader_add(library, vertex, fragment, DEFINES[RENDER_LOW][clip_control]),
         shader_add(library, vertex, fragment, DEFINES[RENDER_HIGH][clip_control])}};
}

Shader *shader_pair_use(const ShaderPair *pair, RenderQuality quality)
{
    shader_use(pair->by_quality[quality]);
    return pair->by_quality[quality];
}

void gpu_set_vec3(Shader *shader, const char *name, vec3s value)
{
    glUniform3fv(shader_uniform(shader, name), 1, value.raw);
}

void gpu_set_texture(Shader *shader, const char *name, int unit, GLenum kind, GLuint texture)
{
    glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    glBindTexture(kind, texture);
    glActiveTexture(GL_TEXTURE0);
    glUniform1i(shader_uniform(shader, name), unit);
}

GLuint gpu_texture_create(GLenum kind, GLint wrap)
{
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(kind, texture);
    glTexParameteri(kind, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(kind, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(kind, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(kind, GL_TEXTURE_WRAP_T, wrap);
    glTexParameteri(kind, GL_TEXTURE_WRAP_R, wrap);
    return texture;
}

Geometry geometry_create(void)
{
    Geometry geometry;
    glGenVertexArrays(1, &geometry.array);
    glGenBuffers(1, &geometry.vertices);
    glGenBuffers(1, &geometry.indices);
    glBindVertexArray(geometry.array);
    glBindBuffer(GL_ARRAY_BUFFER, geometry.vertices);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, geometry.indices);
    return geometry;
}

void geometry_free(const Geometry *geometry)
{
    glDeleteVertexArrays(1, &geometry->array);
    glDeleteBuffers(2, (GLuint[]){geometry->vertices, geometry->indices});
}

void gpu_attribute(GLuint index, GLint count, GLenum type, size_t stride, size_t offset)
{
    GLboolean is_share = type == GL_BYTE || type == GL_UNSIGNED_BYTE;
    glEnableVertexAttribArray(index);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer
    const void *start = (const void *)offset;
    if (type == GL_UNSIGNED_INT) {
        glVertexAttribIPointer(index, count, type, (GLsizei)stride, start);
    } else {
        glVertexAttribPointer(index, count, type, is_share, (GLsizei)stride, start);
    }
}

void gpu_stream(GLenum kind, GLuint buffer, const void *data, size_t size)
{
    glBindBuffer(kind, buffer);
    glBufferData(kind, (GLsizeiptr)size, data, GL_STREAM_DRAW);
}

bool gpu_framebuffer_is_usable(void)
{
    bool has_memory = glGetError() != GL_OUT_OF_MEMORY;
    return has_memory && glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

bool target_create(Target *target, int width, int height, GLenum format)
{
    target_free(target);
    GLint largest = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
    if (width > largest || height > largest) {
        return false;
    }
    bool is_depth = format == GL_DEPTH_COMPONENT16;
    *target = (Target){.width = width, .height = height};
    target->texture = gpu_texture_create(GL_TEXTURE_2D, GL_CLAMP_TO_EDGE);
    glTexImage2D(GL_TEXTURE_2D, 0, (GLint)format, width, height, 0,
                 is_depth ? GL_DEPTH_COMPONENT : GL_RGBA,
                 is_depth ? GL_UNSIGNED_SHORT : GL_UNSIGNED_BYTE, NULL);
    glGenFramebuffers(1, &target->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, is_depth ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0,
                           GL_TEXTURE_2D, target->texture, 0);
    if (is_depth) {
        glDrawBuffer(GL_NONE);
        glReadBuffer(GL_NONE);
    }
    if (!gpu_framebuffer_is_usable()) {
        target_free(target);
        return false;
    }
    return true;
}

void target_free(Target *target)
{
    glDeleteFramebuffers(1, &target->framebuffer);
    glDeleteTextures(1, &target->texture);
    *target = (Target){0};
}

void target_bind(const Target *target)
{
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glViewport(0, 0, target->width, target->height);
}
