// The kinds of data file, and one such file held in memory.
#pragma once

#include <stdbool.h>

#include "core/bytes.h"
#include "core/text.h"

// A file can refer only to the kinds before its own.
typedef enum SourceKind {
    SOURCE_WEAPON,
    SOURCE_TACTICS,
    SOURCE_RADIO,
    SOURCE_PILOT,
    SOURCE_DIFFICULTY,
    SOURCE_SHIP,
    SOURCE_SCENARIO,
    SOURCE_KIND_COUNT
} SourceKind;

// It owns what it points to.
typedef struct Source {
    SourceKind kind;
    char name[NAME_SIZE]; // by which other files know it
    char *path;           // as messages show it
    Bytes bytes;          // as they were saved
    char *fault;          // why it could not be read, or NULL
    bool shipped;
} Source;

extern const char *const SOURCE_FOLDERS[SOURCE_KIND_COUNT]; // "ships"
extern const char *const SOURCE_NOUNS[SOURCE_KIND_COUNT];   // "ship"

// Whether a name in a folder is that of a data file: it ends in .json, in any case, and is neither
// hidden nor an editor's lock file.
bool source_is_data_file(const char *file_name);

// Names it after its file. A file that cannot be read gives a source with a fault.
Source source_read(SourceKind kind, const char *path);

Source source_make(SourceKind kind, const char *name, const char *path, const void *bytes,
                   size_t size);
Source source_copy(const Source *source);
void source_free(Source *source);
