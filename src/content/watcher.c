#include "content/watcher.h"

#include <string.h>

#include "content/loader.h"

#define LOOK_INTERVAL 0.2 // seconds; a save is loaded at the second look that sees it

// The sound file that `source` was before it was last saved, or NULL.
static const Source *find_last_good(const Content *current, const Source *source)
{
    const Loader *loader = current->loader;
    const Stack *stack = loader_find(loader, source->kind, source->name);
    for (uint32_t i = stack ? stack->top : NO_SOURCE; i != NO_SOURCE; i = loader->files[i].below) {
        const Source *old = &current->bundle.sources[i];
        if (loader->files[i].status == LOAD_SOUND && text_equal(old->path, source->path)) {
            return old;
        }
    }
    return NULL;
}

static bool have_same_text(const Source *a, const Source *b)
{
    return a->bytes.size == b->bytes.size &&
           (a->bytes.size == 0 || memcmp(a->bytes.data, b->bytes.data, a->bytes.size) == 0);
}

// Puts back the last good text of the broken files of the first kind that has any, since what
// needs them may be sound again afterwards. False if there were none.
static bool restore_broken_saves(Bundle *fresh, const Content *current, Diagnostics *errors)
{
    Loader *loader = loader_run(fresh, false);
    bool restored = false;
    for (SourceKind kind = 0; kind < SOURCE_KIND_COUNT && !restored; kind++) {
        for (size_t i = 0; i < fresh->count; i++) {
            Source *source = &fresh->sources[i];
            bool broken = source->kind == kind && loader->files[i].status == LOAD_BROKEN;
            const Source *good = broken ? find_last_good(current, source) : NULL;
            if (good && !have_same_text(source, good)) {
                diagnostics_append(errors, &loader->files[i].diagnostics);
                source_free(source);
                *source = source_copy(good);
                restored = true;
            }
        }
    }
    loader_destroy(loader);
    return restored;
}

static Content *reload(const Content *current)
{
    Bundle fresh = bundle_gather_again(&current->bundle);
    Diagnostics diagnostics = {0};
    while (restore_broken_saves(&fresh, current, &diagnostics)) {
    }
    Content *content = content_load(&fresh, LOAD_PROTECTING_SHIPPED);
    diagnostics_append(&diagnostics, &content->diagnostics);
    diagnostics_free(&content->diagnostics);
    content->diagnostics = diagnostics;
    return content;
}

Content *watcher_poll(Watcher *watcher, const Content *current, double now)
{
    if (now < watcher->next_look) {
        return NULL;
    }
    watcher->next_look = now + LOOK_INTERVAL;
    uint64_t stamp = bundle_stamp(&current->bundle);
    bool at_rest = stamp == watcher->seen_stamp;
    watcher->seen_stamp = stamp;
    if (!at_rest || stamp == current->bundle.stamp || stamp == watcher->loaded_stamp) {
        return NULL;
    }
    watcher->loaded_stamp = stamp;
    return reload(current);
}

static bool has_all_of(const Content *content, const Content *other)
{
    for (uint32_t i = 0; i < other->loader->stack_count; i++) {
        const Stack *stack = &other->loader->stacks[i];
        if (stack->kind != SOURCE_SCENARIO && stack->kind != SOURCE_CAMPAIGN &&
            content_source_hash(content, stack->kind, stack->name) !=
                content_source_hash(other, stack->kind, stack->name)) {
            return false;
        }
    }
    return true;
}

bool watcher_differs(const Content *before, const Content *after)
{
    return !has_all_of(before, after) || !has_all_of(after, before);
}
