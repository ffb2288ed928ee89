// What the fuzz targets share. Each is a program that defines the first two functions below.
//
// $COBALT_FUZZ_FOLDER names the folder that a target works in. It writes its seeds into corpus/
// there as it starts, so they always follow the game's present data and formats.
#pragma once

#include "content/content.h"
#include "core/bytes.h"
#include "core/file.h"
#include "match/match.h"

// Runs once: makes what every trial needs, and adds the seeds.
void fuzz_prepare(void);

// Runs one input. A fault ends the program, through a sanitizer or an assertion.
void fuzz_try(const uint8_t *data, size_t size);

void fuzz_add_seed(const Bytes *seed);

// The place of a scratch file.
void fuzz_path(const char *name, char path[PATH_SIZE]);

// Ends the program with the error's message unless it succeeded.
void fuzz_require(bool succeeded, const Error *error);

// The shipped data with no mods, and `scenario` as JSON text under `name` unless they are NULL.
Content *fuzz_load_shipped(const char *name, const char *scenario);

// One file and all that it needs, which load much faster than the whole of the data.
Bundle fuzz_bundle_needs(const Content *content, SourceKind kind, const char *name);

// Takes a view of the match from a seat, as the game would to draw it.
void fuzz_look_at(const Match *match, uint32_t seat);

// libFuzzer's own mutation, and the one that a target may define in its place. Both return the
// new size.
// NOLINTBEGIN(readability-identifier-naming)
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);
// NOLINTEND(readability-identifier-naming)
