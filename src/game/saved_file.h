// A JSON file that the game keeps for the player. It is replaced atomically, keys that this version
// does not know survive a save, and a damaged one is copied aside before it can be saved over.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "content/json/property.h"
#include "core/file.h"

// Zero is no file: saving does nothing.
typedef struct SavedFile {
    char path[PATH_SIZE];
    JsonDocument *found; // as it was read, for the keys that are not ours
} SavedFile;

// Takes what is sound from `root` into the record, and reports the rest.
typedef void (*SavedReader)(ReadContext *reading, const JsonValue *root, void *record);

// The keys of a file that a higher layer reads and writes. Zero is none.
typedef struct SavedSection {
    SavedReader read;
    void (*write)(JsonWriter *writer, const void *record); // as one object
    void *record;                                          // borrowed; it holds no pointers
    size_t size;
} SavedSection;

// False if there is something to tell the player; a missing file is no fault. A file that cannot be
// read, or copied aside, is left alone for the rest of the run.
bool saved_file_load(SavedFile *file, const char *path, SavedReader read, void *record,
                     Error *error);

// Each writer holds one object, and the file gets the members of them all. Frees their text.
bool saved_file_save(const SavedFile *file, JsonWriter *parts, size_t count, Error *error);

void saved_file_close(SavedFile *file);

// As properties_read, but any other key may be a newer version's, and so is no fault.
bool saved_file_read_known_keys(ReadContext *reading, const PropertyTable *table,
                                const JsonValue *object, void *record);

// NULL if the member is missing, or after reporting that it is not an object.
const JsonValue *saved_file_object_member(ReadContext *reading, const JsonValue *object,
                                          const char *key);
