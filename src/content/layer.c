#include "content/layer.h"

#include <stdlib.h>
#include <string.h>

#include "content/file_names.h"
#include "content/json/suggestion.h"
#include "core/file.h"
#include "core/memory.h"

#define SCHEMA_FOLDER "schemas"
#define BACKUP_REASON                                                                          \
    "this folder looks like a backup, so it is not read; rename it to have it read, or start " \
    "its name with a dot to hide it"

enum {
    DEEPEST_FOLDER = 8, // below ships/ and the like
    DEEPEST_STRAY = 3,  // how far a folder that is not read is searched for anything that matters

    // A plain ships/NAME.json goes before any other file of its name.
    RANK_OTHER_ENDING = 1,
    RANK_PER_FOLDER = 2
};

// A folder of files of one kind, and the way down to it.
typedef struct Branch {
    const char *path;
    SourceKind kind;
    uint32_t rank;
    uint32_t depth;
    uint64_t stamp;
    const struct Branch *parent;
} Branch;

#define PASS_OVER(layer, path, ...) \
    diagnostics_add(&(layer)->passed_over, SEVERITY_WARNING, path, (Position){0}, __VA_ARGS__)

// SOURCE_KIND_COUNT if it is not named after a kind.
static SourceKind kind_of_folder(const char *name)
{
    SourceKind kind = 0;
    while (kind < SOURCE_KIND_COUNT && !text_equal_but_for_case(name, SOURCE_FOLDERS[kind])) {
        kind++;
    }
    return kind;
}

// A folder that cannot be listed counts as empty.
static FolderListing list_quietly(const char *folder)
{
    FolderListing listing;
    Error ignored;
    folder_list(folder, &listing, &ignored);
    return listing;
}

bool layer_is_in(const char *folder)
{
    FolderListing listing = list_quietly(folder);
    bool found = false;
    for (size_t i = 0; i < listing.count && !found; i++) {
        char path[PATH_SIZE];
        path_join(path, folder, listing.names[i]);
        found = kind_of_folder(listing.names[i]) != SOURCE_KIND_COUNT && folder_exists(path);
    }
    folder_listing_free(&listing);
    return found;
}

// Whether something that lies outside ships/ and the like may have been meant for the game.
static bool deserves_a_warning(const char *path, uint32_t depth)
{
    const char *name = path_file_name(path);
    if (file_name_is_litter(name)) {
        return false;
    }
    if (!folder_exists(path)) {
        return file_name_is_data(name) ||
               !(file_name_is_document(name) || file_name_ends_in(name, ".txt"));
    }
    FolderListing listing;
    Error ignored;
    if (depth == DEEPEST_STRAY || !folder_list(path, &listing, &ignored)) {
        return true;
    }
    bool deserves = false;
    for (size_t i = 0; i < listing.count && !deserves; i++) {
        char inside[PATH_SIZE];
        path_join(inside, path, listing.names[i]);
        deserves = deserves_a_warning(inside, depth + 1);
    }
    folder_listing_free(&listing);
    return deserves;
}

static LayerFile *add_file(Layer *layer, const Branch *branch, const char *path)
{
    LayerFile *file = MEMORY_APPEND(MEMORY_CONTENT, layer->files, layer->file_count);
    *file = (LayerFile){
        .kind = branch->kind,
        .path = memory_duplicate_text(MEMORY_CONTENT, path),
        .rank = branch->rank + (file_name_ends_in(path, ".json") ? 0 : RANK_OTHER_ENDING),
    };
    source_name_of(path, file->name);
    return file;
}

static void pass_over_file(Layer *layer, const char *path, const char *reason)
{
    PASS_OVER(layer, path, "this file is not read: %s",
              file_name_is_archive(path) ? "unpack it where it is" : reason);
}

static void scan_branch(Layer *layer, const Branch *branch);

static void enter_subfolder(Layer *layer, const Branch *parent, const char *path)
{
    SourceKind named = kind_of_folder(path_file_name(path));
    Branch branch = {path,
                     named == SOURCE_KIND_COUNT ? parent->kind : named,
                     parent->rank + RANK_PER_FOLDER,
                     parent->depth + 1,
                     file_stamp(path),
                     parent};
    for (const Branch *above = parent; above; above = above->parent) {
        if (above->stamp == branch.stamp) {
            return; // a link back to a folder that is being read
        }
    }
    if (file_name_is_backup_folder(path_file_name(path))) {
        if (deserves_a_warning(path, 0)) {
            PASS_OVER(layer, path, BACKUP_REASON);
        }
    } else if (branch.depth > DEEPEST_FOLDER) {
        PASS_OVER(layer, path, "this folder is not read: it lies deeper than the limit of %d",
                  DEEPEST_FOLDER);
    } else {
        scan_branch(layer, &branch);
    }
}

static void scan_branch(Layer *layer, const Branch *branch)
{
    FolderListing listing;
    Error error;
    if (!folder_list(branch->path, &listing, &error)) {
        add_file(layer, branch, branch->path)->fault =
            memory_duplicate_text(MEMORY_CONTENT, error.message);
    }
    for (size_t i = 0; i < listing.count; i++) {
        const char *name = listing.names[i];
        char path[PATH_SIZE];
        path_join(path, branch->path, name);
        if (file_name_is_litter(name)) {
            continue;
        }
        // Opening a pipe would wait for ever. A link that leads nowhere is tried, and so reported.
        if (file_name_is_data(name) && !file_is_special(path)) {
            add_file(layer, branch, path);
        } else if (folder_exists(path)) {
            enter_subfolder(layer, branch, path);
        } else if (file_name_is_data(name)) {
            pass_over_file(layer, path, "it is a pipe or a device");
        } else if (!file_name_is_document(name)) {
            pass_over_file(layer, path, "its name must end in .json");
        }
    }
    folder_listing_free(&listing);
}

static void pass_over_folder(Layer *layer, const char *path)
{
    Suggestion suggestion = {.mistake = path_file_name(path)};
    suggestion_consider_all(&suggestion, SOURCE_FOLDERS, SOURCE_KIND_COUNT);
    if (file_name_is_backup_folder(suggestion.mistake)) {
        PASS_OVER(layer, path, BACKUP_REASON);
    } else if (layer_is_in(path)) {
        PASS_OVER(layer, path,
                  "the game does not read this folder: it is a mod inside a mod, so move it up one "
                  "folder");
    } else {
        PASS_OVER(layer, path, "the game does not read this folder%s",
                  suggestion.nearest
                      ? suggestion_text(&suggestion)
                      : ": a mod has ships/, weapons/ or the like directly inside it");
    }
}

static void scan_entry(Layer *layer, const char *path, bool holds_mods)
{
    const char *name = path_file_name(path);
    SourceKind kind = kind_of_folder(name);
    if (file_name_is_litter(name) || text_equal(name, SCHEMA_FOLDER)) {
        return;
    }
    if (!folder_exists(path)) {
        if (deserves_a_warning(path, 0)) {
            pass_over_file(layer, path,
                           "the game reads files only from ships/, weapons/ and the like");
        }
    } else if (kind != SOURCE_KIND_COUNT) {
        uint32_t rank = text_equal(name, SOURCE_FOLDERS[kind]) ? 0 : RANK_PER_FOLDER;
        scan_branch(layer, &(Branch){path, kind, rank, .stamp = file_stamp(path)});
    } else if (holds_mods && !file_name_is_backup_folder(name) && layer_is_in(path)) {
        *MEMORY_APPEND(MEMORY_CONTENT, layer->mods, layer->mod_count) =
            memory_duplicate_text(MEMORY_CONTENT, path);
    } else if (deserves_a_warning(path, 0)) {
        pass_over_folder(layer, path);
    }
}

static int compare_names(const void *first, const void *second)
{
    const LayerFile *a = first;
    const LayerFile *b = second;
    return a->kind != b->kind ? (int)a->kind - (int)b->kind : strcmp(a->name, b->name);
}

// Paths go backwards, which puts "scout.json" before "scout.JSON".
static int compare_claims(const void *first, const void *second)
{
    const LayerFile *a = first;
    const LayerFile *b = second;
    int order = compare_names(a, b);
    if (order != 0) {
        return order;
    }
    return a->rank != b->rank ? (int)a->rank - (int)b->rank : strcmp(b->path, a->path);
}

static void free_file(LayerFile *file)
{
    memory_free(file->path);
    memory_free(file->fault);
}

static void keep_one_of_each_name(Layer *layer)
{
    if (layer->file_count == 0) {
        return;
    }
    qsort(layer->files, layer->file_count, sizeof(LayerFile), compare_claims);
    size_t kept = 1;
    for (size_t i = 1; i < layer->file_count; i++) {
        LayerFile *file = &layer->files[i];
        if (compare_names(file, &layer->files[kept - 1]) == 0) {
            PASS_OVER(layer, file->path, "this file is not read: %s has the same name",
                      layer->files[kept - 1].path);
            free_file(file);
        } else {
            layer->files[kept++] = *file;
        }
    }
    layer->file_count = kept;
}

// By the alphabet, as a file manager lists them.
static int compare_mods(const void *first, const void *second)
{
    const char *a = *(char *const *)first;
    const char *b = *(char *const *)second;
    size_t i = 0;
    while (a[i] != '\0' && text_lower_case(a[i]) == text_lower_case(b[i])) {
        i++;
    }
    int order = (unsigned char)text_lower_case(a[i]) - (unsigned char)text_lower_case(b[i]);
    return order != 0 ? order : strcmp(a, b);
}

Layer layer_scan(const char *folder, bool holds_mods)
{
    Layer layer = {0};
    FolderListing listing = {0};
    Error error;
    if (folder_exists(folder) && !folder_list(folder, &listing, &error)) {
        PASS_OVER(&layer, folder, "%s", error.message);
    }
    for (size_t i = 0; i < listing.count; i++) {
        char path[PATH_SIZE];
        path_join(path, folder, listing.names[i]);
        scan_entry(&layer, path, holds_mods);
    }
    folder_listing_free(&listing);
    keep_one_of_each_name(&layer);
    if (layer.mod_count > 1) {
        qsort((void *)layer.mods, layer.mod_count, sizeof(char *), compare_mods);
    }
    return layer;
}

const LayerFile *layer_find(const Layer *layer, SourceKind kind, const char *name)
{
    LayerFile key = {.kind = kind};
    text_copy(key.name, sizeof key.name, name);
    return layer->file_count == 0
               ? NULL
               : bsearch(&key, layer->files, layer->file_count, sizeof(LayerFile), compare_names);
}

void layer_free(Layer *layer)
{
    for (size_t i = 0; i < layer->file_count; i++) {
        free_file(&layer->files[i]);
    }
    for (size_t i = 0; i < layer->mod_count; i++) {
        memory_free(layer->mods[i]);
    }
    memory_free(layer->files);
    memory_free((void *)layer->mods);
    diagnostics_free(&layer->passed_over);
    *layer = (Layer){0};
}
