// What a name in a mod folder says of the file or folder that has it. Nothing here reads the disk.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// The length of the name without the .json, .jsonc or .json.txt at its end, which may be in any
// case. With none of those it is the whole length.
size_t file_name_stem_length(const char *name);

// It has one of those endings, and is not litter.
bool file_name_is_data(const char *name);

// It is hidden, or is a lock, a backup or an index that an editor or a system has left.
bool file_name_is_litter(const char *name);

// A text for people, a picture, or something that the lab writes: never meant to be loaded.
bool file_name_is_document(const char *name);

// Such as "old", "my_mod - Copy (2)" or "backup 2024", but not "old_empire".
bool file_name_is_backup_folder(const char *name);

bool file_name_is_archive(const char *name);

// Whether it ends so, in any case, and has something before that.
bool file_name_ends_in(const char *name, const char *ending);
