// Whole files and folders. Each error names the path and the system's reason.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "core/bytes.h"
#include "core/error.h"

enum {
    PATH_SIZE = 4096
};

// The names in a folder, in byte order, without "." and "..".
typedef struct FolderListing {
    char **names;
    size_t count;
} FolderListing;

bool file_exists(const char *path);
bool folder_exists(const char *path);

// 0 if there is no such file.
uint64_t file_size(const char *path);

// A number that changes when the file is written or replaced; 0 if there is no such file.
uint64_t file_stamp(const char *path);

// Replaces `contents` with the file, followed by a zero that `size` does not count. Refuses a file
// of more than `size_limit` bytes without reading the rest.
bool file_read(const char *path, size_t size_limit, Bytes *contents, Error *error);

// Writes beside `path` and renames, so that a crash or a full disk leaves the old file whole.
// A link is followed. A device or a pipe is written through, since renaming would replace it.
bool file_write(const char *path, const void *data, size_t size, Error *error);

// Makes the folder and any missing parents.
bool folder_create(const char *path, Error *error);

bool folder_list(const char *path, FolderListing *listing, Error *error);
void folder_listing_free(FolderListing *listing);
