// The part of system.h that is about the running program and its user, on POSIX.
#include <signal.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "core/assert.h"
#include "core/system/system.h"
#include "core/text.h"

const char SYSTEM_SHARE_FOLDER[] = "../share/cobaltwake/";

static volatile sig_atomic_t stop_was_asked;

// POSIX streams are bytes already.
void system_start(void)
{
}

static void ask_to_stop(int signal_number)
{
    (void)signal_number;
    stop_was_asked = 1;
}

void system_catch_stop_requests(void)
{
    struct sigaction action = {.sa_handler = ask_to_stop};
    sigaction(SIGTERM, &action, NULL);
    sigaction(SIGINT, &action, NULL);

    // Losing the reader of the log is no reason to end everybody's game.
    sigaction(SIGPIPE, &(struct sigaction){.sa_handler = SIG_IGN}, NULL);
}

bool system_stop_was_asked(void)
{
    return stop_was_asked != 0;
}

bool system_is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

uint32_t system_process_id(void)
{
    return (uint32_t)getpid();
}

uint32_t system_core_count(void)
{
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores > 0 ? (uint32_t)cores : 1;
}

double system_thread_time(void)
{
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

bool system_program_path(char path[PATH_SIZE])
{
    return system_read_link("/proc/self/exe", path);
}

bool system_user_folder(UserFolder folder, char path[PATH_SIZE])
{
    static const char *const under_home[USER_FOLDER_COUNT] = {
        [USER_CONFIG] = ".config", [USER_DATA] = ".local/share", [USER_STATE] = ".local/state"};
    const char *home = getenv("HOME");
    return home && home[0] != '\0' &&
           text_format(path, PATH_SIZE, "%s/%s/cobaltwake", home, under_home[folder]);
}

// Droid Sans Fallback, where Debian, Fedora, Arch and openSUSE keep it.
bool system_cjk_font(uint32_t index, char path[PATH_SIZE])
{
    static const char *const folders[] = {"truetype/droid", "google-droid-sans-fonts", "droid",
                                          "truetype"};
    return index < COUNT_OF(folders) &&
           text_format(path, PATH_SIZE, "/usr/share/fonts/%s/DroidSansFallbackFull.ttf",
                       folders[index]);
}
