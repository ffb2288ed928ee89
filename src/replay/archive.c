#include "replay/archive.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "core/clock.h"
#include "core/memory.h"
#include "core/paths.h"

enum {
    ROOM_FOR_A_FILE = 100 * 1000 * 1000
};

// The game names its own files by the time in UTC, so that their names sort by age.
static const char OWN_NAME[] = "battle-####-##-##-######-###" RECORDING_EXTENSION;

static bool find_folder(bool kept, char folder[PATH_SIZE], Error *error)
{
    return paths_user(USER_DATA, kept ? "recordings/kept" : "recordings", folder, error);
}

static bool is_recording(const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot && text_equal(dot, RECORDING_EXTENSION);
}

static bool is_own(const char *name)
{
    for (size_t i = 0; i < sizeof OWN_NAME; i++) {
        if (OWN_NAME[i] == '#' ? !isdigit((unsigned char)name[i]) : name[i] != OWN_NAME[i]) {
            return false;
        }
    }
    return true;
}

// Files that the player put there under other names are neither counted nor deleted.
static void delete_oldest(const char *folder, const FolderListing *listing)
{
    uint32_t files = 1;
    uint64_t bytes = ROOM_FOR_A_FILE;
    for (size_t i = listing->count; i-- > 0;) {
        const char *name = listing->names[i];
        if (!is_own(name)) {
            continue;
        }
        char path[PATH_SIZE];
        text_format(path, sizeof path, "%s/%s", folder, name);
        files++;
        bytes += file_size(path);
        if (files > ARCHIVE_MOST_FILES || bytes > ARCHIVE_MOST_BYTES) {
            remove(path);
        }
    }
}

static unsigned long highest_number(const FolderListing *listing, const char *stem)
{
    unsigned long number = 0;
    size_t length = strlen(stem);
    for (size_t i = 0; i < listing->count; i++) {
        if (is_own(listing->names[i]) && strncmp(listing->names[i], stem, length) == 0) {
            number = strtoul(listing->names[i] + length, NULL, 10);
        }
    }
    return number;
}

// The number goes on from that of any file of the same second, even one that is kept or about to
// be deleted.
static void name_next(const char *folder, const FolderListing *listing, char path[PATH_SIZE])
{
    char stamp[DATE_TEXT_SIZE];
    char stem[NAME_SIZE];
    clock_stamp_date(clock_date(), ZONE_UTC, stamp);
    text_format(stem, sizeof stem, "battle-%s-", stamp);
    unsigned long number = highest_number(listing, stem);
    do {
        text_format(path, PATH_SIZE, "%s/kept/%s%03lu%s", folder, stem, ++number,
                    RECORDING_EXTENSION);
    } while (file_exists(path));
    text_format(path, PATH_SIZE, "%s/%s%03lu%s", folder, stem, number, RECORDING_EXTENSION);
}

bool archive_make_room(char path[PATH_SIZE], Error *error)
{
    char folder[PATH_SIZE];
    FolderListing listing;
    if (!find_folder(false, folder, error) || !folder_create(folder, error) ||
        !folder_list(folder, &listing, error)) {
        return false;
    }
    name_next(folder, &listing, path);
    delete_oldest(folder, &listing);
    folder_listing_free(&listing);
    return true;
}

static void list_folder(Archive *archive, bool kept)
{
    char folder[PATH_SIZE];
    FolderListing listing;
    Error unused;
    if (!find_folder(kept, folder, &unused) || !folder_list(folder, &listing, &unused)) {
        return;
    }
    for (size_t i = 0; i < listing.count; i++) {
        ArchiveEntry entry = {.kept = kept};
        text_format(entry.path, sizeof entry.path, "%s/%s", folder, listing.names[i]);
        if (is_recording(listing.names[i]) &&
            recording_read_info(entry.path, &entry.info, &unused)) {
            *MEMORY_APPEND(MEMORY_REPLAY, archive->entries, archive->count) = entry;
        }
    }
    folder_listing_free(&listing);
}

static int compare_newest_first(const void *first, const void *second)
{
    const ArchiveEntry *a = first;
    const ArchiveEntry *b = second;
    int order =
        (a->info.title.time < b->info.title.time) - (a->info.title.time > b->info.title.time);
    return order != 0 ? order : strcmp(strrchr(b->path, '/'), strrchr(a->path, '/'));
}

Archive archive_list(void)
{
    Archive archive = {0};
    list_folder(&archive, false);
    list_folder(&archive, true);
    if (archive.count > 1) {
        qsort(archive.entries, archive.count, sizeof(ArchiveEntry), compare_newest_first);
    }
    return archive;
}

void archive_free(Archive *archive)
{
    memory_free(archive->entries);
    *archive = (Archive){0};
}

bool archive_set_kept(ArchiveEntry *entry, bool kept, Error *error)
{
    char folder[PATH_SIZE];
    char path[PATH_SIZE];
    if (!find_folder(kept, folder, error) || !folder_create(folder, error)) {
        return false;
    }
    text_format(path, sizeof path, "%s%s", folder, strrchr(entry->path, '/'));
    if (file_exists(path)) {
        return kept == entry->kept || FAIL(error, "there is already a %s", path);
    }
    if (rename(entry->path, path) != 0) {
        return FAIL(error, "cannot move %s: %s", entry->path, strerror(errno));
    }
    text_copy(entry->path, sizeof entry->path, path);
    entry->kept = kept;
    return true;
}
