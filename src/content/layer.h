// What one folder that is laid out like data/ holds: its data files, the mods inside it, and a
// warning for everything else that its owner may have expected to be read. No file is opened.
#pragma once

#include "content/source.h"

typedef struct LayerFile {
    SourceKind kind;
    char name[NAME_SIZE];
    char *path;
    char *fault;   // set if `path` is a folder that cannot be listed
    uint32_t rank; // of two files with one name, the lower is read
} LayerFile;

// It owns everything in it.
typedef struct Layer {
    LayerFile *files; // by kind and name, with no name twice
    size_t file_count;
    char **mods; // the paths of the folders inside that are laid out like data/, in order of name
    size_t mod_count;
    Diagnostics passed_over;
} Layer;

// A folder that does not exist is an empty layer. Without `holds_mods`, those are passed over.
Layer layer_scan(const char *folder, bool holds_mods);
void layer_free(Layer *layer);

// NULL if it has no file of that kind and name.
const LayerFile *layer_find(const Layer *layer, SourceKind kind, const char *name);

// Whether the folder holds ships/, weapons/ or the like.
bool layer_is_in(const char *folder);
