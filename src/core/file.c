#include "core/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "core/clock.h"
#include "core/hash.h"
#include "core/memory.h"
#include "core/text.h"

#define LOCK_WAIT_SECONDS 1.0
#define LOCK_RETRY_SECONDS 0.002

enum {
    READ_BLOCK_SIZE = 16384,
    MOST_LINKS = 40, // in a chain
    PERMISSION_BITS = 0777
};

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
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

void path_follow_links(const char *path, char target[PATH_SIZE])
{
    text_copy(target, PATH_SIZE, path);
    for (int i = 0; i < MOST_LINKS; i++) {
        char link[PATH_SIZE] = "";
        if (readlink(target, link, sizeof link - 1) <= 0) {
            return;
        }
        size_t kept = link[0] == '/' ? 0 : (size_t)(path_file_name(target) - target);
        text_copy(target + kept, PATH_SIZE - kept, link);
    }
}

bool file_exists(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && !S_ISDIR(status.st_mode);
}

bool folder_exists(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool file_is_special(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && !S_ISREG(status.st_mode);
}

static bool is_same_node(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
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
        struct stat statuses[2];
        bool first_exists = stat(paths[0], &statuses[0]) == 0;
        bool second_exists = stat(paths[1], &statuses[1]) == 0;
        if (first_exists || second_exists) {
            return first_exists && second_exists && is_same_node(&statuses[0], &statuses[1]);
        }
        char names[2][PATH_SIZE];
        split_target(paths[0], names[0]);
        split_target(paths[1], names[1]);
        if (!text_equal(names[0], names[1])) {
            return false;
        }
    }
    return false;
}

uint64_t file_free_space(const char *path)
{
    struct statvfs disk;
    bool known = statvfs(path, &disk) == 0 && disk.f_blocks > 0;
    return known ? (uint64_t)disk.f_bavail * disk.f_frsize : UINT64_MAX;
}

uint64_t file_size(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? (uint64_t)status.st_size : 0;
}

uint64_t file_stamp(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        return 0;
    }
    int64_t facts[] = {(int64_t)status.st_ino, status.st_size, status.st_ctim.tv_sec,
                       status.st_ctim.tv_nsec};
    return hash_bytes(0, facts, sizeof facts) | 1U;
}

bool file_read(const char *path, size_t size_limit, Bytes *contents, Error *error)
{
    FILE *file = fopen(path, "rb");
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

// The descriptor of standard output or standard error, if `path` leads there; otherwise -1.
static int standard_stream_at(const char *path)
{
    struct stat file;
    struct stat stream;
    for (int descriptor = STDOUT_FILENO; descriptor <= STDERR_FILENO; descriptor++) {
        if (stat(path, &file) == 0 && fstat(descriptor, &stream) == 0 &&
            is_same_node(&file, &stream)) {
            return descriptor;
        }
    }
    return -1;
}

// Whether a new file can take the place of what is at `path`. `target` is then that place.
static bool is_replaceable(const char *path, char target[PATH_SIZE])
{
    path_follow_links(path, target);
    return !file_is_special(path) && standard_stream_at(path) < 0 && file_is_same(path, target);
}

// A standard stream is shared, since two openings of one file would write over each other.
static FILE *open_in_place(const char *path)
{
    int stream = standard_stream_at(path);
    return stream >= 0 ? fdopen(dup(stream), "wb") : fopen(path, "wb");
}

// Opens a file that will stand in for `earlier`, with the permissions of that one if it exists.
static FILE *open_replacement(const char *path, const char *earlier)
{
    struct stat status;
    FILE *file = fopen(path, "wb");
    if (file && stat(earlier, &status) == 0) {
        fchmod(fileno(file), status.st_mode & PERMISSION_BITS);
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
                   (!to_disk || fsync(fileno(file)) == 0);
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
    if (!text_format(draft, sizeof draft, "%s.%ld.tmp", target, (long)getpid())) {
        return FAIL(error, "cannot write a path longer than %d bytes", PATH_SIZE);
    }
    if (write_and_close(open_replacement(draft, target), data, size, true) &&
        rename(draft, target) == 0) {
        return true;
    }
    fail_with_errno(error, "write", path);
    remove(draft);
    return false;
}

static bool is_writable(const char *path)
{
    FILE *file = fopen(path, "ab");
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
        rename(moved, target);
    }
    return file;
}

bool file_move_aside(const char *path, const char *suffix, char moved[PATH_SIZE])
{
    struct stat status;
    bool fits = text_format(moved, PATH_SIZE, "%s.%s", path, suffix);
    for (int number = 2; fits && lstat(moved, &status) == 0; number++) {
        fits = text_format(moved, PATH_SIZE, "%s.%s-%d", path, suffix, number);
    }
    if (!fits || rename(path, moved) != 0) {
        moved[0] = '\0';
    }
    return moved[0] != '\0';
}

bool file_move(const char *from, const char *to, Error *error)
{
    return rename(from, to) == 0 || fail_with_errno(error, "move", from);
}

bool file_lock(FileLock *lock, const char *path, Error *error)
{
    lock->descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (lock->descriptor < 0) {
        return fail_with_errno(error, "write", path);
    }
    // Any other failure means a file system that has no locks, where saving must still work.
    double deadline = clock_now() + LOCK_WAIT_SECONDS;
    while (flock(lock->descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        if (clock_now() > deadline) {
            file_unlock(lock);
            return FAIL(error, "another copy of the game is holding %s", path);
        }
        clock_sleep(LOCK_RETRY_SECONDS);
    }
    return true;
}

void file_unlock(FileLock *lock)
{
    close(lock->descriptor);
    lock->descriptor = -1;
}

bool folder_create_for(const char *path, Error *error)
{
    char partial[PATH_SIZE] = "";
    if (!text_copy(partial, sizeof partial, path)) {
        return FAIL(error, "cannot create a path longer than %d bytes", PATH_SIZE);
    }
    for (char *slash = strchr(partial + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(partial, 0777) != 0 && !folder_exists(partial)) {
            return fail_with_errno(error, "create", partial);
        }
        *slash = '/';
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
    return chmod(path, S_IRWXU) == 0 || fail_with_errno(error, "shut others out of", path);
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

bool folder_list(const char *path, FolderListing *listing, Error *error)
{
    *listing = (FolderListing){0};
    DIR *folder = opendir(path);
    if (!folder) {
        return fail_with_errno(error, "list", path);
    }
    for (struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        if (!text_equal(entry->d_name, ".") && !text_equal(entry->d_name, "..")) {
            *MEMORY_APPEND(MEMORY_BYTES, listing->names, listing->count) =
                memory_duplicate_text(MEMORY_BYTES, entry->d_name);
        }
    }
    closedir(folder);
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
