// The user's folder of recordings. The game puts battles there and deletes old ones; those that a
// player keeps move to a folder inside it, from which nothing is deleted. The clock may be wrong,
// so their order is that of the numbers in their titles.
#pragma once

#include "replay/recording.h"
#include "sim/tick.h"

enum {
    ARCHIVE_MOST_FILES = 20,
    ARCHIVE_MOST_BYTES = 500 * 1000 * 1000,                 // besides the largest file
    ARCHIVE_ASSURED_TICKS = 2 * 60 * 60 * TICKS_PER_SECOND, // that are recorded at any size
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

// Whether a recording is to stop, so that a battle which is left running cannot fill the disk.
static inline bool archive_cuts_off(uint32_t ticks, uint64_t bytes)
{
    return ticks > ARCHIVE_ASSURED_TICKS && bytes > ARCHIVE_MOST_BYTES;
}

// For a recording that has just been closed. It deletes one that is too short to matter. Otherwise,
// while the archive is over its limits, it deletes attempts that were retried, and then the oldest.
void archive_admit(const char *path);

// All that can be played. A missing folder is an empty archive.
Archive archive_list(void);
void archive_free(Archive *archive);

// Moves the file into the kept folder or back out of it.
bool archive_set_kept(ArchiveEntry *entry, bool kept, Error *error);
