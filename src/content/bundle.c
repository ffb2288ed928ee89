#include "content/bundle.h"

#include <string.h>

#include "content/json/suggestion.h"
#include "core/hash.h"
#include "core/memory.h"
#include "core/paths.h"

// Called for each data file of an origin. `fault` is set instead when a folder cannot be listed.
typedef void Visitor(void *context, const Origin *origin, SourceKind kind, const char *path,
                     const char *fault);

void bundle_add_source(Bundle *bundle, Source source)
{
    bundle->sources = memory_grow(MEMORY_CONTENT, bundle->sources, &bundle->capacity,
                                  bundle->count + 1, sizeof(Source));
    bundle->sources[bundle->count++] = source;
}

static void remember_origin(Bundle *bundle, Origin origin)
{
    origin.path = memory_duplicate_text(MEMORY_CONTENT, origin.path);
    bundle->origins = memory_grow(MEMORY_CONTENT, bundle->origins, &bundle->origin_capacity,
                                  bundle->origin_count + 1, sizeof(Origin));
    bundle->origins[bundle->origin_count++] = origin;
}

static void visit_folder(const Origin *origin, SourceKind kind, Visitor *visit, void *context)
{
    char folder[PATH_SIZE];
    path_join(folder, origin->path, SOURCE_FOLDERS[kind]);
    FolderListing listing = {0};
    Error error;
    if (folder_exists(folder) && !folder_list(folder, &listing, &error)) {
        visit(context, origin, kind, folder, error.message);
    }
    for (size_t i = 0; i < listing.count; i++) {
        char path[PATH_SIZE];
        path_join(path, folder, listing.names[i]);
        // Opening a pipe would wait for ever. A link that leads nowhere is tried, and so reported.
        if (source_is_data_file(listing.names[i]) && !file_is_special(path)) {
            visit(context, origin, kind, path, NULL);
        }
    }
    folder_listing_free(&listing);
}

static void visit_origin(const Origin *origin, Visitor *visit, void *context)
{
    if (!origin->is_folder) {
        visit(context, origin, origin->kind, origin->path, NULL);
        return;
    }
    for (SourceKind kind = 0; kind < SOURCE_KIND_COUNT; kind++) {
        visit_folder(origin, kind, visit, context);
    }
}

static void stamp_file(void *stamp, const Origin *origin, SourceKind kind, const char *path,
                       const char *fault)
{
    uint64_t facts[] = {file_stamp(path), kind, origin->shipped, fault != NULL};
    uint64_t *hash = stamp;
    *hash = hash_bytes(hash_bytes(*hash, path, strlen(path)), facts, sizeof facts);
}

// The stamp is taken first, so that a save during the read shows as a change.
static void read_file(void *context, const Origin *origin, SourceKind kind, const char *path,
                      const char *fault)
{
    Bundle *bundle = context;
    stamp_file(&bundle->stamp, origin, kind, path, fault);
    Source source = source_read(kind, path);
    if (fault) {
        source_set_fault(&source, fault);
    }
    if (!origin->is_folder) {
        text_copy(source.name, sizeof source.name, origin->name);
    }
    source.shipped = origin->shipped;
    bundle_add_source(bundle, source);
}

static void add_origin(Bundle *bundle, Origin origin)
{
    remember_origin(bundle, origin);
    visit_origin(&origin, read_file, bundle);
}

bool bundle_mod_folder(char path[PATH_SIZE], Error *error)
{
    return paths_user(USER_DATA, "mods", path, error);
}

// A folder that came twice would have its files extend themselves.
static bool has_folder(const Bundle *bundle, const char *folder)
{
    uint64_t stamp = file_stamp(folder);
    for (size_t i = 0; i < bundle->origin_count && stamp != 0; i++) {
        if (file_stamp(bundle->origins[i].path) == stamp) {
            return true;
        }
    }
    return false;
}

void bundle_add_folder(Bundle *bundle, const char *folder)
{
    if (!has_folder(bundle, folder)) {
        add_origin(bundle, (Origin){.path = (char *)folder, .is_folder = true});
    }
}

bool bundle_gather(Bundle *bundle, const TextList *data_folders, Error *error)
{
    *bundle = (Bundle){0};
    size_t folder_count = data_folders ? data_folders->count : 0;
    for (size_t i = 0; i < folder_count; i++) {
        if (!folder_exists(data_folders->items[i])) {
            return FAIL(error, "there is no data folder %s", data_folders->items[i]);
        }
    }
    char path[PATH_SIZE];
    if (!paths_shipped("data", path, error)) {
        return false;
    }
    add_origin(bundle, (Origin){.path = path, .is_folder = true, .shipped = true});
    Error no_home;
    if (bundle_mod_folder(path, &no_home)) {
        bundle_add_folder(bundle, path);
    }
    for (size_t i = 0; i < folder_count; i++) {
        bundle_add_folder(bundle, data_folders->items[i]);
    }
    return true;
}

const Source *bundle_find(const Bundle *bundle, SourceKind kind, const char *name)
{
    for (size_t i = bundle->count; i-- > 0;) {
        if (bundle->sources[i].kind == kind && text_equal(bundle->sources[i].name, name)) {
            return &bundle->sources[i];
        }
    }
    return NULL;
}

// Gives the name of the file at `path`, and says whether it is the uppermost of that name already.
static bool is_on_top(const Bundle *bundle, SourceKind kind, const char *path, char name[NAME_SIZE])
{
    source_name_of(path, name);
    const Source *top = bundle_find(bundle, kind, name);
    return top && file_stamp(top->path) == file_stamp(path);
}

void bundle_add_file(Bundle *bundle, SourceKind kind, const char *path)
{
    Origin origin = {.path = (char *)path, .kind = kind};
    if (!is_on_top(bundle, kind, path, origin.name)) {
        add_origin(bundle, origin);
    }
}

void bundle_add_text(Bundle *bundle, SourceKind kind, const char *name, const char *text)
{
    bundle_add_source(bundle, source_make(kind, name, text, strlen(text)));
}

void bundle_add_file_beside(Bundle *bundle, SourceKind kind, const char *path, char name[NAME_SIZE])
{
    if (is_on_top(bundle, kind, path, name)) {
        return;
    }
    Origin origin = {.path = (char *)path, .kind = kind};
    char stem[SOURCE_STEM_SIZE];
    text_copy(stem, sizeof stem, name);
    for (unsigned number = 2; bundle_find(bundle, kind, name); number++) {
        text_format(name, NAME_SIZE, "%s (%u)", stem, number);
    }
    text_copy(origin.name, sizeof origin.name, name);
    add_origin(bundle, origin);
}

void bundle_explain_unknown(const Bundle *bundle, SourceKind kind, const char *name, Error *error)
{
    Suggestion suggestion = {.mistake = name};
    for (size_t i = 0; i < bundle->count; i++) {
        if (bundle->sources[i].kind == kind) {
            suggestion_consider(&suggestion, bundle->sources[i].name);
        }
    }
    char shown[2 * NAME_SIZE];
    text_copy_printable(shown, sizeof shown, name);
    error_set(error, "there is no %s called \"%s\"%s", SOURCE_NOUNS[kind], shown,
              suggestion_text(&suggestion));
}

bool bundle_resolve(Bundle *bundle, SourceKind kind, const char *argument, char name[NAME_SIZE],
                    Error *error)
{
    if (bundle_find(bundle, kind, argument)) {
        text_copy(name, NAME_SIZE, argument);
        return true;
    }
    if (file_exists(argument)) {
        bundle_add_file_beside(bundle, kind, argument, name);
        return true;
    }
    if (strchr(argument, '/')) {
        return FAIL(error, "there is no %s file %s", SOURCE_NOUNS[kind], argument);
    }
    bundle_explain_unknown(bundle, kind, argument, error);
    return false;
}

uint64_t bundle_stamp(const Bundle *bundle)
{
    uint64_t stamp = 0;
    for (size_t i = 0; i < bundle->origin_count; i++) {
        visit_origin(&bundle->origins[i], stamp_file, &stamp);
    }
    return stamp;
}

Bundle bundle_gather_again(const Bundle *bundle)
{
    Bundle fresh = {0};
    for (size_t i = 0; i < bundle->origin_count; i++) {
        add_origin(&fresh, bundle->origins[i]);
    }
    return fresh;
}

Bundle bundle_copy(const Bundle *bundle)
{
    Bundle copy = {.stamp = bundle->stamp};
    for (size_t i = 0; i < bundle->count; i++) {
        bundle_add_source(&copy, source_copy(&bundle->sources[i]));
    }
    for (size_t i = 0; i < bundle->origin_count; i++) {
        remember_origin(&copy, bundle->origins[i]);
    }
    return copy;
}

void bundle_free(Bundle *bundle)
{
    for (size_t i = 0; i < bundle->count; i++) {
        source_free(&bundle->sources[i]);
    }
    for (size_t i = 0; i < bundle->origin_count; i++) {
        memory_free(bundle->origins[i].path);
    }
    memory_free(bundle->sources);
    memory_free(bundle->origins);
    *bundle = (Bundle){0};
}
