#include "core/file.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/hash.h"
#include "core/memory.h"
#include "core/text.h"

enum {
    READ_BLOCK_SIZE = 16384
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

// Leaves the reason for a failure in errno.
static bool write_in_place(const char *path, const void *data, size_t size, bool to_disk)
{
    FILE *file = fopen(path, "wb");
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
    struct stat status;
    char target[PATH_SIZE];
    if (lstat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || !realpath(path, target)) {
            return write_in_place(path, data, size, false) || fail_with_errno(error, "write", path);
        }
        path = target;
    }
    char draft[PATH_SIZE];
    if (!text_format(draft, sizeof draft, "%s.%ld.tmp", path, (long)getpid())) {
        return FAIL(error, "cannot write a path longer than %d bytes", PATH_SIZE);
    }
    if (write_in_place(draft, data, size, true) && rename(draft, path) == 0) {
        return true;
    }
    fail_with_errno(error, "write", path);
    remove(draft);
    return false;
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
    size_t capacity = 0;
    for (struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        if (!text_equal(entry->d_name, ".") && !text_equal(entry->d_name, "..")) {
            listing->names = memory_grow(MEMORY_BYTES, listing->names, &capacity,
                                         listing->count + 1, sizeof(char *));
            listing->names[listing->count++] = memory_duplicate_text(MEMORY_BYTES, entry->d_name);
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
