// A JSON file that the game keeps for the player, and that several copies of the game may share. A
// save locks it, reads it again, makes this copy's changes and replaces it atomically. Keys that
// this version does not know survive.
//
// A file with an error in it is never written. Its last good copy, FILE.spare, stands in for it,
// and changes collect in FILE.pending until it has been mended or deleted.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "content/json/property.h"
#include "core/file.h"

// Zero is no file: saving does nothing.
typedef struct SavedFile {
    char path[PATH_SIZE];
    bool unsaved;      // its owner has changes to save; a save that succeeds clears it
    Error fault;       // what was wrong with the file when it was last read, or empty
    bool fault_is_new; // a save has found it, and the player has not been told
} SavedFile;

// A record, and how it is kept as the keys of a file. Zero is none.
typedef struct SavedSection {
    // Reads what is sound in `root` over what the record holds, and reports the rest. Reading the
    // same again must change nothing.
    void (*read)(ReadContext *reading, const JsonValue *root, void *record);
    void (*write)(JsonWriter *writer, const void *record); // as one object
    void *record;                                          // borrowed
    size_t size;                                           // if it can be copied byte for byte
} SavedSection;

typedef void (*SavedChange)(SavedSection section, const void *context);

// False if the file is broken, though the record is filled even then. A missing file is no fault.
bool saved_file_load(SavedFile *file, const char *path, SavedSection section, Error *error);

// Reads the file into `blank`, whose record must hold the defaults, calls `change` on that and
// writes the result.
bool saved_file_save(SavedFile *file, SavedSection blank, SavedChange change, const void *context,
                     Error *error);

// For a save on another thread, which works on the copy that the first returns. Changes that are
// made meanwhile, or that the copy fails to save, leave the file unsaved.
SavedFile saved_file_hand_over(SavedFile *file);
void saved_file_take_back(SavedFile *file, const SavedFile *copy);

// The record as it would be written. The caller frees it.
JsonDocument *saved_section_write(SavedSection section);

// Reads the document, which may be NULL, and passes over its faults.
void saved_section_read(SavedSection section, const JsonDocument *document);

// As properties_read, but any other key may be a newer version's, and so is no fault.
bool saved_file_read_known_keys(ReadContext *reading, const PropertyTable *table,
                                const JsonValue *object, void *record);

// NULL if the member is missing, or after reporting that it is not an object.
const JsonValue *saved_file_object_member(ReadContext *reading, const JsonValue *object,
                                          const char *key);
