#include "content/content.h"

#include "content/loader.h"
#include "core/hash.h"
#include "core/memory.h"

// Whether a name that the game ships has no usable file left.
static bool is_lost(const Loader *loader, size_t source)
{
    return loader->bundle->sources[source].shipped &&
           loader->stacks[loader->files[source].stack].used == NO_SOURCE;
}

// Loads the bundle to count what is lost, and explains the first loss.
static size_t count_losses(const Bundle *bundle, Error *reason)
{
    Loader *loader = loader_run(bundle, false);
    size_t losses = 0;
    for (size_t i = 0; i < bundle->count; i++) {
        const char *fault = diagnostics_first_error(&loader->files[i].diagnostics);
        if (is_lost(loader, i) && losses++ == 0 && fault) {
            error_set(reason, "set aside, because it breaks a shipped file: %s", fault);
        }
    }
    loader_destroy(loader);
    return losses;
}

// Marks the sound mods that the lost files need, and returns how many there are.
static size_t find_suspects(const Loader *loader, bool *suspects)
{
    const Bundle *bundle = loader->bundle;
    for (size_t i = 0; i < bundle->count; i++) {
        if (is_lost(loader, i)) {
            loader_mark_needs(loader, &loader->stacks[loader->files[i].stack], suspects);
        }
    }
    size_t count = 0;
    for (size_t i = 0; i < bundle->count; i++) {
        suspects[i] &= !bundle->sources[i].shipped && loader->files[i].status == LOAD_SOUND;
        count += suspects[i];
    }
    return count;
}

// Sets all the suspects aside, then takes back each one that does no harm.
static void set_culprits_aside(Bundle *bundle, const bool *suspects)
{
    Error reason = {"set aside"};
    for (size_t i = 0; i < bundle->count; i++) {
        if (suspects[i]) {
            source_set_fault(&bundle->sources[i], reason.message);
        }
    }
    size_t fewest_losses = count_losses(bundle, &reason);
    for (size_t i = 0; i < bundle->count; i++) {
        if (suspects[i]) {
            source_set_fault(&bundle->sources[i], NULL);
            if (count_losses(bundle, &reason) > fewest_losses) {
                source_set_fault(&bundle->sources[i], reason.message);
            }
        }
    }
}

static Loader *load_protecting_shipped(Bundle *bundle)
{
    Loader *loader = loader_run(bundle, false);
    bool *suspects = MEMORY_NEW(MEMORY_CONTENT, bool, bundle->count);
    if (find_suspects(loader, suspects) > 0) {
        loader_destroy(loader);
        set_culprits_aside(bundle, suspects);
        loader = loader_run(bundle, false);
    }
    memory_free(suspects);
    return loader;
}

Content *content_load(Bundle *bundle, LoadPolicy policy)
{
    Content *content = MEMORY_NEW(MEMORY_CONTENT, Content, 1);
    atomic_init(&content->references, 1);
    content->bundle = *bundle;
    *bundle = (Bundle){0};
    Loader *loader = policy == LOAD_PROTECTING_SHIPPED
                         ? load_protecting_shipped(&content->bundle)
                         : loader_run(&content->bundle, policy == LOAD_HIDDEN_TOO);
    content->loader = loader;
    content->definitions = loader->definitions;
    content->scenarios = loader->scenarios;
    content->scenario_count = loader->scenario_count;
    content->campaigns = loader->campaigns;
    content->campaign_count = loader->campaign_count;
    diagnostics_append(&content->diagnostics, &content->bundle.passed_over);
    // By kind, so that a cause comes before the errors that follow from it.
    for (SourceKind kind = 0; kind < SOURCE_KIND_COUNT; kind++) {
        for (size_t i = 0; i < content->bundle.count; i++) {
            if (content->bundle.sources[i].kind == kind) {
                diagnostics_append(&content->diagnostics, &loader->files[i].diagnostics);
            }
        }
    }
    return content;
}

Content *content_retain(const Content *content)
{
    Content *shared = (Content *)content; // the count is all that changes
    atomic_fetch_add(&shared->references, 1);
    return shared;
}

void content_destroy(Content *content)
{
    if (content && atomic_fetch_sub(&content->references, 1) == 1) {
        loader_destroy(content->loader);
        diagnostics_free(&content->diagnostics);
        bundle_free(&content->bundle);
        memory_free(content);
    }
}

bool content_check_all(const Content *content, const ContentName *names, size_t count,
                       Diagnostics *diagnostics)
{
    const Loader *loader = content->loader;
    size_t errors_before = diagnostics->error_count;
    bool *marks = MEMORY_NEW(MEMORY_CONTENT, bool, content->bundle.count);
    for (size_t i = 0; i < count; i++) {
        const Stack *stack = loader_find(loader, names[i].kind, names[i].name);
        if (stack) {
            loader_mark_needs(loader, stack, marks);
        }
    }
    for (SourceKind kind = 0; kind < SOURCE_KIND_COUNT; kind++) {
        for (size_t i = 0; i < content->bundle.count; i++) {
            if (marks[i] && content->bundle.sources[i].kind == kind) {
                diagnostics_append(diagnostics, &loader->files[i].diagnostics);
            }
        }
    }
    memory_free(marks);
    return diagnostics->error_count == errors_before;
}

bool content_check(const Content *content, SourceKind kind, const char *name,
                   Diagnostics *diagnostics)
{
    return content_check_all(content, &(ContentName){kind, name}, 1, diagnostics);
}

static uint32_t find_entry(const Content *content, SourceKind kind, const char *name, Error *error)
{
    const Stack *stack = loader_find(content->loader, kind, name);
    if (!stack) {
        bundle_explain_unknown(&content->bundle, kind, name, error);
        return NO_ENTRY;
    }
    if (stack->entry == NO_ENTRY) {
        Diagnostics diagnostics = {0};
        content_check(content, kind, name, &diagnostics);
        error_set(error, "%s", diagnostics_first_error(&diagnostics));
        diagnostics_free(&diagnostics);
    }
    return stack->entry;
}

const Scenario *content_find_scenario(const Content *content, const char *name, Error *error)
{
    uint32_t entry = find_entry(content, SOURCE_SCENARIO, name, error);
    return entry == NO_ENTRY ? NULL : &content->scenarios[entry];
}

uint32_t content_find_class(const Content *content, const char *name, Error *error)
{
    return find_entry(content, SOURCE_SHIP, name, error);
}

static uint32_t find_used(const Content *content, SourceKind kind, const char *name)
{
    const Stack *stack = loader_find(content->loader, kind, name);
    return stack ? stack->used : NO_SOURCE;
}

const Source *content_source(const Content *content, SourceKind kind, const char *name)
{
    uint32_t used = find_used(content, kind, name);
    return used == NO_SOURCE ? NULL : &content->bundle.sources[used];
}

const JsonValue *content_json(const Content *content, SourceKind kind, const char *name)
{
    uint32_t used = find_used(content, kind, name);
    return used == NO_SOURCE ? NULL : content->loader->files[used].merged;
}

uint64_t content_source_hash(const Content *content, SourceKind kind, const char *name)
{
    uint64_t hash = 0;
    for (uint32_t i = find_used(content, kind, name); i != NO_SOURCE;
         i = content->loader->files[i].base) {
        const Bytes *text = &content->bundle.sources[i].bytes;
        hash = hash_bytes(hash, text->data, text->size) | 1U;
    }
    return hash;
}
