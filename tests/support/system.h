// What tests need of the system, beyond what the game does. MinGW lacks some POSIX calls, so they
// are declared here for Windows, where those that have no counterpart skip the test.
#pragma once

#include <stdint.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define NO_FILE_SIZE_LIMIT UINT64_MAX

#ifdef _WIN32
#define ON_WINDOWS 1
int setenv(const char *name, const char *value, int overwrite);
int unsetenv(const char *name);
int link(const char *target, const char *name);
int symlink(const char *target, const char *name); // skips
int mkfifo(const char *name, unsigned mode);       // skips
#else
#define ON_WINDOWS 0
#endif

// SDL has no OpenGL off the screen on Windows.
#define TEST_VIDEO_DRIVER (ON_WINDOWS ? "windows" : "offscreen")

// Skips the test on Windows, since it needs something that only POSIX has.
void test_needs_posix(void);

// Writes past this size fail from now on, as on a full disk. It needs POSIX.
void test_limit_file_size(uint64_t bytes);

// Windows has no permission bits, so there the file need only exist.
void test_check_permissions(const char *path, unsigned bits);
