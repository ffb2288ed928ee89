// The user's folder of recordings. The game puts battles there and deletes old ones; those that a
// player keeps move to a folder inside it, from which nothing is deleted. The clock may be wrong,
// so their order is that of the numbers in their titles.
#pragma once

#include "replay/recording.h"
#include "sim/tick.h"

enum {
    ARCHIVE_MOST_FILES = 20,
    ARCHIVE_MOST_BYTES = 500 * 1000 * 1000,
    ARCHIVE_LARGEST_FILE = 95 * 1000 * 1000, // after which no further segment is begun
    ARCHIVE_FEWEST_TICKS = 10 * TICKS_PER_SECOND
};

typedef struct ArchiveEntry {
    char path[PATH_SIZE];
    RecordingInfo info;
    bool kept;
    int64_t rank; // higher for a later one
} ArchiveEntry;

// Newest first.
typedef struct Archive {
    ArchiveEntry *entries;
    size_t count;
} Archive;

// The path of the next recording, and the number for its title.
bool archive_name_next(char path[PATH_SIZE], uint32_t *number, Error *error);

// For a recording that has just been closed. It deletes one that is too short to matter. Otherwise,
// while the archive is over its limits, it deletes attempts that were retried, and then the oldest.
void archive_admit(const char *path);

// All that can be played. A missing folder is an empty archive.
Archive archive_list(void);
void archive_free(Archive *archive);

// Moves the file into the kept folder or back out of it.
bool archive_set_kept(ArchiveEntry *entry, bool kept, Error *error);
