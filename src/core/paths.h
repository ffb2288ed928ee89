// Where the game's own files and the user's files are.
#pragma once

#include <stdbool.h>

#include "core/error.h"
#include "core/file.h"

#define SETTINGS_FILE_NAME "settings.json" // in USER_CONFIG
#define PROGRESS_FILE_NAME "progress.json" // in USER_DATA
#define CAREER_FILE_NAME "career.json"     // likewise
#define LOADOUTS_FILE_NAME "loadouts.json" // likewise

// Beside each of those lie its last good copy and, while it is broken, the changes made since.
#define SPARE_SUFFIX ".spare"
#define PENDING_SUFFIX ".pending"

// Finds a folder that was installed with the program: in ../share/cobaltwake from it, or beside it
// on Windows. False if the program is not installed.
bool paths_installed(const char *name, char path[PATH_SIZE]);

// Finds a shipped folder, "data" or "shaders": under $COBALTWAKE_HOME if that is set, else where
// it is installed, else in the source tree that the program was built from.
bool paths_shipped(const char *name, char path[PATH_SIZE], Error *error);

// The place of `name` in one of the user's folders. Creates nothing, and fails only if the
// environment names no home.
bool paths_user(UserFolder folder, const char *name, char path[PATH_SIZE], Error *error);
