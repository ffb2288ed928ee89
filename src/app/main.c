#include <SDL_main.h> // which renames main on Windows
#include <stdio.h>

#include "app/app.h"
#include "core/log.h"
#include "core/memory.h"
#include "core/paths.h"

#define LOG_FILE_NAME "cobaltwake.log" // in USER_STATE

// A box waits for a click, so only someone who started the game from its icon gets one. Options
// may come from a script, and a terminal shows the message already.
static void report_failure(const Error *error, bool has_options)
{
    fprintf(stderr, "cobaltwake: %s\n", error->message);
    bool logged = log_print("%s", error->message);
    if (!has_options && !system_is_terminal(stderr)) {
        char text[ERROR_MESSAGE_SIZE + PATH_SIZE];
        text_format(text, sizeof text, "Cobalt Wake cannot run:\n%s", error->message);
        if (logged) {
            text_append(text, sizeof text, "\n\nThe details are in\n%s", log_path());
        }
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Cobalt Wake", text, NULL);
    }
}

static bool run(const Launch *launch, Error *error)
{
    App *app = app_create(launch, error);
    if (!app) {
        return false;
    }
    bool succeeded = app_run(app, error);
    app_destroy(app);
    return succeeded;
}

int main(int argc, char **argv)
{
    system_start();
    Launch launch;
    ExitStatus status = EXIT_DONE;
    if (!launch_parse(&launch, argc - 1, argv + 1, &status)) {
        return (int)status;
    }
    if (launch.validate) {
        memory_start_checking();
    }
    Error error;
    char path[PATH_SIZE];
    if (paths_user(USER_STATE, LOG_FILE_NAME, path, &error)) {
        log_start(path);
    }
    bool succeeded = run(&launch, &error);
    if (succeeded && launch.validate) {
        memory_print_profile(stderr);
        succeeded = memory_validate_all_freed(&error);
    }
    if (!succeeded) {
        report_failure(&error, argc > 1);
    }
    return succeeded ? EXIT_DONE : EXIT_FAILED;
}
