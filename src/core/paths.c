#include "core/paths.h"

#include <stdlib.h>

#include "core/text.h"

bool paths_installed(const char *name, char path[PATH_SIZE])
{
    char program[PATH_SIZE];
    return system_program_path(program) &&
           text_format(path, PATH_SIZE, "%.*s%s%s", (int)(path_file_name(program) - program),
                       program, SYSTEM_SHARE_FOLDER, name) &&
           folder_exists(path);
}

bool paths_shipped(const char *name, char path[PATH_SIZE], Error *error)
{
    const char *home = getenv("COBALTWAKE_HOME");
    bool home_is_set = home && home[0] != '\0';
    if (!home_is_set && paths_installed(name, path)) {
        return true;
    }
    path_join(path, home_is_set ? home : COBALT_SOURCE_FOLDER, name);
    return folder_exists(path) ||
           FAIL(error,
                "the %s folder is missing: there is no %s (COBALTWAKE_HOME names the folder "
                "that holds it)",
                name, path);
}

bool paths_user(UserFolder folder, const char *name, char path[PATH_SIZE], Error *error)
{
    char base[PATH_SIZE];
    if (!folder_of_user(folder, base)) {
        return FAIL(error, "neither %s nor HOME is set", USER_FOLDER_VARIABLES[folder]);
    }
    return path_join(path, base, name) ||
           FAIL(error, "the path to %s is longer than %d bytes", name, PATH_SIZE);
}
