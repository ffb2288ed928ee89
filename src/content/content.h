// Checked definitions and scenarios, built from a bundle. Loading never fails as a whole: a broken
// file is reported and the one of the same name in the layer below, if any, takes its place.
//
//     bundle_gather(&bundle, &data_folders, &error);
//     bundle_resolve(&bundle, SOURCE_SCENARIO, argument, name, &error);
//     Content *content = content_load(&bundle, LOAD_PROTECTING_SHIPPED);
//     const Scenario *scenario = content_find_scenario(content, name, &error);
//
// A Content is immutable, so threads may share it.
#pragma once

#include "content/bundle.h"
#include "content/campaign_def.h"
#include "content/json/diagnostics.h"
#include "match/definitions.h"
#include "match/scenario.h"

typedef enum LoadPolicy {
    // For the lab, and for a bundle from a host.
    LOAD_AS_GIVEN,
    // The same, but mods that lie hidden under sound files are checked too.
    LOAD_HIDDEN_TOO,
    // For the game: a mod that is sound in itself, but leaves a shipped file unusable, is reported
    // and set aside.
    LOAD_PROTECTING_SHIPPED
} LoadPolicy;

typedef struct Content {
    Bundle bundle;
    Definitions *definitions; // one reference; retain it to keep it longer
    Scenario *scenarios;      // sorted by name
    uint32_t scenario_count;
    CampaignDef *campaigns; // likewise
    uint32_t campaign_count;
    Diagnostics diagnostics; // of every file, and of all that was passed over
    struct Loader *loader;   // what became of each file
    atomic_uint references;
} Content;

typedef struct ContentName {
    SourceKind kind;
    const char *name;
} ContentName;

// Takes over the bundle and leaves it empty.
Content *content_load(Bundle *bundle, LoadPolicy policy);

// Returns its argument, which then lasts until one more call of content_destroy.
Content *content_retain(const Content *content);

// Accepts NULL.
void content_destroy(Content *content);

// NULL, or NO_CLASS, with the first error of a broken file or a suggestion for an unknown name.
const Scenario *content_find_scenario(const Content *content, const char *name, Error *error);
uint32_t content_find_class(const Content *content, const char *name, Error *error);

// Adds the messages about the named file and all that it needs, directly or not. False if there is
// an error among them, even where a lower layer has stepped in.
bool content_check(const Content *content, SourceKind kind, const char *name,
                   Diagnostics *diagnostics);

// The same for several at once, with no message twice.
bool content_check_all(const Content *content, const ContentName *names, size_t count,
                       Diagnostics *diagnostics);

// The file in use under that name, or NULL.
const Source *content_source(const Content *content, SourceKind kind, const char *name);

// What that file says once merged with those that it extends, or NULL.
const JsonValue *content_json(const Content *content, SourceKind kind, const char *name);

// Changes when that file, or one that it extends, changes. 0 if there is none.
uint64_t content_source_hash(const Content *content, SourceKind kind, const char *name);
