// The kinds of data file, and one such file held in memory.
#pragma once

#include <stdbool.h>

#include "content/json/json.h"
#include "core/bytes.h"
#include "core/text.h"

// A file can refer only to the kinds before its own.
typedef enum SourceKind {
    SOURCE_WEAPON,
    SOURCE_TACTICS,
    SOURCE_RADIO,
    SOURCE_PILOT,
    SOURCE_DIFFICULTY,
    SOURCE_SHIP,
    SOURCE_SCENARIO,
    SOURCE_SQUADRON,
    SOURCE_CAMPAIGN,
    SOURCE_KIND_COUNT
} SourceKind;

enum {
    SOURCE_MAX_ANCESTORS = 64,        // in a chain of files that extend each other
    SOURCE_STEM_SIZE = NAME_SIZE - 16 // leaves room in a name for a number that makes it unique
};

// It owns what it points to.
typedef struct Source {
    SourceKind kind;
    char name[NAME_SIZE]; // by which other files know it
    char *path;           // as messages show it
    Bytes bytes;          // as they were saved
    char *fault;          // why it cannot be used, or NULL
    bool shipped;
} Source;

extern const char *const SOURCE_FOLDERS[SOURCE_KIND_COUNT]; // "ships"
extern const char *const SOURCE_NOUNS[SOURCE_KIND_COUNT];   // "ship"

// Names it after its file. A file that cannot be read gives a source with a fault.
Source source_read(SourceKind kind, const char *path);

// The name by which the file at `path` is known. False if it is too long or not printable UTF-8.
bool source_name_of(const char *path, char name[NAME_SIZE]);

void source_name_in_lower_case(const Source *source, char name[NAME_SIZE]);

// Whether its text has the name between double quotes.
bool source_quotes(const Source *source, const char *name);

// NULL, with an error added, if it has a fault or is not JSON.
JsonDocument *source_parse(const Source *source, Diagnostics *diagnostics);

// One that comes from no file of this machine. Messages call it "ships/NAME.json" or the like.
Source source_make(SourceKind kind, const char *name, const void *bytes, size_t size);

// Makes the source unusable for that reason, or usable again for NULL.
void source_set_fault(Source *source, const char *fault);

Source source_copy(const Source *source);
void source_free(Source *source);
