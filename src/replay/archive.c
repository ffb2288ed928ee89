#include "replay/archive.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "core/clock.h"
#include "core/memory.h"
#include "core/paths.h"

enum {
    LONGEST_PAUSE_SECONDS = 2 * 60 * 60 // between an attempt and its retry
};

// The game names its own files by the time in UTC.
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

typedef enum Selection {
    SELECT_PLAYABLE,
    SELECT_OWN // whether they play or not, as one that another copy has just begun does not
} Selection;

static void list_folder(Archive *archive, bool kept, Selection selection)
{
    char folder[PATH_SIZE];
    FolderListing listing;
    Error unused;
    if (!find_folder(kept, folder, &unused) || !folder_list(folder, &listing, &unused)) {
        return;
    }
    for (size_t i = 0; i < listing.count; i++) {
        const char *name = listing.names[i];
        ArchiveEntry entry = {.kept = kept};
        path_join(entry.path, folder, name);
        if (selection == SELECT_OWN && is_own(name)) {
            entry.info = recording_survey(entry.path);
        } else if (selection == SELECT_OWN || !is_recording(name) ||
                   !recording_read_info(entry.path, &entry.info, &unused)) {
            continue;
        }
        *MEMORY_APPEND(MEMORY_REPLAY, archive->entries, archive->count) = entry;
    }
    folder_listing_free(&listing);
}

// Recordings with no number have only their dates, and are taken as older than the rest. A date
// that is still to come was written by a wrong clock, at some time before it was put right.
static void rank(ArchiveEntry *entry, int64_t now)
{
    const char *name = path_file_name(entry->path);
    char stamp[DATE_TEXT_SIZE];
    char latest[NAME_SIZE];
    clock_stamp_date(now, ZONE_UTC, stamp);
    text_format(latest, sizeof latest, "battle-%s-999" RECORDING_EXTENSION, stamp);
    bool is_future = entry->info.title.time > now || (is_own(name) && strcmp(name, latest) > 0);
    uint32_t number = entry->info.title.number;
    entry->rank = number == 0 && is_future ? -1 : (int64_t)number;
}

static int compare_newest_first(const void *first, const void *second)
{
    const ArchiveEntry *a = first;
    const ArchiveEntry *b = second;
    if (a->rank != b->rank) {
        return a->rank < b->rank ? 1 : -1;
    }
    if (a->info.title.time != b->info.title.time) {
        return a->info.title.time < b->info.title.time ? 1 : -1;
    }
    return strcmp(path_file_name(b->path), path_file_name(a->path));
}

static void sort_newest_first(Archive *archive)
{
    int64_t now = clock_date();
    for (size_t i = 0; i < archive->count; i++) {
        rank(&archive->entries[i], now);
    }
    if (archive->count > 1) {
        qsort(archive->entries, archive->count, sizeof(ArchiveEntry), compare_newest_first);
    }
}

static uint32_t length_of(const RecordingInfo *info)
{
    return info->last_tick - info->first_tick;
}

// A victory is never replaced, and nor is an attempt by one that was soon given up, or by one that
// went on from its checkpoint.
static bool is_replaced_by(const RecordingInfo *attempt, const RecordingInfo *next)
{
    double pause =
        (double)next->title.time - (double)attempt->title.time - length_of(attempt) * TICK_SECONDS;
    return attempt->title.solo && next->title.solo && attempt->complete && !attempt->victory &&
           text_equal(attempt->title.scenario, next->title.scenario) &&
           text_equal(attempt->title.title, next->title.title) &&
           next->first_tick <= attempt->first_tick && fabs(pause) <= LONGEST_PAUSE_SECONDS &&
           length_of(next) >= length_of(attempt) / 2;
}

static size_t choose_for_deletion(const Archive *archive)
{
    for (size_t i = 1; i < archive->count; i++) {
        if (is_replaced_by(&archive->entries[i].info, &archive->entries[i - 1].info)) {
            return i;
        }
    }
    return archive->count - 1;
}

// The largest is not counted, or one great battle would push out all the rest, and then go itself
// as soon as another was flown.
static bool is_over_limits(const Archive *archive)
{
    uint64_t bytes = 0;
    uint64_t largest = 0;
    for (size_t i = 0; i < archive->count; i++) {
        uint64_t size = file_size(archive->entries[i].path);
        bytes += size;
        largest = size > largest ? size : largest;
    }
    return archive->count > ARCHIVE_MOST_FILES || bytes - largest > ARCHIVE_MOST_BYTES;
}

// Files that the player put there under other names are neither counted nor deleted.
void archive_admit(const char *path)
{
    RecordingInfo info = recording_survey(path);
    if (length_of(&info) < ARCHIVE_FEWEST_TICKS) {
        system_remove(path);
        return;
    }
    Archive own = {0};
    list_folder(&own, false, SELECT_OWN);
    sort_newest_first(&own);
    while (own.count > 1 && is_over_limits(&own)) {
        size_t chosen = choose_for_deletion(&own);
        system_remove(own.entries[chosen].path);
        memmove(&own.entries[chosen], &own.entries[chosen + 1],
                (--own.count - chosen) * sizeof(ArchiveEntry));
    }
    archive_free(&own);
}

static uint32_t next_title_number(void)
{
    Archive own = {0};
    list_folder(&own, false, SELECT_OWN);
    list_folder(&own, true, SELECT_OWN);
    uint32_t highest = 0;
    for (size_t i = 0; i < own.count; i++) {
        highest = u32_max(highest, own.entries[i].info.title.number);
    }
    archive_free(&own);
    return u32_min(highest, UINT32_MAX - 1) + 1;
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

// The number goes on from that of any file of the same second, even one that is kept.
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

bool archive_name_next(char path[PATH_SIZE], uint32_t *number, Error *error)
{
    char folder[PATH_SIZE];
    FolderListing listing;
    if (!find_folder(false, folder, error) || !folder_create(folder, error) ||
        !folder_list(folder, &listing, error)) {
        return false;
    }
    name_next(folder, &listing, path);
    *number = next_title_number();
    folder_listing_free(&listing);
    return true;
}

Archive archive_list(void)
{
    Archive archive = {0};
    list_folder(&archive, false, SELECT_PLAYABLE);
    list_folder(&archive, true, SELECT_PLAYABLE);
    sort_newest_first(&archive);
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
    path_join(path, folder, path_file_name(entry->path));
    if (file_exists(path)) {
        return kept == entry->kept || FAIL(error, "there is already a %s", path);
    }
    if (!file_move(entry->path, path, error)) {
        return false;
    }
    text_copy(entry->path, sizeof entry->path, path);
    entry->kept = kept;
    return true;
}
