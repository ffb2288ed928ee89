// Shader programs, compiled from the files of one folder and compiled again when those change.
// A library owns its shaders. shader_source.h says what a file may hold; it has no #version line.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "core/error.h"

typedef struct ShaderLibrary ShaderLibrary;
typedef struct Shader Shader;

// `folder` is NULL for the shipped shaders. Fails if the folder cannot be found.
ShaderLibrary *shader_library_create(const char *folder, Error *error);
void shader_library_destroy(ShaderLibrary *library);

// The files are named like "hull.vert" and "hull.frag", and `defines` are whole lines put before
// both. The texts must outlive the library. The shader cannot be used until the next refresh.
Shader *shader_add(ShaderLibrary *library, const char *vertex, const char *fragment,
                   const char *defines);

// Compiles each shader that is new or whose files have changed. One that does not compile keeps its
// last good program, and fails this call once for each change, with the file, line and reason.
bool shader_library_refresh(ShaderLibrary *library, Error *error);

void shader_use(const Shader *shader);

// The location of a uniform, or -1. A refresh moves uniforms and resets their values, so ask and
// set on every use; the answer is cached. `name` must outlive the shader, as a literal does.
int32_t shader_uniform(Shader *shader, const char *name);
