// The data files of all layers, in memory and unchecked. A later file lies over an earlier one of
// the same kind and name. A bundle remembers where it was gathered, so that it can be gathered
// again, and it can travel as bytes.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "content/source.h"
#include "core/file.h"
#include "core/options.h"
#include "core/outputs.h"

// A folder that is laid out like data/, with the mods inside it, or a single file.
typedef struct Origin {
    char *path;
    bool is_folder;
    bool shipped;
    SourceKind kind;      // of a single file
    char name[NAME_SIZE]; // of a single file
} Origin;

// Zero is an empty bundle. It owns everything in it.
typedef struct Bundle {
    Source *sources;
    size_t count;
    Origin *origins;
    size_t origin_count;
    Diagnostics passed_over; // a warning for each thing at the origins that was not read
    uint64_t stamp;          // what bundle_stamp gave when the files were read
} Bundle;

// The user's own layer, which need not exist.
bool bundle_mod_folder(char path[PATH_SIZE], Error *error);

// Starts a bundle with the shipped data, the user's mod folder and then each of `data_folders`
// (which may be NULL). Fails, leaving it empty, if the shipped data or one of those is missing.
bool bundle_gather(Bundle *bundle, const TextList *data_folders, Error *error);

// Lays a folder over the rest. One that does not exist adds nothing until it does.
void bundle_add_folder(Bundle *bundle, const char *folder);

// Lays a file over the rest, under its own name.
void bundle_add_file(Bundle *bundle, SourceKind kind, const char *path);

// Adds a file under a name that hides no other: its own if that is free, else "scout (2)".
void bundle_add_file_beside(Bundle *bundle, SourceKind kind, const char *path,
                            char name[NAME_SIZE]);

// Lays JSON text over the rest. It has no origin, so gathering again loses it.
void bundle_add_text(Bundle *bundle, SourceKind kind, const char *name, const char *text);

// Takes over the source and lays it over the rest, with no origin.
void bundle_add_source(Bundle *bundle, Source source);

// Turns a SHIP or SCENARIO argument into a name. A path is added beside the other files.
// Fails, with a suggestion, if there is no such name or file.
bool bundle_resolve(Bundle *bundle, SourceKind kind, const char *argument, char name[NAME_SIZE],
                    Error *error);

// The uppermost file of that name, or NULL.
const Source *bundle_find(const Bundle *bundle, SourceKind kind, const char *name);

// Says that there is no file of that name, and which might have been meant.
void bundle_explain_unknown(const Bundle *bundle, SourceKind kind, const char *name, Error *error);

// outputs_check, and then fails if one of the outputs is a file of the bundle.
bool bundle_check_outputs(const Bundle *bundle, const Outputs *outputs, Error *error);

// A number that changes whenever a data file at the bundle's origins is saved, added or removed, or
// something else is passed over.
uint64_t bundle_stamp(const Bundle *bundle);

// A new bundle of what lies at the same origins now.
Bundle bundle_gather_again(const Bundle *bundle);

Bundle bundle_copy(const Bundle *bundle);
void bundle_free(Bundle *bundle);

// Appends the files word for word, without their paths. Only the bundle of an excerpt is fit to
// leave this machine; see excerpt.h.
void bundle_write(const Bundle *bundle, bool with_scenarios, Bytes *bytes);

// Starts a bundle from what bundle_write wrote, trusting none of it. Failure leaves it empty.
bool bundle_read(Bundle *bundle, ByteReader *reader, Error *error);
