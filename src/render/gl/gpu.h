// The few OpenGL chores that several passes share.
#pragma once

#include <glad/gl.h>
#include <stddef.h>

#include "render/renderer.h"

// One program for each RenderQuality. Low quality draws colours ready for the screen, and high
// quality draws unbounded light that a later pass maps to the screen.
typedef struct ShaderPair {
    Shader *by_quality[2];
} ShaderPair;

// A vertex array with its two buffers. Zero is none.
typedef struct Geometry {
    GLuint array;
    GLuint vertices;
    GLuint indices;
} Geometry;

// A texture that can be drawn into. Zero is none.
typedef struct Target {
    GLuint framebuffer;
    GLuint texture;
    int width;
    int height;
} Target;

ShaderPair shader_pair_add(ShaderLibrary *library, const char *vertex, const char *fragment);

// Puts the quality's program to use, and returns it.
Shader *shader_pair_use(const ShaderPair *pair, RenderQuality quality);

void gpu_set_vec3(Shader *shader, const char *name, vec3s value);

// Binds a texture to a unit and points the shader's sampler at it.
void gpu_set_texture(Shader *shader, const char *name, int unit, GLenum kind, GLuint texture);

// A new texture, bound, with linear filtering.
GLuint gpu_texture_create(GLenum kind, GLint wrap);

// Leaves all three bound, ready for gpu_attribute.
Geometry geometry_create(void);
void geometry_free(const Geometry *geometry);

// Describes a vertex attribute in the bound array buffer. Bytes are read as shares of their range,
// and GL_UNSIGNED_INT stays whole.
void gpu_attribute(GLuint index, GLint count, GLenum type, size_t stride, size_t offset);

// Replaces the contents of a buffer that changes every frame, and leaves it bound.
void gpu_stream(GLenum kind, GLuint buffer, const void *data, size_t size);

// Whether the driver could make the framebuffer that has just been put together and is bound.
bool gpu_framebuffer_is_usable(void);

// Frees whatever the target was before. `format` may be a colour or a depth format. If the driver
// cannot make it, it is left as none, and drawing into it does nothing.
bool target_create(Target *target, int width, int height, GLenum format);
void target_free(Target *target);

// Makes it what is drawn into, all of it.
void target_bind(const Target *target);
