// The user's folder of recordings. The game puts every battle there and deletes the oldest; those
// that a player keeps move to a folder inside it, from which nothing is deleted.
#pragma once

#include "replay/recording.h"

enum {
    ARCHIVE_MOST_FILES = 20,
    ARCHIVE_MOST_BYTES = 500 * 1000 * 1000,
    ARCHIVE_LARGEST_FILE = 95 * 1000 * 1000 // after which no further segment is begun
};

typedef struct ArchiveEntry {
    char path[PATH_SIZE];
    RecordingInfo info;
    bool kept;
} ArchiveEntry;

// Newest first.
typedef struct Archive {
    ArchiveEntry *entries;
    size_t count;
} Archive;

// Deletes the oldest until one more fits the limits, and names that one.
bool archive_make_room(char path[PATH_SIZE], Error *error);

// All that can be played. A missing folder is an empty archive.
Archive archive_list(void);
void archive_free(Archive *archive);

// Moves the file into the kept folder or back out of it.
bool archive_set_kept(ArchiveEntry *entry, bool kept, Error *error);
