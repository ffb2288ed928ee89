// Whole files and folders. Each error names the path and the system's reason.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include "core/bytes.h"
#include "core/error.h"
#include "core/system/system.h"

// The names in a folder, in byte order, without "." and "..".
typedef struct FolderListing {
    char **names;
    size_t count;
} FolderListing;

extern const char *const USER_FOLDER_VARIABLES[USER_FOLDER_COUNT];

// Puts one slash between the two. False if the path had to be cut.
bool path_join(char path[PATH_SIZE], const char *folder, const char *name);

// What follows the last slash, or all of a path that has none. On Windows a backslash counts too.
const char *path_file_name(const char *path);

static inline bool path_has_folder(const char *path)
{
    return path_file_name(path) != path;
}

// The game's own folder of that kind: under its XDG variable if that is set, on any system, and
// otherwise where the system keeps such things.
bool folder_of_user(UserFolder folder, char path[PATH_SIZE]);

// The place that `path` leads to once every symbolic link at its end is followed. Nothing need be
// there.
void path_follow_links(const char *path, char target[PATH_SIZE]);

bool file_exists(const char *path);
bool folder_exists(const char *path);

// Whether something is there that is no plain file: a folder, a device or a pipe.
bool file_is_special(const char *path);

// Whether two paths lead to one file, by any spelling, symbolic link or hard link. If there is no
// file yet, whether writing to them would make the same one.
bool file_is_same(const char *path, const char *other);

// 0 if there is no such file.
uint64_t file_size(const char *path);

// The bytes that are free on the disk that holds the file or folder; UINT64_MAX if it does not say.
uint64_t file_free_space(const char *path);

// A number that changes when the file is written or replaced; 0 if there is no such file.
uint64_t file_stamp(const char *path);

// Replaces `contents` with the file, followed by a zero that `size` does not count. Refuses a file
// of more than `size_limit` bytes without reading the rest.
bool file_read(const char *path, size_t size_limit, Bytes *contents, Error *error);

// Writes beside `path` and renames, so that a crash or a full disk leaves the old file whole.
// A link is followed. A device or a pipe is written through, since renaming would replace it.
bool file_write(const char *path, const void *data, size_t size, Error *error);

// Opens an empty file for writing. A plain file that is there already is first renamed, and `moved`
// says to what; it is empty if there was none, or if its folder allows no renaming.
FILE *file_create(const char *path, char moved[PATH_SIZE], Error *error);

// Renames a file to PATH.SUFFIX, or to PATH.SUFFIX-2 and so on if that is taken.
bool file_move_aside(const char *path, const char *suffix, char moved[PATH_SIZE]);

// Replaces any file at `to`.
bool file_move(const char *from, const char *to, Error *error);

// Makes the empty file `path` if need be, and locks it. Fails after waiting a second for another
// holder.
bool file_lock(FileLock *lock, const char *path, Error *error);
void file_unlock(FileLock *lock);

// Makes the folder and any missing parents. If it lies in one of the user's folders, those that it
// makes are closed to other users.
bool folder_create(const char *path, Error *error);

// The same for the folder that a file at `path` would lie in.
bool folder_create_for(const char *path, Error *error);

// Shuts other users out of the folder.
bool folder_make_private(const char *path, Error *error);

bool folder_list(const char *path, FolderListing *listing, Error *error);
void folder_listing_free(FolderListing *listing);
