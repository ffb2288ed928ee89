#include "content/bundle.h"

#include <string.h>

#include "content/json/suggestion.h"
#include "content/layer.h"
#include "core/hash.h"
#include "core/memory.h"
#include "core/paths.h"

typedef void LayerVisitor(void *context, const Origin *origin, const Layer *layer);

void bundle_add_source(Bundle *bundle, Source source)
{
    *MEMORY_APPEND(MEMORY_CONTENT, bundle->sources, bundle->count) = source;
}

static void remember_origin(Bundle *bundle, Origin origin)
{
    origin.path = memory_duplicate_text(MEMORY_CONTENT, origin.path);
    *MEMORY_APPEND(MEMORY_CONTENT, bundle->origins, bundle->origin_count) = origin;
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

// Lowest first: the mods inside a folder, and then its loose files. A mod that is an origin in its
// own right waits for its turn.
static void visit_layers(const Bundle *bundle, const Origin *origin, LayerVisitor *visit,
                         void *context)
{
    if (!origin->is_folder) {
        LayerFile file = {.kind = origin->kind, .path = origin->path};
        text_copy(file.name, sizeof file.name, origin->name);
        visit(context, origin, &(Layer){.files = &file, .file_count = 1});
        return;
    }
    Layer loose = layer_scan(origin->path, true);
    for (size_t i = 0; i < loose.mod_count; i++) {
        if (!has_folder(bundle, loose.mods[i])) {
            Layer mod = layer_scan(loose.mods[i], false);
            visit(context, origin, &mod);
            layer_free(&mod);
        }
    }
    visit(context, origin, &loose);
    layer_free(&loose);
}

static void stamp_layer(void *stamp, const Origin *origin, const Layer *layer)
{
    uint64_t *hash = stamp;
    for (size_t i = 0; i < layer->file_count; i++) {
        const LayerFile *file = &layer->files[i];
        uint64_t facts[] = {file_stamp(file->path), file->kind, origin->shipped,
                            file->fault != NULL};
        *hash = hash_bytes(hash_bytes(*hash, file->path, strlen(file->path)), facts, sizeof facts);
    }
    for (size_t i = 0; i < layer->passed_over.count; i++) {
        const char *warning = layer->passed_over.items[i].text;
        *hash = hash_bytes(*hash, warning, strlen(warning));
    }
}

// Some drives and archivers write scout.json as SCOUT.JSON. It then stands for the scout of a lower
// layer, unless another file knows it by its capitals.
static void restore_lower_case(Bundle *bundle, const Layer *layer, Source *source)
{
    if (strpbrk(path_file_name(source->path), "abcdefghijklmnopqrstuvwxyz")) {
        return;
    }
    char name[NAME_SIZE];
    source_name_in_lower_case(source, name);
    if (layer_find(layer, source->kind, name) || !bundle_find(bundle, source->kind, name)) {
        return;
    }
    for (const Source *other = bundle->sources; other < bundle->sources + bundle->count; other++) {
        if (other != source && !other->shipped && source_quotes(other, source->name)) {
            return;
        }
    }
    text_copy(source->name, sizeof source->name, name);
}

// The stamp is taken first, so that a save during the read shows as a change.
static void read_layer(void *context, const Origin *origin, const Layer *layer)
{
    Bundle *bundle = context;
    size_t first = bundle->count;
    stamp_layer(&bundle->stamp, origin, layer);
    diagnostics_append(&bundle->passed_over, &layer->passed_over);
    for (size_t i = 0; i < layer->file_count; i++) {
        const LayerFile *file = &layer->files[i];
        Source source = source_read(file->kind, file->path);
        if (file->fault) {
            source_set_fault(&source, file->fault);
        }
        text_copy(source.name, sizeof source.name, file->name);
        source.shipped = origin->shipped;
        bundle_add_source(bundle, source);
    }
    for (size_t i = first; i < bundle->count && origin->is_folder; i++) {
        restore_lower_case(bundle, layer, &bundle->sources[i]);
    }
}

static void read_origins(Bundle *bundle, size_t first)
{
    for (size_t i = first; i < bundle->origin_count; i++) {
        visit_layers(bundle, &bundle->origins[i], read_layer, bundle);
    }
}

static void add_origin(Bundle *bundle, Origin origin)
{
    remember_origin(bundle, origin);
    read_origins(bundle, bundle->origin_count - 1);
}

bool bundle_mod_folder(char path[PATH_SIZE], Error *error)
{
    return paths_user(USER_DATA, "mods", path, error);
}

static void remember_folder(Bundle *bundle, const char *folder)
{
    if (!has_folder(bundle, folder)) {
        remember_origin(bundle, (Origin){.path = (char *)folder, .is_folder = true});
    }
}

void bundle_add_folder(Bundle *bundle, const char *folder)
{
    size_t first = bundle->origin_count;
    remember_folder(bundle, folder);
    read_origins(bundle, first);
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
    remember_origin(bundle, (Origin){.path = path, .is_folder = true, .shipped = true});
    Error no_home;
    if (bundle_mod_folder(path, &no_home)) {
        remember_folder(bundle, path);
    }
    for (size_t i = 0; i < folder_count; i++) {
        remember_folder(bundle, data_folders->items[i]);
    }
    read_origins(bundle, 0);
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
    if (path_has_folder(argument)) {
        return FAIL(error, "there is no %s file %s", SOURCE_NOUNS[kind], argument);
    }
    bundle_explain_unknown(bundle, kind, argument, error);
    return false;
}

bool bundle_check_outputs(const Bundle *bundle, const Outputs *outputs, Error *error)
{
    bool apart = outputs_check(outputs, error);
    for (const Source *source = bundle->sources; apart && source < bundle->sources + bundle->count;
         source++) {
        char noun[NAME_SIZE];
        text_format(noun, sizeof noun, "the %s file", SOURCE_NOUNS[source->kind]);
        apart = outputs_check_input(outputs, noun, source->path, error);
    }
    return apart;
}

uint64_t bundle_stamp(const Bundle *bundle)
{
    uint64_t stamp = 0;
    for (size_t i = 0; i < bundle->origin_count; i++) {
        visit_layers(bundle, &bundle->origins[i], stamp_layer, &stamp);
    }
    return stamp;
}

Bundle bundle_gather_again(const Bundle *bundle)
{
    Bundle fresh = {0};
    for (size_t i = 0; i < bundle->origin_count; i++) {
        remember_origin(&fresh, bundle->origins[i]);
    }
    read_origins(&fresh, 0);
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
    diagnostics_append(&copy.passed_over, &bundle->passed_over);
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
    diagnostics_free(&bundle->passed_over);
    *bundle = (Bundle){0};
}
