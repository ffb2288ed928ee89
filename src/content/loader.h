// Checks the files of a bundle, one kind after another, and keeps a record of what became of each:
// its messages, what it needs, and whether it is the one in use under its name.
#pragma once

#include "content/bundle.h"
#include "content/campaign_def.h"
#include "content/json/read_context.h"
#include "match/definitions.h"
#include "match/scenario.h"

#define NO_SOURCE UINT32_MAX

typedef enum LoadStatus {
    LOAD_UNREAD, // a file that lies under a sound one is read only if that extends it
    LOAD_READING,
    LOAD_SOUND,
    LOAD_BROKEN
} LoadStatus;

// All the files of one kind and name.
typedef struct Stack {
    SourceKind kind;
    const char *name;
    uint32_t top;
    uint32_t used;      // the uppermost sound file, or NO_SOURCE
    uint32_t entry;     // its index in the definitions, or NO_ENTRY
    uint32_t needed_by; // the last file to ask, so that it is not noted twice running
} Stack;

typedef struct LoadedFile {
    LoadStatus status;
    uint32_t stack;
    uint32_t below; // the file that it lies over, or NO_SOURCE
    uint32_t base;  // the file that it extends, or NO_SOURCE
    uint32_t ancestor_count;
    uint32_t *needs; // stacks
    size_t need_count;
    JsonDocument *document;
    const JsonValue *merged;
    void *definition; // until it is moved into the definitions
    Diagnostics diagnostics;
} LoadedFile;

typedef struct Loader {
    const Bundle *bundle; // borrowed
    LoadedFile *files;    // in the order of the bundle's sources
    Stack *stacks;        // sorted by kind and name
    uint32_t stack_count;
    uint32_t depth; // of files being read for those that extend them
    Definitions *definitions;
    Scenario *scenarios;
    uint32_t scenario_count;
    CampaignDef *campaigns;
    uint32_t campaign_count;
} Loader;

// `hidden_too` also reads the mods that lie under sound files, for their messages.
Loader *loader_run(const Bundle *bundle, bool hidden_too);
void loader_destroy(Loader *loader);

// NULL if the bundle has no file of that kind and name.
Stack *loader_find(const Loader *loader, SourceKind kind, const char *name);

// Marks, in the order of the bundle, every file that was read on the way to that stack's
// definition and to all that it needs.
void loader_mark_needs(const Loader *loader, const Stack *stack, bool *marks);
