// The text of one shader stage, put together from files. No OpenGL.
//
// A file has no #version line: GLSL 3.30 is added here. A line `#include "name.glsl"` is replaced
// by that file of the same folder, once only, and #line marks keep the compiler's positions true.
#pragma once

#include <stdint.h>

#include "core/bytes.h"
#include "core/text.h"

enum {
    SHADER_MAX_FILES = 12
};

// The files that went into a stage. The compiler knows each by its position here.
typedef struct ShaderFiles {
    char names[SHADER_MAX_FILES][NAME_SIZE];
    uint32_t count;
} ShaderFiles;

// Appends the zero-ended source to `text`, with `defines` (whole lines) before the file's
// own. On failure `files` still lists those that were tried.
bool shader_source_assemble(const char *folder, const char *name, const char *defines, Bytes *text,
                            ShaderFiles *files, Error *error);

// Folds the state of the files on disk into `stamp`, which changes when any of them does.
uint64_t shader_files_stamp(const char *folder, const ShaderFiles *files, uint64_t stamp);
