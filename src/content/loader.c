#include "content/loader.h"

#include <stdlib.h>
#include <string.h>

#include "content/chapters.h"
#include "content/formats/formats.h"
#include "content/formats/placeholders.h"
#include "content/json/inheritance.h"
#include "core/memory.h"

static void read_file(Loader *loader, uint32_t index);

static int compare_stacks(const void *first, const void *second)
{
    const Stack *a = first;
    const Stack *b = second;
    return a->kind != b->kind ? (int)a->kind - (int)b->kind : strcmp(a->name, b->name);
}

static int compare_layers(const void *first, const void *second)
{
    const Stack *a = first;
    const Stack *b = second;
    int order = compare_stacks(a, b);
    return order != 0 ? order : (a->top > b->top) - (a->top < b->top);
}

// Sorts one stack for each file, then folds those of one name together.
static void stack_files(Loader *loader)
{
    const Bundle *bundle = loader->bundle;
    Stack *stacks = MEMORY_NEW(MEMORY_CONTENT, Stack, bundle->count);
    for (uint32_t i = 0; i < bundle->count; i++) {
        const Source *source = &bundle->sources[i];
        stacks[i] = (Stack){source->kind, source->name, i, NO_SOURCE, NO_ENTRY, NO_SOURCE};
    }
    qsort(stacks, bundle->count, sizeof(Stack), compare_layers);
    uint32_t count = 0;
    for (uint32_t i = 0; i < bundle->count; i++) {
        bool lies_over = count > 0 && compare_stacks(&stacks[count - 1], &stacks[i]) == 0;
        LoadedFile *file = &loader->files[stacks[i].top];
        file->below = lies_over ? stacks[count - 1].top : NO_SOURCE;
        file->base = NO_SOURCE;
        file->stack = lies_over ? count - 1 : count++;
        stacks[file->stack] = stacks[i];
    }
    loader->stacks = stacks;
    loader->stack_count = count;
}

Stack *loader_find(const Loader *loader, SourceKind kind, const char *name)
{
    Stack key = {.kind = kind, .name = name};
    return bsearch(&key, loader->stacks, loader->stack_count, sizeof(Stack), compare_stacks);
}

static Stack *note_need(ReadContext *reading, SourceKind kind, const char *name)
{
    Loader *loader = reading->loader;
    Stack *stack = loader_find(loader, kind, name);
    if (stack && stack->needed_by != reading->source) {
        LoadedFile *file = &loader->files[reading->source];
        *MEMORY_APPEND(MEMORY_CONTENT, file->needs, file->need_count) =
            (uint32_t)(stack - loader->stacks);
        stack->needed_by = reading->source;
    }
    return stack;
}

static void report_unusable(ReadContext *reading, const JsonValue *at, SourceKind kind,
                            const char *name, uint32_t broken)
{
    const Bundle *bundle = reading->loader->bundle;
    Error error = {""};
    if (broken != NO_SOURCE) {
        error_set(&error, "the %s \"%s\" cannot be used until %s is mended", SOURCE_NOUNS[kind],
                  name, bundle->sources[broken].path);
    } else if (!read_context_is_full(reading) || reading->error_count == 0) {
        bundle_explain_unknown(bundle, kind, name, &error);
    }
    read_context_error(reading, at, "%s", error.message);
}

uint32_t read_context_resolve(ReadContext *reading, const JsonValue *at, SourceKind kind,
                              const char *name)
{
    const Stack *stack = note_need(reading, kind, name);
    if (!stack || stack->entry == NO_ENTRY) {
        report_unusable(reading, at, kind, name, stack ? stack->top : NO_SOURCE);
        return NO_ENTRY;
    }
    return stack->entry;
}

void read_context_imply(ReadContext *reading, SourceKind kind, const char *name)
{
    note_need(reading, kind, name);
}

// The first file from `index` down that is sound or still being read, or NO_SOURCE.
static uint32_t first_usable(Loader *loader, uint32_t index)
{
    for (; index != NO_SOURCE; index = loader->files[index].below) {
        if (loader->files[index].status == LOAD_UNREAD) {
            read_file(loader, index);
        }
        if (loader->files[index].status != LOAD_BROKEN) {
            break;
        }
    }
    return index;
}

// The file that `extends` names, or NO_SOURCE after an error.
static uint32_t find_base(ReadContext *reading, const JsonValue *extends)
{
    Loader *loader = reading->loader;
    const LoadedFile *file = &loader->files[reading->source];
    SourceKind kind = loader->stacks[file->stack].kind;
    bool own_name = text_equal(extends->text, reading->name);
    const Stack *stack = note_need(reading, kind, extends->text);
    if (own_name && file->below == NO_SOURCE) {
        read_context_error(
            reading, extends,
            "a cycle: the file extends its own name, and no layer below has a %s \"%s\"",
            SOURCE_NOUNS[kind], extends->text);
        return NO_SOURCE;
    }
    uint32_t top = own_name ? file->below : stack ? stack->top : NO_SOURCE;
    bool too_deep = loader->depth > SOURCE_MAX_ANCESTORS;
    uint32_t base = too_deep ? NO_SOURCE : first_usable(loader, top);
    if (too_deep ||
        (base != NO_SOURCE && loader->files[base].ancestor_count == SOURCE_MAX_ANCESTORS)) {
        read_context_error(reading, extends, "the chain of files is longer than the limit of %d",
                           SOURCE_MAX_ANCESTORS);
    } else if (base == NO_SOURCE) {
        report_unusable(reading, extends, kind, extends->text, top);
    } else if (loader->files[base].status == LOAD_READING) {
        read_context_error(reading, extends,
                           "a cycle: \"%s\" extends \"%s\", which leads back to it", reading->name,
                           extends->text);
    } else {
        return base;
    }
    return NO_SOURCE;
}

// Without its base, a file can still be checked for all but what the base might have given.
static const JsonValue *inherit(ReadContext *reading, LoadedFile *file)
{
    const JsonValue *root = json_root(file->document);
    const JsonValue *extends = json_member(root, "extends");
    if (!extends) {
        return root;
    }
    if (extends->type == JSON_NULL) {
        read_context_error(reading, extends,
                           "must be a name, found null; leave the key out instead");
    }
    file->base = extends->text ? find_base(reading, extends) : NO_SOURCE;
    if (file->base == NO_SOURCE) {
        reading->incomplete = true;
        return root;
    }
    const LoadedFile *base = &reading->loader->files[file->base];
    file->ancestor_count = base->ancestor_count + 1;
    return inheritance_merge(reading, file->document, base->merged);
}

static void release_definition(const Format *format, LoadedFile *file)
{
    if (file->definition && format->release) {
        format->release(file->definition);
    }
    memory_free(file->definition);
    file->definition = NULL;
}

// "Scout.json" may or may not have been meant to replace "scout.json".
static void warn_of_capitals(const Loader *loader, uint32_t index)
{
    const Source *source = &loader->bundle->sources[index];
    char lower_case[NAME_SIZE];
    source_name_in_lower_case(source, lower_case);
    if (!text_equal(lower_case, source->name) && loader_find(loader, source->kind, lower_case)) {
        diagnostics_add(
            &loader->files[index].diagnostics, SEVERITY_WARNING, source->path, (Position){1, 1},
            "\"%s\" is another %s than \"%s\"; to replace that one, call the file %s.json",
            source->name, SOURCE_NOUNS[source->kind], lower_case, lower_case);
    }
}

static void read_file(Loader *loader, uint32_t index)
{
    const Source *source = &loader->bundle->sources[index];
    const Format *format = FORMATS[source->kind];
    LoadedFile *file = &loader->files[index];
    file->status = LOAD_READING;
    file->document = source_parse(source, &file->diagnostics);
    if (file->document) {
        ReadContext reading = {.document = file->document,
                               .diagnostics = &file->diagnostics,
                               .name = source->name,
                               .definitions = loader->definitions,
                               .loader = loader,
                               .source = index};
        loader->depth++;
        file->merged = inherit(&reading, file);
        loader->depth--;
        if (!reading.incomplete) {
            file->definition = memory_alloc(MEMORY_CONTENT, 1, format->table.record_size);
            properties_preset(&format->table, file->definition);
        }
        properties_read(&reading, &format->table, file->merged, file->definition);
        placeholders_review(&reading, json_root(file->document));
    }
    warn_of_capitals(loader, index);
    diagnostics_sort(&file->diagnostics);
    file->status = file->diagnostics.error_count == 0 ? LOAD_SOUND : LOAD_BROKEN;
}

// Moves the definitions in use, which are in order of name, into one array.
static void *collect(Loader *loader, SourceKind kind, uint32_t *count)
{
    size_t size = FORMATS[kind]->definition_size;
    *count = 0;
    for (uint32_t i = 0; i < loader->stack_count; i++) {
        Stack *stack = &loader->stacks[i];
        if (stack->kind == kind && stack->used != NO_SOURCE) {
            stack->entry = (*count)++;
        }
    }
    char *definitions = memory_alloc(MEMORY_DEFINITIONS, *count, size);
    for (uint32_t i = 0; i < loader->stack_count; i++) {
        const Stack *stack = &loader->stacks[i];
        if (stack->kind == kind && stack->used != NO_SOURCE) {
            LoadedFile *file = &loader->files[stack->used];
            memcpy(definitions + stack->entry * size, file->definition, size);
            memory_free(file->definition);
            file->definition = NULL;
        }
    }
    return definitions;
}

static void install_difficulties(Loader *loader)
{
    for (int level = 0; level < DIFFICULTY_COUNT; level++) {
        DifficultyDef *difficulty = &loader->definitions->ai.difficulties[level];
        const Stack *stack = loader_find(loader, SOURCE_DIFFICULTY, DIFFICULTY_NAMES[level]);
        if (stack && stack->used != NO_SOURCE) {
            *difficulty = *(DifficultyDef *)loader->files[stack->used].definition;
        } else {
            properties_preset(&DIFFICULTY_FORMAT.table, difficulty);
            text_copy(difficulty->title, sizeof difficulty->title, DIFFICULTY_NAMES[level]);
        }
    }
}

static void install(Loader *loader, SourceKind kind)
{
    Catalogue *catalogue = &loader->definitions->catalogue;
    AiDefinitions *ai = &loader->definitions->ai;
    switch (kind) {
    case SOURCE_WEAPON:
        catalogue->weapons = collect(loader, kind, &catalogue->weapon_count);
        break;
    case SOURCE_TACTICS:
        ai->tactics = collect(loader, kind, &ai->tactics_count);
        break;
    case SOURCE_RADIO:
        ai->voices = collect(loader, kind, &ai->voice_count);
        break;
    case SOURCE_PILOT:
        ai->profiles = collect(loader, kind, &ai->profile_count);
        break;
    case SOURCE_DIFFICULTY:
        install_difficulties(loader);
        break;
    case SOURCE_SHIP:
        catalogue->classes = collect(loader, kind, &catalogue->class_count);
        break;
    case SOURCE_SQUADRON:
        loader->definitions->squadrons =
            collect(loader, kind, &loader->definitions->squadron_count);
        break;
    case SOURCE_CAMPAIGN:
        loader->campaigns = collect(loader, kind, &loader->campaign_count);
        break;
    default:
        loader->scenarios = collect(loader, kind, &loader->scenario_count);
    }
}

// Lower layers go first, so that a cycle is blamed on the file that came last and closed it.
static void load_kind(Loader *loader, SourceKind kind, bool hidden_too)
{
    const Bundle *bundle = loader->bundle;
    uint32_t used_count = 0;
    for (uint32_t i = 0; i < bundle->count; i++) {
        Stack *stack = &loader->stacks[loader->files[i].stack];
        if (stack->kind != kind || stack->top != i) {
            continue;
        }
        if (used_count < CATALOGUE_MAX_ENTRIES) {
            stack->used = first_usable(loader, i);
            used_count += stack->used != NO_SOURCE;
        } else {
            diagnostics_add(&loader->files[i].diagnostics, SEVERITY_ERROR, bundle->sources[i].path,
                            (Position){1, 1}, "there are more files in %s/ than the limit of %d",
                            SOURCE_FOLDERS[kind], CATALOGUE_MAX_ENTRIES);
        }
    }
    for (uint32_t i = 0; hidden_too && i < bundle->count; i++) {
        const Source *source = &bundle->sources[i];
        if (source->kind == kind && !source->shipped && loader->files[i].status == LOAD_UNREAD) {
            read_file(loader, i);
        }
    }
    install(loader, kind);
    for (uint32_t i = 0; i < bundle->count; i++) {
        if (bundle->sources[i].kind == kind) {
            release_definition(FORMATS[kind], &loader->files[i]);
        }
    }
}

Loader *loader_run(const Bundle *bundle, bool hidden_too)
{
    Loader *loader = MEMORY_NEW(MEMORY_CONTENT, Loader, 1);
    loader->bundle = bundle;
    loader->files = MEMORY_NEW(MEMORY_CONTENT, LoadedFile, bundle->count);
    loader->definitions = definitions_create();
    stack_files(loader);
    for (SourceKind kind = 0; kind < SOURCE_KIND_COUNT; kind++) {
        load_kind(loader, kind, hidden_too);
    }
    chapters_assign(loader);
    return loader;
}

void loader_destroy(Loader *loader)
{
    for (size_t i = 0; i < loader->bundle->count; i++) {
        json_free(loader->files[i].document);
        memory_free(loader->files[i].needs);
        diagnostics_free(&loader->files[i].diagnostics);
    }
    for (uint32_t i = 0; i < loader->scenario_count; i++) {
        scenario_free(&loader->scenarios[i]);
    }
    memory_free(loader->scenarios);
    for (uint32_t i = 0; i < loader->campaign_count; i++) {
        CAMPAIGN_FORMAT.release(&loader->campaigns[i]);
    }
    memory_free(loader->campaigns);
    definitions_release(loader->definitions);
    memory_free(loader->stacks);
    memory_free(loader->files);
    memory_free(loader);
}

void loader_mark_needs(const Loader *loader, const Stack *stack, bool *marks)
{
    if (marks[stack->top]) {
        return;
    }
    for (uint32_t i = stack->top; i != NO_SOURCE; i = loader->files[i].below) {
        const LoadedFile *file = &loader->files[i];
        marks[i] = i == stack->top || file->status != LOAD_UNREAD;
        for (size_t need = 0; need < file->need_count; need++) {
            loader_mark_needs(loader, &loader->stacks[file->needs[need]], marks);
        }
    }
}
