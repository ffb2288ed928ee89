// The part of system.h that is about files, on Windows.
//
// Windows refuses to replace or delete a file that someone has open without FILE_SHARE_DELETE, as
// virus scanners, indexers and the C library's fopen all do. So the game opens its own files with
// every kind of sharing, and waits a moment for other programs to close theirs.
#include <errno.h>
#include <fcntl.h>
#include <io.h>

#include "core/assert.h"
#include "core/system/windows_text.h"
#include "core/text.h"

#define SHARE_ALL (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE)

enum {
    MOST_ATTEMPTS = 50,
    RETRY_MILLISECONDS = 20
};

const char SYSTEM_SEPARATORS[] = "/\\";

// Windows's own calls set no errno.
static bool fail_with(DWORD code)
{
    static const struct {
        DWORD code;
        int reason;
    } reasons[] = {
        {ERROR_FILE_NOT_FOUND, ENOENT},   {ERROR_PATH_NOT_FOUND, ENOENT},
        {ERROR_INVALID_DRIVE, ENOENT},    {ERROR_BAD_NETPATH, ENOENT},
        {ERROR_DIRECTORY, ENOTDIR},       {ERROR_ACCESS_DENIED, EACCES},
        {ERROR_WRITE_PROTECT, EROFS},     {ERROR_SHARING_VIOLATION, EBUSY},
        {ERROR_LOCK_VIOLATION, EBUSY},    {ERROR_ALREADY_EXISTS, EEXIST},
        {ERROR_DISK_FULL, ENOSPC},        {ERROR_HANDLE_DISK_FULL, ENOSPC},
        {ERROR_INVALID_NAME, EINVAL},     {ERROR_FILENAME_EXCED_RANGE, ENAMETOOLONG},
        {ERROR_DIR_NOT_EMPTY, ENOTEMPTY}, {ERROR_NOT_SAME_DEVICE, EXDEV},
    };
    errno = EIO;
    for (size_t i = 0; i < COUNT_OF(reasons); i++) {
        errno = reasons[i].code == code ? reasons[i].reason : errno;
    }
    return false;
}

// Waits, and says so, if the last call may have failed only because another program had the file.
static bool should_retry(int attempt)
{
    DWORD code = GetLastError();
    if (attempt == MOST_ATTEMPTS ||
        (code != ERROR_SHARING_VIOLATION && code != ERROR_ACCESS_DENIED)) {
        return fail_with(code);
    }
    Sleep(RETRY_MILLISECONDS);
    return true;
}

// A drive's letter and a separator, or a network share.
bool system_is_absolute(const char *path)
{
    const char *rest = path[0] != '\0' && path[1] == ':' ? path + 2 : path;
    return strspn(rest, SYSTEM_SEPARATORS) > 0;
}

bool system_names_match(const char *name, const char *other)
{
    return CompareStringOrdinal(windows_widen(name).text, -1, windows_widen(other).text, -1,
                                TRUE) == CSTR_EQUAL;
}

static HANDLE open_handle(const char *path, DWORD access, DWORD disposition, DWORD flags)
{
    return CreateFileW(windows_widen(path).text, access, SHARE_ALL, NULL, disposition, flags, NULL);
}

// The times in a folder's listing lag while a file is open, so they are read from a handle.
static FileStatus status_of(HANDLE handle)
{
    BY_HANDLE_FILE_INFORMATION found;
    FILE_BASIC_INFO times;
    if (GetFileType(handle) != FILE_TYPE_DISK || !GetFileInformationByHandle(handle, &found) ||
        !GetFileInformationByHandleEx(handle, FileBasicInfo, &times, sizeof times)) {
        return (FileStatus){.kind = FILE_KIND_DEVICE};
    }
    return (FileStatus){
        .disk = found.dwVolumeSerialNumber,
        .node = (uint64_t)found.nFileIndexHigh << 32U | found.nFileIndexLow,
        .size = (uint64_t)found.nFileSizeHigh << 32U | found.nFileSizeLow,
        // FAT keeps no time of change, so that of the last write counts too.
        .changed = (uint64_t)times.ChangeTime.QuadPart + (uint64_t)times.LastWriteTime.QuadPart,
        .kind =
            found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_KIND_FOLDER : FILE_KIND_PLAIN,
    };
}

// A handle that asks only for attributes gets in no editor's way.
static HANDLE open_for_status(const char *path)
{
    return open_handle(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
}

FileStatus system_status(const char *path)
{
    HANDLE handle = open_for_status(path);
    if (handle == INVALID_HANDLE_VALUE) {
        return (FileStatus){0};
    }
    FileStatus status = status_of(handle);
    CloseHandle(handle);
    return status;
}

// It gives the end of the whole chain, so a link that leads nowhere counts as none.
bool system_read_link(const char *path, char link[PATH_SIZE])
{
    WidePath wide = windows_widen(path);
    DWORD attributes = GetFileAttributesW(wide.text);
    if (attributes == INVALID_FILE_ATTRIBUTES || !(attributes & FILE_ATTRIBUTE_REPARSE_POINT)) {
        return false;
    }
    HANDLE handle = open_for_status(path);
    if (handle == INVALID_HANDLE_VALUE) {
        return false;
    }
    DWORD length = GetFinalPathNameByHandleW(handle, wide.text, PATH_SIZE, 0);
    CloseHandle(handle);
    // A file in OneDrive is a reparse point too, which leads to itself.
    return length > 0 && length < PATH_SIZE && windows_narrow(wide.text, link) &&
           !text_equal(link, path);
}

uint64_t system_free_space(const char *path)
{
    WidePath volume;
    ULARGE_INTEGER space;
    bool known = GetVolumePathNameW(windows_widen(path).text, volume.text, PATH_SIZE) &&
                 GetDiskFreeSpaceExW(volume.text, &space, NULL, NULL);
    return known ? space.QuadPart : UINT64_MAX;
}

FILE *system_open(const char *path, const char *mode)
{
    bool reads = mode[0] == 'r';
    DWORD disposition = reads ? OPEN_EXISTING : mode[0] == 'w' ? CREATE_ALWAYS : OPEN_ALWAYS;
    HANDLE handle =
        open_handle(path, reads ? GENERIC_READ : GENERIC_WRITE, disposition, FILE_ATTRIBUTE_NORMAL);
    if (handle == INVALID_HANDLE_VALUE) {
        DWORD code = GetLastError();
        bool is_folder = system_status(path).kind == FILE_KIND_FOLDER;
        fail_with(code);
        errno = is_folder ? EISDIR : errno;
        return NULL;
    }
    int flags = reads ? _O_RDONLY : mode[0] == 'a' ? _O_APPEND : 0;
    return _fdopen(_open_osfhandle((intptr_t)handle, flags), mode);
}

bool system_seek(FILE *file, int64_t offset, int origin)
{
    return _fseeki64(file, offset, origin) == 0;
}

int64_t system_tell(FILE *file)
{
    return _ftelli64(file);
}

FILE *system_open_standard_stream(const char *path)
{
    FileStatus file = system_status(path);
    FILE *const streams[] = {stdout, stderr};
    for (size_t i = 0; i < COUNT_OF(streams) && file.kind == FILE_KIND_PLAIN; i++) {
        FileStatus stream = status_of(GetStdHandle(i == 0 ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE));
        if (stream.disk == file.disk && stream.node == file.node) {
            return _fdopen(_dup(_fileno(streams[i])), "wb");
        }
    }
    return NULL;
}

// A new file takes its permissions from its folder, as the one that it replaces did.
void system_copy_permissions(const char *from, FILE *to)
{
    (void)from;
    (void)to;
}

bool system_sync(FILE *file)
{
    return _commit(_fileno(file)) == 0;
}

bool system_rename(const char *from, const char *to)
{
    for (int attempt = 1; !MoveFileExW(windows_widen(from).text, windows_widen(to).text,
                                       MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
         attempt++) {
        if (!should_retry(attempt)) {
            return false;
        }
    }
    return true;
}

bool system_remove(const char *path)
{
    WidePath wide = windows_widen(path);
    bool is_folder = system_status(path).kind == FILE_KIND_FOLDER;
    for (int attempt = 1; !(is_folder ? RemoveDirectoryW(wide.text) : DeleteFileW(wide.text));
         attempt++) {
        if (!should_retry(attempt)) {
            return false;
        }
    }
    return true;
}

LockResult system_try_lock(FileLock *lock, const char *path)
{
    HANDLE handle =
        open_handle(path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL);
    if (handle == INVALID_HANDLE_VALUE) {
        fail_with(GetLastError());
        return errno == EBUSY ? LOCK_BUSY : LOCK_FAILED;
    }
    // Any other failure means a file system that has no locks, where saving must still work.
    if (!LockFileEx(handle, LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0,
                    &(OVERLAPPED){0}) &&
        GetLastError() == ERROR_LOCK_VIOLATION) {
        CloseHandle(handle);
        return LOCK_BUSY;
    }
    lock->handle = (intptr_t)handle;
    return LOCK_TAKEN;
}

// Closing alone would leave Windows to let the lock go in its own time.
void system_unlock(FileLock *lock)
{
    HANDLE handle = (HANDLE)lock->handle; // NOLINT(performance-no-int-to-ptr)
    UnlockFileEx(handle, 0, 1, 0, &(OVERLAPPED){0});
    CloseHandle(handle);
}

// The user's known folders are closed to others already, and what is made in them inherits that.
bool system_make_folder(const char *path, bool is_private)
{
    (void)is_private;
    return CreateDirectoryW(windows_widen(path).text, NULL) || fail_with(GetLastError());
}

bool system_make_private(const char *path)
{
    return system_status(path).kind == FILE_KIND_FOLDER || fail_with(ERROR_PATH_NOT_FOUND);
}

bool system_list_folder(const char *path, void (*visit)(void *context, const char *name),
                        void *context)
{
    if (system_status(path).kind == FILE_KIND_PLAIN) {
        return fail_with(ERROR_DIRECTORY);
    }
    char pattern[PATH_SIZE + 2];
    text_format(pattern, sizeof pattern, "%s/*", path);
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(windows_widen(pattern).text, &entry);
    if (search == INVALID_HANDLE_VALUE) {
        // Only the top of an empty drive has no entry at all.
        return GetLastError() == ERROR_FILE_NOT_FOUND || fail_with(GetLastError());
    }
    do {
        char name[PATH_SIZE];
        if (windows_narrow(entry.cFileName, name)) {
            visit(context, name);
        }
    } while (FindNextFileW(search, &entry));
    FindClose(search);
    return true;
}
