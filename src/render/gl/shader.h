// Shader programs, compiled from the files of one folder and compiled again when those change.
// A library owns its shaders. shader_source.h says what a file may hold; it has no #version line.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "core/error.h"

typedef struct ShaderLibrary ShaderLibrary;
typedef struct Shader Shader;

// The texts must outlive the library.
typedef struct ShaderSpec {
    const char *vertex;   // such as "hull.vert"
    const char *fragment; // such as "hull.frag"
    const char *defines;  // whole lines put before both, or NULL
} ShaderSpec;

// `folder` is NULL for the shipped shaders. Fails if the folder cannot be found.
ShaderLibrary *shader_library_create(const char *folder, Error *error);
void shader_library_destroy(ShaderLibrary *library);

// NULL on failure, with the file, the line and the compiler's reason.
Shader *shader_load(ShaderLibrary *library, ShaderSpec spec, Error *error);

// Compiles again each shader whose files have changed. One that no longer compiles keeps its last
// good program, and fails this call once for each change.
bool shader_library_refresh(ShaderLibrary *library, Error *error);

void shader_use(const Shader *shader);

// The location of a uniform, or -1. A refresh moves uniforms and resets their values, so ask and
// set on every use; the answer is cached. `name` must outlive the shader, as a literal does.
int32_t shader_uniform(Shader *shader, const char *name);
