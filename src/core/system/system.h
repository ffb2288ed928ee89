// What the game takes from the operating system, apart from threads, clocks and sockets. There is
// one implementation for POSIX and one for Windows. All text is UTF-8, and a call that fails leaves
// the reason in errno.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

enum {
    PATH_SIZE = 4096
};

typedef enum UserFolder {
    USER_CONFIG, // settings
    USER_DATA,   // mods, progress, recordings and screenshots
    USER_STATE,  // reports and other things that can be lost without harm
    USER_FOLDER_COUNT
} UserFolder;

typedef enum FileKind {
    FILE_KIND_NONE,
    FILE_KIND_PLAIN,
    FILE_KIND_FOLDER,
    FILE_KIND_DEVICE // or a pipe
} FileKind;

typedef struct FileStatus {
    uint64_t disk; // with `node`, it tells one file from every other
    uint64_t node;
    uint64_t size;
    uint64_t changed; // the time of the last change, in the system's own units
    FileKind kind;
} FileStatus;

// Held by one process at a time, and let go by the system if that process dies.
typedef struct FileLock {
    intptr_t handle;
} FileLock;

typedef enum LockResult {
    LOCK_TAKEN,
    LOCK_BUSY,
    LOCK_FAILED
} LockResult;

// The characters that end a folder's name in a path. The game itself always writes the first.
extern const char SYSTEM_SEPARATORS[];

// From the folder of an installed program to that of its data.
extern const char SYSTEM_SHARE_FOLDER[];

// Each `main` calls this first. The standard streams then carry UTF-8 bytes as they are.
void system_start(void);

// From now on Ctrl+C, or a request from the system to end, only asks the program to stop.
void system_catch_stop_requests(void);
bool system_stop_was_asked(void);

bool system_is_terminal(FILE *stream);
uint32_t system_process_id(void);
uint32_t system_core_count(void);

// Seconds for which the calling thread has run, as near as the system can tell.
double system_thread_time(void);

bool system_program_path(char path[PATH_SIZE]);

// The game's own folder of that kind, where the system has a place for one.
bool system_user_folder(UserFolder folder, char path[PATH_SIZE]);

// Where the system may have a font for Chinese, Japanese or Korean. False once `index` is too high.
bool system_cjk_font(uint32_t index, char path[PATH_SIZE]);

// Decodes "UTF-16LE", "UTF-32BE" and the like. `text` has room for twice `size`, and gets `length`
// bytes. If the bytes are damaged it fails, and gives all that came before the damage.
bool system_decode(const char *encoding, const uint8_t *bytes, size_t size, char *text,
                   size_t *length);

bool system_is_absolute(const char *path);

// Whether two names in one folder would be the same file's.
bool system_names_match(const char *name, const char *other);

// Links are followed.
FileStatus system_status(const char *path);

// False if `path` is no symbolic link.
bool system_read_link(const char *path, char link[PATH_SIZE]);

// UINT64_MAX if the disk does not say.
uint64_t system_free_space(const char *path);

// As fopen, with "rb", "wb" or "ab". The file can be renamed or deleted while it is open.
FILE *system_open(const char *path, const char *mode);

// As fseek and ftell, whose offsets have only 32 bits on Windows.
bool system_seek(FILE *file, int64_t offset, int origin);
int64_t system_tell(FILE *file);

// A second handle on standard output or standard error, if `path` leads there; otherwise NULL.
FILE *system_open_standard_stream(const char *path);

void system_copy_permissions(const char *from, FILE *to);

// Returns once what has been flushed is on the disk.
bool system_sync(FILE *file);

// Replaces any file at `to` in one step, and returns once that is on the disk.
bool system_rename(const char *from, const char *to);

// Deletes a file or an empty folder.
bool system_remove(const char *path);

// Makes the empty file `path` if need be. It does not wait.
LockResult system_try_lock(FileLock *lock, const char *path);
void system_unlock(FileLock *lock);

// A private folder is closed to other users.
bool system_make_folder(const char *path, bool is_private);
bool system_make_private(const char *path);

bool system_list_folder(const char *path, void (*visit)(void *context, const char *name),
                        void *context);
