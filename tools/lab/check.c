#include <string.h>

#include "content/file_names.h"
#include "content/formats/formats.h"
#include "content/layer.h"
#include "core/memory.h"
#include "tools/lab/command.h"
#include "tools/lab/lab.h"

enum {
    DEEPEST_SEARCH = 8 // folders below one that is named, which also ends a loop of links
};

typedef struct Checklist {
    Bundle bundle;
    Need *files;
    size_t count;
    uint32_t depth;
    Diagnostics diagnostics;
} Checklist;

static bool add_path(Checklist *list, const char *path, Error *error);

// The kind that the name of a file's folder stands for, or SOURCE_KIND_COUNT.
static SourceKind kind_by_folder(const char *path)
{
    char folder[PATH_SIZE];
    text_format(folder, sizeof folder, "%.*s",
                path_has_folder(path) ? (int)(path_file_name(path) - path) - 1 : 0, path);
    int kind = text_find(SOURCE_FOLDERS, SOURCE_KIND_COUNT, path_file_name(folder));
    return kind < 0 ? SOURCE_KIND_COUNT : (SourceKind)kind;
}

// The format that knows the most of the object's keys. Ships win a tie, being the commonest.
static SourceKind kind_of_object(const Bundle *bundle, const JsonValue *object)
{
    const char *base = json_member_text(object, "extends");
    SourceKind best = SOURCE_SHIP;
    uint32_t scores[SOURCE_KIND_COUNT] = {0};
    for (SourceKind kind = 0; kind < SOURCE_KIND_COUNT; kind++) {
        for (uint32_t i = 0; object->type == JSON_OBJECT && i < object->count; i++) {
            scores[kind] += properties_find(&FORMATS[kind]->table, object->items[i].key) != NULL;
        }
        scores[kind] += base && bundle_find(bundle, kind, base);
    }
    for (SourceKind kind = 0; kind < SOURCE_KIND_COUNT; kind++) {
        best = scores[kind] > scores[best] ? kind : best;
    }
    return best;
}

static SourceKind kind_of_file(const Bundle *bundle, const char *path)
{
    SourceKind kind = kind_by_folder(path);
    if (kind != SOURCE_KIND_COUNT) {
        return kind;
    }
    Source source = source_read(SOURCE_SHIP, path);
    Diagnostics ignored = {0}; // loading reports them
    JsonDocument *document = source_parse(&source, &ignored);
    kind = document ? kind_of_object(bundle, json_root(document)) : SOURCE_SHIP;
    json_free(document);
    diagnostics_free(&ignored);
    source_free(&source);
    return kind;
}

static Need *add_need(Checklist *list, SourceKind kind)
{
    MEMORY_RESERVE(MEMORY_TOOLS, list->files, list->count + 1);
    list->files[list->count].kind = kind;
    return &list->files[list->count++];
}

static bool is_listed(const Checklist *list, size_t count, SourceKind kind, const char *name)
{
    for (size_t i = 0; i < count; i++) {
        if (list->files[i].kind == kind && text_equal(list->files[i].name, name)) {
            return true;
        }
    }
    return false;
}

// A file takes its own name, so that the others can refer to it, unless one of them has that.
static void add_file(Checklist *list, const char *path)
{
    Need *need = add_need(list, kind_of_file(&list->bundle, path));
    source_name_of(path, need->name);
    if (is_listed(list, list->count - 1, need->kind, need->name)) {
        bundle_add_file_beside(&list->bundle, need->kind, path, need->name);
    } else {
        bundle_add_file(&list->bundle, need->kind, path);
    }
}

// Adds what it finds in a folder that is not a layer.
static bool search_folder(Checklist *list, const char *folder, Error *error)
{
    FolderListing listing;
    bool listed = folder_list(folder, &listing, error);
    list->depth++;
    for (size_t i = 0; listed && i < listing.count; i++) {
        const char *name = listing.names[i];
        char path[PATH_SIZE];
        path_join(path, folder, name);
        if (folder_exists(path) ? name[0] != '.' && list->depth <= DEEPEST_SEARCH
                                : file_name_is_data(name)) {
            listed = add_path(list, path, error);
        }
    }
    list->depth--;
    folder_listing_free(&listing);
    return listed;
}

static void add_all_of(Checklist *list, const Bundle *bundle)
{
    for (size_t i = 0; i < bundle->count; i++) {
        text_copy(add_need(list, bundle->sources[i].kind)->name, NAME_SIZE,
                  bundle->sources[i].name);
    }
    diagnostics_append(&list->diagnostics, &bundle->passed_over);
}

// The folder may have been read already, as a mod inside another, so all are gathered afresh.
static void add_layer(Checklist *list, const char *folder)
{
    bundle_add_folder(&list->bundle, folder);
    Bundle fresh = bundle_gather_again(&list->bundle);
    bundle_free(&list->bundle);
    list->bundle = fresh;

    Bundle alone = {0};
    bundle_add_folder(&alone, folder);
    for (size_t i = 0; i < alone.count; i++) {
        Source *source = &alone.sources[i];
        // Over the other layers, SCOUT.JSON has become the scout.
        if (!bundle_find(&list->bundle, source->kind, source->name)) {
            source_name_in_lower_case(source, source->name);
        }
    }
    add_all_of(list, &alone);
    bundle_free(&alone);
}

static bool add_path(Checklist *list, const char *path, Error *error)
{
    if (!folder_exists(path)) {
        if (!file_exists(path)) {
            return FAIL(error, "there is no file or folder %s", path);
        }
        add_file(list, path);
        return true;
    }
    if (!layer_is_in(path)) {
        return search_folder(list, path, error);
    }
    add_layer(list, path);
    return true;
}

static bool fill_checklist(Checklist *list, const TextList *data, const TextList *paths,
                           Error *error)
{
    bool found = bundle_gather(&list->bundle, data, error);
    for (size_t i = 0; found && i < paths->count; i++) {
        found = add_path(list, paths->items[i], error);
    }
    if (found && paths->count == 0) {
        add_all_of(list, &list->bundle);
    }
    return found;
}

static const char *plural(size_t count)
{
    return count == 1 ? "" : "s";
}

static ExitStatus report(Checklist *list)
{
    Content *content = content_load(&list->bundle, LOAD_HIDDEN_TOO);
    lab_check_needs(content, list->files, list->count, &list->diagnostics);
    content_destroy(content);

    diagnostics_print(&list->diagnostics, SEVERITY_WARNING, stderr);
    size_t errors = list->diagnostics.error_count;
    size_t warnings = list->diagnostics.count - errors;
    printf("Checked %zu file%s", list->count, plural(list->count));
    if (errors > 0) {
        printf(", %zu error%s", errors, plural(errors));
    }
    if (warnings > 0) {
        printf(", %zu warning%s", warnings, plural(warnings));
    }
    puts(errors + warnings > 0 || list->count == 0 ? "." : ": all is well.");
    return errors > 0 ? EXIT_FAILED : EXIT_DONE;
}

static ExitStatus check_main(Invocation *invocation)
{
    if (!command_parse(invocation, NULL, 0)) {
        return invocation->status;
    }
    Checklist list = {0};
    Error error;
    ExitStatus status = fill_checklist(&list, &invocation->data, &invocation->operands, &error)
                            ? report(&list)
                            : lab_fail(&error);
    bundle_free(&list.bundle);
    memory_free(list.files);
    diagnostics_free(&list.diagnostics);
    return status;
}

const LabCommand CHECK_COMMAND = {
    .name = "check",
    .brief = "report the errors and warnings in data files",
    .synopsis = "[FILE|DIR ...] [OPTIONS]",
    .summary = "Reports every error and warning in the files and in what they need.\n"
               "With none named, it checks the shipped data, your mod folder and each --data.",
    .most_operands = TEXT_LIST_LIMIT,
    .run = check_main,
};
