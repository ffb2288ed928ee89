#include "core/paths.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/text.h"

bool paths_installed(const char *name, char path[PATH_SIZE])
{
    char program[PATH_SIZE] = "";
    if (readlink("/proc/self/exe", program, sizeof program - 1) <= 0) {
        return false;
    }
    char *last_slash = strrchr(program, '/');
    if (!last_slash) {
        return false;
    }
    *last_slash = '\0';
    return text_format(path, PATH_SIZE, "%s/../share/cobaltwake/%s", program, name) &&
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
    static const struct {
        const char *variable;
        const char *under_home;
    } places[] = {
        [USER_CONFIG] = {"XDG_CONFIG_HOME", ".config"},
        [USER_DATA] = {"XDG_DATA_HOME", ".local/share"},
        [USER_STATE] = {"XDG_STATE_HOME", ".local/state"},
    };
    const char *base = getenv(places[folder].variable);
    const char *home = getenv("HOME");
    bool fits;
    if (base && base[0] == '/') {
        fits = text_format(path, PATH_SIZE, "%s/cobaltwake/%s", base, name);
    } else if (home && home[0] != '\0') {
        fits = text_format(path, PATH_SIZE, "%s/%s/cobaltwake/%s", home, places[folder].under_home,
                           name);
    } else {
        return FAIL(error, "neither %s nor HOME is set", places[folder].variable);
    }
    return fits || FAIL(error, "the path to %s is longer than %d bytes", name, PATH_SIZE);
}
