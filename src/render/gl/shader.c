#include "render/gl/shader.h"

#include <glad/gl.h>
#include <stdlib.h>
#include <string.h>

#include "core/log.h"
#include "core/memory.h"
#include "core/paths.h"
#include "render/gl/shader_source.h"

enum {
    STAGE_COUNT = 2,
    MOST_CACHED_UNIFORMS = 48
};

typedef struct Uniform {
    const char *name;
    GLint location;
} Uniform;

struct Shader {
    const char *names[STAGE_COUNT];
    const char *defines;
    GLuint program;
    ShaderFiles files[STAGE_COUNT];
    uint64_t stamp; // of the files when they were last compiled, well or not; 0 before that
    Uniform uniforms[MOST_CACHED_UNIFORMS];
    uint32_t uniform_count;
    Shader *next;
};

struct ShaderLibrary {
    char folder[PATH_SIZE];
    Shader *shaders;
};

// Puts all that the driver says of a stage or a program in the log, and gives the first line.
static void read_complaints(GLuint object, const char *name, char line[ERROR_MESSAGE_SIZE])
{
    bool is_program = glIsProgram(object);
    GLint size = 0;
    (is_program ? glGetProgramiv : glGetShaderiv)(object, GL_INFO_LOG_LENGTH, &size);
    char *text = MEMORY_NEW(MEMORY_RENDER, char, (size_t)size + 1);
    (is_program ? glGetProgramInfoLog : glGetShaderInfoLog)(object, size + 1, NULL, text);
    log_print("%s (OpenGL %s) cannot %s %s:\n%s", (const char *)glGetString(GL_RENDERER),
              (const char *)glGetString(GL_VERSION), is_program ? "link" : "compile", name, text);
    text[strcspn(text, "\r\n")] = '\0';
    text_copy(line, ERROR_MESSAGE_SIZE, text);
    memory_free(text);
}

// Drivers start a complaint with the file's number, as in "2:14(3): error" or "2(14) : error".
static void explain_failure(GLuint stage, const ShaderFiles *files, Error *error)
{
    char names[ERROR_MESSAGE_SIZE] = "";
    for (uint32_t i = 0; i < files->count; i++) {
        text_append(names, sizeof names, "%s%s (file %u)", i > 0 ? ", " : "", files->names[i], i);
    }
    char log[ERROR_MESSAGE_SIZE];
    read_complaints(stage, names, log);
    char *rest = NULL;
    unsigned long file = strtoul(log, &rest, 10);
    if (rest != log && file < files->count) {
        error_set(error, "%s%s", files->names[file], rest);
    } else {
        error_set(error, "%s: %s", files->names[0], log);
    }
}

static bool attach_stage(GLuint program, GLenum kind, const char *source, const ShaderFiles *files,
                         Error *error)
{
    GLuint stage = glCreateShader(kind);
    glShaderSource(stage, 1, &source, NULL);
    glCompileShader(stage);
    GLint compiled = GL_FALSE;
    glGetShaderiv(stage, GL_COMPILE_STATUS, &compiled);
    if (compiled) {
        glAttachShader(program, stage);
    } else {
        explain_failure(stage, files, error);
    }
    glDeleteShader(stage);
    return compiled;
}

static bool link_program(GLuint program, const Shader *shader, Error *error)
{
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked) {
        return true;
    }
    char log[ERROR_MESSAGE_SIZE];
    read_complaints(program, shader->names[1], log);
    return FAIL(error, "%s with %s: %s", shader->names[0], shader->names[1], log);
}

static uint64_t current_stamp(const ShaderLibrary *library, const Shader *shader)
{
    uint64_t stamp = shader_files_stamp(library->folder, &shader->files[0], 1);
    return shader_files_stamp(library->folder, &shader->files[1], stamp);
}

// Replaces the shader's program only if the new one is good.
static bool compile(const ShaderLibrary *library, Shader *shader, Error *error)
{
    const GLenum kinds[STAGE_COUNT] = {GL_VERTEX_SHADER, GL_FRAGMENT_SHADER};
    GLuint program = glCreateProgram();
    bool good = true;
    for (int i = 0; good && i < STAGE_COUNT; i++) {
        Bytes text = {0};
        good = shader_source_assemble(library->folder, shader->names[i], shader->defines, &text,
                                      &shader->files[i], error) &&
               attach_stage(program, kinds[i], (const char *)text.data, &shader->files[i], error);
        bytes_free(&text);
    }
    shader->stamp = current_stamp(library, shader);
    if (!good || !link_program(program, shader, error)) {
        glDeleteProgram(program);
        error_add_context(error, "shader");
        return false;
    }
    glDeleteProgram(shader->program);
    shader->program = program;
    shader->uniform_count = 0;
    return true;
}

ShaderLibrary *shader_library_create(const char *folder, Error *error)
{
    char shipped[PATH_SIZE];
    if (!folder && !paths_shipped("shaders", shipped, error)) {
        return NULL;
    }
    ShaderLibrary *library = MEMORY_NEW(MEMORY_RENDER, ShaderLibrary, 1);
    text_copy(library->folder, sizeof library->folder, folder ? folder : shipped);
    return library;
}

void shader_library_destroy(ShaderLibrary *library)
{
    while (library && library->shaders) {
        Shader *shader = library->shaders;
        library->shaders = shader->next;
        glDeleteProgram(shader->program);
        memory_free(shader);
    }
    memory_free(library);
}

Shader *shader_add(ShaderLibrary *library, const char *vertex, const char *fragment,
                   const char *defines)
{
    Shader *shader = MEMORY_NEW(MEMORY_RENDER, Shader, 1);
    *shader = (Shader){.names = {vertex, fragment}, .defines = defines, .next = library->shaders};
    library->shaders = shader;
    return shader;
}

bool shader_library_refresh(ShaderLibrary *library, Error *error)
{
    bool all_good = true;
    for (Shader *shader = library->shaders; shader; shader = shader->next) {
        if (current_stamp(library, shader) != shader->stamp && !compile(library, shader, error)) {
            all_good = false;
        }
    }
    return all_good;
}

void shader_use(const Shader *shader)
{
    glUseProgram(shader->program);
}

int32_t shader_uniform(Shader *shader, const char *name)
{
    for (uint32_t i = 0; i < shader->uniform_count; i++) {
        if (shader->uniforms[i].name == name) {
            return shader->uniforms[i].location;
        }
    }
    GLint location = glGetUniformLocation(shader->program, name);
    if (shader->uniform_count < MOST_CACHED_UNIFORMS) {
        shader->uniforms[shader->uniform_count++] = (Uniform){name, location};
    }
    return location;
}
