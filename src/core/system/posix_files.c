// The part of system.h that is about files, on POSIX.
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "core/system/system.h"
#include "core/text.h"

enum {
    PERMISSION_BITS = 0777,
    NANOSECONDS = 1000000000
};

const char SYSTEM_SEPARATORS[] = "/";

bool system_is_absolute(const char *path)
{
    return path[0] == '/';
}

bool system_names_match(const char *name, const char *other)
{
    return text_equal(name, other);
}

FileStatus system_status(const char *path)
{
    struct stat found;
    if (stat(path, &found) != 0) {
        return (FileStatus){0};
    }
    FileKind other = S_ISDIR(found.st_mode) ? FILE_KIND_FOLDER : FILE_KIND_DEVICE;
    return (FileStatus){
        .disk = found.st_dev,
        .node = found.st_ino,
        .size = (uint64_t)found.st_size,
        .changed = (uint64_t)found.st_ctim.tv_sec * NANOSECONDS + (uint64_t)found.st_ctim.tv_nsec,
        .kind = S_ISREG(found.st_mode) ? FILE_KIND_PLAIN : other,
    };
}

bool system_read_link(const char *path, char link[PATH_SIZE])
{
    ssize_t length = readlink(path, link, PATH_SIZE - 1);
    link[length > 0 ? length : 0] = '\0';
    return length > 0;
}

uint64_t system_free_space(const char *path)
{
    struct statvfs disk;
    bool known = statvfs(path, &disk) == 0 && disk.f_blocks > 0;
    return known ? (uint64_t)disk.f_bavail * disk.f_frsize : UINT64_MAX;
}

FILE *system_open(const char *path, const char *mode)
{
    return fopen(path, mode);
}

bool system_seek(FILE *file, int64_t offset, int origin)
{
    return fseeko(file, offset, origin) == 0;
}

int64_t system_tell(FILE *file)
{
    return ftello(file);
}

FILE *system_open_standard_stream(const char *path)
{
    struct stat file;
    struct stat stream;
    for (int descriptor = STDOUT_FILENO; descriptor <= STDERR_FILENO; descriptor++) {
        if (stat(path, &file) == 0 && fstat(descriptor, &stream) == 0 &&
            file.st_dev == stream.st_dev && file.st_ino == stream.st_ino) {
            return fdopen(dup(descriptor), "wb");
        }
    }
    return NULL;
}

void system_copy_permissions(const char *from, FILE *to)
{
    struct stat status;
    if (stat(from, &status) == 0) {
        fchmod(fileno(to), status.st_mode & PERMISSION_BITS);
    }
}

bool system_sync(FILE *file)
{
    return fsync(fileno(file)) == 0;
}

// A new name is part of its folder, and a power cut can lose it until that is synced too. Some file
// systems cannot sync a folder, and the file is in place all the same.
bool system_rename(const char *from, const char *to)
{
    if (rename(from, to) != 0) {
        return false;
    }
    char path[PATH_SIZE];
    text_copy(path, sizeof path, to);
    int folder = open(dirname(path), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    return true;
}

bool system_remove(const char *path)
{
    return remove(path) == 0;
}

LockResult system_try_lock(FileLock *lock, const char *path)
{
    int descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (descriptor < 0) {
        return LOCK_FAILED;
    }
    // Any other failure means a file system that has no locks, where saving must still work.
    if (flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        close(descriptor);
        return LOCK_BUSY;
    }
    lock->handle = descriptor;
    return LOCK_TAKEN;
}

void system_unlock(FileLock *lock)
{
    close((int)lock->handle);
}

bool system_make_folder(const char *path, bool is_private)
{
    return mkdir(path, is_private ? S_IRWXU : PERMISSION_BITS) == 0;
}

bool system_make_private(const char *path)
{
    return chmod(path, S_IRWXU) == 0;
}

bool system_list_folder(const char *path, void (*visit)(void *context, const char *name),
                        void *context)
{
    DIR *folder = opendir(path);
    if (!folder) {
        return false;
    }
    for (struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        visit(context, entry->d_name);
    }
    closedir(folder);
    return true;
}
