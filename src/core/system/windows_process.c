// The part of system.h that is about the running program and its user, on Windows. The programs'
// manifest makes their arguments and their environment UTF-8.
#include <fcntl.h>
#include <io.h>
#include <shlobj.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "core/assert.h"
#include "core/system/windows_text.h"
#include "core/text.h"

const char SYSTEM_SHARE_FOLDER[] = "";

static atomic_bool stop_was_asked;
static UINT earlier_code_page;

// The code page belongs to the console, which outlives the program.
static void restore_code_page(void)
{
    fflush(NULL);
    SetConsoleOutputCP(earlier_code_page);
}

// The game has no console of its own, but writes to the one that it was started from, if any.
static void borrow_console(void)
{
    bool has_output = _get_osfhandle(_fileno(stdout)) >= 0;
    bool has_errors = _get_osfhandle(_fileno(stderr)) >= 0;
    if ((has_output && has_errors) || !AttachConsole(ATTACH_PARENT_PROCESS)) {
        return;
    }
    if (!has_output) {
        (void)freopen("CONOUT$", "wb", stdout);
    }
    if (!has_errors) {
        (void)freopen("CONOUT$", "wb", stderr);
    }
}

void system_start(void)
{
    borrow_console();
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    earlier_code_page = GetConsoleOutputCP();
    if (earlier_code_page != 0 && SetConsoleOutputCP(CP_UTF8)) {
        atexit(restore_code_page);
    }
}

// This runs on a thread of its own. When the console closes, Windows ends the process as soon as
// it returns, or after five seconds; so it waits, and the program stops cleanly meanwhile.
static BOOL WINAPI ask_to_stop(DWORD event)
{
    stop_was_asked = true;
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) {
        Sleep(INFINITE);
    }
    return TRUE;
}

// A click in a console with QuickEdit on would hold up the log, and the game with it.
void system_catch_stop_requests(void)
{
    SetConsoleCtrlHandler(ask_to_stop, TRUE);
    HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    DWORD mode = 0;
    DWORD process = 0;
    bool has_own_console = GetConsoleProcessList(&process, 1) == 1;
    if (has_own_console && GetConsoleMode(input, &mode)) {
        SetConsoleMode(input, (mode & ~(DWORD)ENABLE_QUICK_EDIT_MODE) | ENABLE_EXTENDED_FLAGS);
    }
}

bool system_stop_was_asked(void)
{
    return stop_was_asked;
}

// _isatty would say yes to NUL.
bool system_is_terminal(FILE *stream)
{
    DWORD mode = 0;
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    return GetConsoleMode((HANDLE)_get_osfhandle(_fileno(stream)), &mode);
}

uint32_t system_process_id(void)
{
    return GetCurrentProcessId();
}

uint32_t system_core_count(void)
{
    SYSTEM_INFO machine;
    GetSystemInfo(&machine);
    return machine.dwNumberOfProcessors;
}

// A thread's own time moves in steps of 15.6 ms, which is a whole tick, so this is real time.
double system_thread_time(void)
{
    LARGE_INTEGER count;
    LARGE_INTEGER frequency;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&frequency);
    return (double)count.QuadPart / (double)frequency.QuadPart;
}

bool system_program_path(char path[PATH_SIZE])
{
    WidePath wide;
    DWORD length = GetModuleFileNameW(NULL, wide.text, PATH_SIZE);
    return length > 0 && length < PATH_SIZE && windows_narrow(wide.text, path);
}

static bool find_in_known_folder(const KNOWNFOLDERID *folder, const char *name,
                                 char path[PATH_SIZE])
{
    wchar_t *wide = NULL;
    char base[PATH_SIZE];
    bool found = SHGetKnownFolderPath(folder, KF_FLAG_DONT_VERIFY, NULL, &wide) == S_OK &&
                 windows_narrow(wide, base) && text_format(path, PATH_SIZE, "%s/%s", base, name);
    CoTaskMemFree(wide);
    return found;
}

bool system_user_folder(UserFolder folder, char path[PATH_SIZE])
{
    const KNOWNFOLDERID *const known[USER_FOLDER_COUNT] = {[USER_CONFIG] = &FOLDERID_RoamingAppData,
                                                           [USER_DATA] = &FOLDERID_SavedGames,
                                                           [USER_STATE] = &FOLDERID_LocalAppData};
    return find_in_known_folder(known[folder], "Cobalt Wake", path);
}

// Microsoft YaHei has Chinese and Japanese, and Malgun Gothic has Korean.
bool system_cjk_font(uint32_t index, char path[PATH_SIZE])
{
    static const char *const names[] = {"msyh.ttc", "malgun.ttf"};
    return index < COUNT_OF(names) && find_in_known_folder(&FOLDERID_Fonts, names[index], path);
}
