#include "tools/fuzz/harness.h"

#include <stdlib.h>

#include "content/loader.h"
#include "core/memory.h"
#include "core/paths.h"
#include "view/capture.h"

// libFuzzer chooses these names.
// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter)
int LLVMFuzzerInitialize(int *count, char ***words);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerInitialize(int *count, char ***words)
{
    (void)count;
    (void)words;
    char corpus[PATH_SIZE];
    fuzz_path("corpus", corpus);
    Error error;
    fuzz_require(folder_create(corpus, &error), &error);
    fuzz_prepare();
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_try(data, size);
    return 0;
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)

// The linker sends every call for the fingerprint here. Finding it means playing a battle, which
// takes far longer than a trial.
// NOLINTBEGIN(*-reserved-identifier, cert-dcl*, readability-identifier-naming)
uint64_t __real_golden_fingerprint(void);
uint64_t __wrap_golden_fingerprint(void);

uint64_t __wrap_golden_fingerprint(void)
{
    static uint64_t fingerprint;
    if (fingerprint == 0) {
        fingerprint = __real_golden_fingerprint();
    }
    return fingerprint;
}
// NOLINTEND(*-reserved-identifier, cert-dcl*, readability-identifier-naming)

void fuzz_add_seed(const Bytes *seed)
{
    static uint32_t count;
    char name[NAME_SIZE];
    char path[PATH_SIZE];
    text_format(name, sizeof name, "corpus/seed-%u", count++);
    fuzz_path(name, path);
    Error error;
    fuzz_require(file_write(path, seed->data, seed->size, &error), &error);
}

void fuzz_path(const char *name, char path[PATH_SIZE])
{
    const char *folder = getenv("COBALT_FUZZ_FOLDER");
    if (!folder) {
        fprintf(stderr, "COBALT_FUZZ_FOLDER must name a folder to work in\n");
        exit(EXIT_USAGE);
    }
    text_format(path, PATH_SIZE, "%s/%s", folder, name);
}

void fuzz_require(bool succeeded, const Error *error)
{
    if (!succeeded) {
        assert_failed(error->message, __FILE__, __LINE__);
    }
}

Content *fuzz_load_shipped(const char *name, const char *scenario)
{
    char folder[PATH_SIZE];
    Error error;
    fuzz_require(paths_shipped("data", folder, &error), &error);
    Bundle bundle = {0};
    bundle_add_folder(&bundle, folder);
    if (scenario) {
        bundle_add_text(&bundle, SOURCE_SCENARIO, name, scenario);
    }
    return content_load(&bundle, LOAD_AS_GIVEN);
}

Bundle fuzz_bundle_needs(const Content *content, SourceKind kind, const char *name)
{
    bool *needed = MEMORY_NEW(MEMORY_TOOLS, bool, content->bundle.count);
    loader_mark_needs(content->loader, loader_find(content->loader, kind, name), needed);
    Bundle bundle = {0};
    for (size_t i = 0; i < content->bundle.count; i++) {
        if (needed[i]) {
            bundle_add_source(&bundle, source_copy(&content->bundle.sources[i]));
        }
    }
    memory_free(needed);
    return bundle;
}

void fuzz_look_at(const Match *match, uint32_t seat)
{
    View view = {0};
    const EventList *events = &match_world(match)->events;
    view_add_events(&view, match, events->events, events->count);
    view_capture(&view, &(ViewSource){.match = match, .seat = seat});
    view_free(&view);
}
