#include "render/gl/shader_source.h"

#include <string.h>

#include "core/file.h"
#include "core/hash.h"

enum {
    LARGEST_FILE = 1 << 20 // bytes
};

static const char INCLUDE[] = "#include \"";

typedef struct Assembly {
    const char *folder;
    Bytes *text;
    ShaderFiles *files;
    Error *error;
} Assembly;

static bool add_file(const Assembly *assembly, const char *name);

static bool add_included(const Assembly *assembly, const char *line)
{
    const char *start = line + strlen(INCLUDE);
    size_t length = strcspn(start, "\"\n");
    char name[NAME_SIZE];
    if (start[length] != '"' || !text_format(name, sizeof name, "%.*s", (int)length, start)) {
        return FAIL(assembly->error, "expected #include \"name.glsl\"");
    }
    return add_file(assembly, name);
}

static bool add_lines(const Assembly *assembly, uint32_t file, const char *line)
{
    bytes_print(assembly->text, "#line 1 %u\n", file);
    for (uint32_t number = 1; *line != '\0'; number++) {
        size_t length = strcspn(line, "\n");
        if (strncmp(line, INCLUDE, strlen(INCLUDE)) != 0) {
            bytes_print(assembly->text, "%.*s\n", (int)length, line);
        } else if (add_included(assembly, line)) {
            bytes_print(assembly->text, "#line %u %u\n", number + 1, file);
        } else {
            error_add_context(assembly->error, "%s:%u", assembly->files->names[file], number);
            return false;
        }
        line += length + (line[length] == '\n');
    }
    return true;
}

static bool add_file(const Assembly *assembly, const char *name)
{
    ShaderFiles *files = assembly->files;
    for (uint32_t i = 0; i < files->count; i++) {
        if (text_equal(files->names[i], name)) {
            return true;
        }
    }
    if (files->count == SHADER_MAX_FILES) {
        return FAIL(assembly->error, "a shader may be made of at most %d files", SHADER_MAX_FILES);
    }
    uint32_t file = files->count++;
    text_copy(files->names[file], NAME_SIZE, name);

    char path[PATH_SIZE];
    path_join(path, assembly->folder, name);
    Bytes contents = {0};
    bool added = file_read(path, LARGEST_FILE, &contents, assembly->error) &&
                 add_lines(assembly, file, (const char *)contents.data);
    bytes_free(&contents);
    return added;
}

bool shader_source_assemble(const char *folder, const char *name, const char *defines, Bytes *text,
                            ShaderFiles *files, Error *error)
{
    Assembly assembly = {folder, text, files, error};
    files->count = 0;
    bytes_print(text, "#version 330 core\n%s", defines);
    return add_file(&assembly, name);
}

uint64_t shader_files_stamp(const char *folder, const ShaderFiles *files, uint64_t stamp)
{
    for (uint32_t i = 0; i < files->count; i++) {
        char path[PATH_SIZE];
        path_join(path, folder, files->names[i]);
        uint64_t one = file_stamp(path);
        stamp = hash_bytes(stamp, &one, sizeof one);
    }
    return stamp;
}
