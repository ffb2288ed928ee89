#include "core/file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/clock.h"
#include "core/hash.h"
#include "core/memory.h"
#include "core/text.h"

#define LOCK_WAIT_SECONDS 1.0
#define LOCK_RETRY_SECONDS 0.002

enum {
    READ_BLOCK_SIZE = 16384,
    MOST_LINKS = 40 // in a chain
};

const char *const USER_FOLDER_VARIABLES[USER_FOLDER_COUNT] = {[USER_CONFIG] = "XDG_CONFIG_HOME",
                                                              [USER_DATA] = "XDG_DATA_HOME",
                                                              [USER_STATE] = "XDG_STATE_HOME"};

static bool fail_with_errno(Error *error, const char *action, const char *path)
{
    return FAIL(error, "cannot %s %s: %s", action, path, strerror(errno));
}

bool path_join(char path[PATH_SIZE], const char *folder, const char *name)
{
    bool ends_in_slash = folder[0] != '\0' && path_file_name(folder)[0] == '\0';
    return text_format(path, PATH_SIZE, "%s%s%s", folder, ends_in_slash ? "" : "/", name);
}

const char *path_file_name(const char *path)
{
    for (const char *next; (next = strpbrk(path, SYSTEM_SEPARATORS));) {
        path = next + 1;
    }
    return path;
}

bool folder_of_user(UserFolder folder, char path[PATH_SIZE])
{
    const char *base = getenv(USER_FOLDER_VARIABLES[folder]);
    return base && system_is_absolute(base) ? path_join(path, base, "cobaltwake")
                                            : system_user_folder(folder, path);
}

void path_follow_links(const char *path, char target[PATH_SIZE])
{
    text_copy(target, PATH_SIZE, path);
    char link[PATH_SIZE];
    for (int i = 0; i < MOST_LINKS && system_read_link(target, link); i++) {
        size_t kept = system_is_absolute(link) ? 0 : (size_t)(path_file_name(target) - target);
        text_copy(target + kept, PATH_SIZE - kept, link);
    }
}

bool file_exists(const char *path)
{
    FileKind kind = system_status(path).kind;
    return kind != FILE_KIND_NONE && kind != FILE_KIND_FOLDER;
}

bool folder_exists(const char *path)
{
    return system_status(path).kind == FILE_KIND_FOLDER;
}

bool file_is_special(const char *path)
{
    FileKind kind = system_status(path).kind;
    return kind != FILE_KIND_NONE && kind != FILE_KIND_PLAIN;
}

// Leaves the folder of the place that the path leads to, and gives the name within it.
static void split_target(char path[PATH_SIZE], char name[PATH_SIZE])
{
    char target[PATH_SIZE];
    path_follow_links(path, target);
    text_copy(name, PATH_SIZE, path_file_name(target));
    int length = (int)(path_file_name(target) - target);
    text_format(path, PATH_SIZE, "%.*s", length > 1 ? length - 1 : 1, length > 0 ? target : ".");
}

// Where neither exists it compares their names, and goes on to their folders.
bool file_is_same(const char *path, const char *other)
{
    char paths[2][PATH_SIZE];
    text_copy(paths[0], PATH_SIZE, path);
    text_copy(paths[1], PATH_SIZE, other);
    for (int depth = 0; depth < MOST_LINKS; depth++) {
        FileStatus first = system_status(paths[0]);
        FileStatus second = system_status(paths[1]);
        if (first.kind != FILE_KIND_NONE || second.kind != FILE_KIND_NONE) {
            return first.kind == second.kind && first.disk == second.disk &&
                   first.node == second.node;
        }
        char names[2][PATH_SIZE];
        split_target(paths[0], names[0]);
        split_target(paths[1], names[1]);
        if (!system_names_match(names[0], names[1])) {
            return false;
        }
    }
    return false;
}

uint64_t file_free_space(const char *path)
{
    return system_free_space(path);
}

uint64_t file_size(const char *path)
{
    return system_status(path).size;
}

uint64_t file_stamp(const char *path)
{
    FileStatus status = system_status(path);
    const uint64_t facts[] = {status.node, status.size, status.changed};
    return status.kind == FILE_KIND_NONE ? 0 : hash_bytes(0, facts, sizeof facts) | 1U;
}

bool file_read(const char *path, size_t size_limit, Bytes *contents, Error *error)
{
    FILE *file = system_open(path, "rb");
    if (!file) {
        return fail_with_errno(error, "read", path);
    }
    contents->size = 0;
    size_t got = READ_BLOCK_SIZE;
    while (got == READ_BLOCK_SIZE && contents->size <= size_limit) {
        got = fread(bytes_extend(contents, READ_BLOCK_SIZE), 1, READ_BLOCK_SIZE, file);
        contents->size -= READ_BLOCK_SIZE - got;
    }
    bool read = !ferror(file) || fail_with_errno(error, "read", path);
    fclose(file);
    if (contents->size > size_limit) {
        return FAIL(error, "%s is larger than the limit of %zu bytes", path, size_limit);
    }
    contents->data[contents->size] = 0;
    return read;
}

static bool is_standard_stream(const char *path)
{
    FILE *stream = system_open_standard_stream(path);
    if (stream) {
        fclose(stream);
    }
    return stream != NULL;
}

// Whether a new file can take the place of what is at `path`. `target` is then that place.
static bool is_replaceable(const char *path, char target[PATH_SIZE])
{
    path_follow_links(path, target);
    return !file_is_special(path) && !is_standard_stream(path) && file_is_same(path, target);
}

// A standard stream is shared, since two openings of one file would write over each other.
static FILE *open_in_place(const char *path)
{
    FILE *stream = system_open_standard_stream(path);
    return stream ? stream : system_open(path, "wb");
}

// Opens a file that will stand in for `earlier`, with the permissions of that one if it exists.
static FILE *open_replacement(const char *path, const char *earlier)
{
    FILE *file = system_open(path, "wb");
    if (file) {
        system_copy_permissions(earlier, file);
    }
    return file;
}

// Accepts NULL. Leaves the reason for a failure in errno.
static bool write_and_close(FILE *file, const void *data, size_t size, bool to_disk)
{
    if (!file) {
        return false;
    }
    bool written = (size == 0 || fwrite(data, 1, size, file) == size) && fflush(file) == 0 &&
                   (!to_disk || system_sync(file));
    int reason = errno;
    bool closed = fclose(file) == 0;
    if (!written) {
        errno = reason;
    }
    return written && closed;
}

bool file_write(const char *path, const void *data, size_t size, Error *error)
{
    char target[PATH_SIZE];
    if (!is_replaceable(path, target)) {
        return write_and_close(open_in_place(path), data, size, false) ||
               fail_with_errno(error, "write", path);
    }
    char draft[PATH_SIZE];
    if (!text_format(draft, sizeof draft, "%s.%u.tmp", target, system_process_id())) {
        return FAIL(error, "cannot write a path longer than %d bytes", PATH_SIZE);
    }
    if (write_and_close(open_replacement(draft, target), data, size, true) &&
        system_rename(draft, target)) {
        return true;
    }
    fail_with_errno(error, "write", path);
    system_remove(draft);
    return false;
}

static bool is_writable(const char *path)
{
    FILE *file = system_open(path, "ab");
    return file && fclose(file) == 0;
}

FILE *file_create(const char *path, char moved[PATH_SIZE], Error *error)
{
    char target[PATH_SIZE];
    moved[0] = '\0';
    bool replaces = is_replaceable(path, target) && file_size(target) > 0 && is_writable(target) &&
                    file_move_aside(target, "earlier", moved);
    FILE *file = replaces ? open_replacement(target, moved) : open_in_place(path);
    if (!file) {
        fail_with_errno(error, "write", path);
    }
    if (!file && replaces) {
        system_rename(moved, target);
    }
    return file;
}

static bool is_taken(const char *path)
{
    char link[PATH_SIZE];
    return system_status(path).kind != FILE_KIND_NONE || system_read_link(path, link);
}

bool file_move_aside(const char *path, const char *suffix, char moved[PATH_SIZE])
{
    bool fits = text_format(moved, PATH_SIZE, "%s.%s", path, suffix);
    for (int number = 2; fits && is_taken(moved); number++) {
        fits = text_format(moved, PATH_SIZE, "%s.%s-%d", path, suffix, number);
    }
    if (!fits || !system_rename(path, moved)) {
        moved[0] = '\0';
    }
    return moved[0] != '\0';
}

bool file_move(const char *from, const char *to, Error *error)
{
    return system_rename(from, to) || fail_with_errno(error, "move", from);
}

bool file_lock(FileLock *lock, const char *path, Error *error)
{
    double deadline = clock_now() + LOCK_WAIT_SECONDS;
    LockResult result;
    while ((result = system_try_lock(lock, path)) == LOCK_BUSY) {
        if (clock_now() > deadline) {
            return FAIL(error, "another copy of the game is holding %s", path);
        }
        clock_sleep(LOCK_RETRY_SECONDS);
    }
    return result == LOCK_TAKEN || fail_with_errno(error, "write", path);
}

void file_unlock(FileLock *lock)
{
    system_unlock(lock);
}

static bool belongs_to_user(const char *path)
{
    for (UserFolder kind = 0; kind < USER_FOLDER_COUNT; kind++) {
        char folder[PATH_SIZE];
        if (folder_of_user(kind, folder) && strncmp(path, folder, strlen(folder)) == 0) {
            return true;
        }
    }
    return false;
}

// It begins below the deepest folder that is there, since the start of a path on Windows, such as
// //server, need not be a folder.
bool folder_create_for(const char *path, Error *error)
{
    char partial[PATH_SIZE] = "";
    if (!text_copy(partial, sizeof partial, path)) {
        return FAIL(error, "cannot create a path longer than %d bytes", PATH_SIZE);
    }
    size_t end = 0;
    while ((end = (size_t)(path_file_name(partial) - partial)) > 1) {
        partial[end - 1] = '\0';
        if (folder_exists(partial)) {
            break;
        }
    }
    bool is_private = belongs_to_user(path);
    for (const char *slash = strpbrk(path + end, SYSTEM_SEPARATORS); slash;
         slash = strpbrk(slash + 1, SYSTEM_SEPARATORS)) {
        text_format(partial, sizeof partial, "%.*s", (int)(slash - path), path);
        if (!system_make_folder(partial, is_private)) {
            fail_with_errno(error, "create", partial);
            if (!folder_exists(partial)) {
                return false;
            }
        }
    }
    return true;
}

bool folder_create(const char *path, Error *error)
{
    char inside[2 * PATH_SIZE];
    text_format(inside, sizeof inside, "%s/", path);
    return folder_create_for(inside, error);
}

bool folder_make_private(const char *path, Error *error)
{
    return system_make_private(path) || fail_with_errno(error, "shut others out of", path);
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static void add_name(void *context, const char *name)
{
    FolderListing *listing = context;
    if (!text_equal(name, ".") && !text_equal(name, "..")) {
        *MEMORY_APPEND(MEMORY_BYTES, listing->names, listing->count) =
            memory_duplicate_text(MEMORY_BYTES, name);
    }
}

bool folder_list(const char *path, FolderListing *listing, Error *error)
{
    *listing = (FolderListing){0};
    if (!system_list_folder(path, add_name, listing)) {
        return fail_with_errno(error, "list", path);
    }
    if (listing->count > 1) {
        qsort(listing->names, listing->count, sizeof(char *), compare_names);
    }
    return true;
}

void folder_listing_free(FolderListing *listing)
{
    for (size_t i = 0; i < listing->count; i++) {
        memory_free(listing->names[i]);
    }
    memory_free(listing->names);
    *listing = (FolderListing){0};
}
