#include "content/source.h"

#include <string.h>

#include "content/file_names.h"
#include "core/file.h"
#include "core/memory.h"

const char *const SOURCE_FOLDERS[SOURCE_KIND_COUNT] = {
    [SOURCE_WEAPON] = "weapons",
    [SOURCE_TACTICS] = "tactics",
    [SOURCE_RADIO] = "radio",
    [SOURCE_PILOT] = "pilots",
    [SOURCE_DIFFICULTY] = "difficulties",
    [SOURCE_SHIP] = "ships",
    [SOURCE_SCENARIO] = "scenarios",
    [SOURCE_SQUADRON] = "squadrons",
    [SOURCE_CAMPAIGN] = "campaigns",
};

const char *const SOURCE_NOUNS[SOURCE_KIND_COUNT] = {
    [SOURCE_WEAPON] = "weapon",         [SOURCE_TACTICS] = "tactics",
    [SOURCE_RADIO] = "radio",           [SOURCE_PILOT] = "pilot",
    [SOURCE_DIFFICULTY] = "difficulty", [SOURCE_SHIP] = "ship",
    [SOURCE_SCENARIO] = "scenario",     [SOURCE_SQUADRON] = "squadron",
    [SOURCE_CAMPAIGN] = "campaign",
};

bool source_name_of(const char *path, char name[NAME_SIZE])
{
    const char *file_name = path_file_name(path);
    char stem[PATH_SIZE];
    text_format(stem, sizeof stem, "%.*s", (int)file_name_stem_length(file_name), file_name);
    text_copy_printable(name, NAME_SIZE, stem);
    return name[0] != '\0' && text_equal(name, stem);
}

Source source_read(SourceKind kind, const char *path)
{
    Source source = {.kind = kind, .path = memory_duplicate_text(MEMORY_CONTENT, path)};
    Error error;
    bool read = (source_name_of(path, source.name) ||
                 FAIL(&error, "a file's name must be printable UTF-8 within the limit of %d bytes",
                      NAME_SIZE - 1)) &&
                file_read(path, JSON_MAX_BYTES, &source.bytes, &error);
    if (!read) {
        if (source.bytes.size > JSON_MAX_BYTES) {
            error_set(&error, JSON_TOO_LARGE);
        }
        bytes_free(&source.bytes);
        source_set_fault(&source, error.message);
    }
    return source;
}

bool source_quotes(const Source *source, const char *name)
{
    size_t length = strlen(name);
    const uint8_t *text = source->bytes.data;
    for (size_t i = 0; i + length + 1 < source->bytes.size; i++) {
        if (text[i] == '"' && text[i + length + 1] == '"' &&
            memcmp(text + i + 1, name, length) == 0) {
            return true;
        }
    }
    return false;
}

void source_name_in_lower_case(const Source *source, char name[NAME_SIZE])
{
    for (size_t i = 0; i < NAME_SIZE; i++) {
        name[i] = text_lower_case(source->name[i]);
    }
}

JsonDocument *source_parse(const Source *source, Diagnostics *diagnostics)
{
    if (source->fault) {
        diagnostics_add(diagnostics, SEVERITY_ERROR, source->path, (Position){1, 1}, "%s",
                        source->fault);
        return NULL;
    }
    return json_parse(source->path, source->bytes.data, source->bytes.size, diagnostics);
}

static Source make_at(const char *path, SourceKind kind, const char *name, const void *bytes,
                      size_t size)
{
    Source source = {.kind = kind, .path = memory_duplicate_text(MEMORY_CONTENT, path)};
    text_copy(source.name, sizeof source.name, name);
    bytes_write(&source.bytes, bytes, size);
    return source;
}

Source source_make(SourceKind kind, const char *name, const void *bytes, size_t size)
{
    char path[PATH_SIZE];
    text_format(path, sizeof path, "%s/%s.json", SOURCE_FOLDERS[kind], name);
    return make_at(path, kind, name, bytes, size);
}

void source_set_fault(Source *source, const char *fault)
{
    memory_free(source->fault);
    source->fault = fault ? memory_duplicate_text(MEMORY_CONTENT, fault) : NULL;
}

Source source_copy(const Source *source)
{
    Source copy =
        make_at(source->path, source->kind, source->name, source->bytes.data, source->bytes.size);
    source_set_fault(&copy, source->fault);
    copy.shipped = source->shipped;
    return copy;
}

void source_free(Source *source)
{
    memory_free(source->path);
    memory_free(source->fault);
    bytes_free(&source->bytes);
    *source = (Source){0};
}
