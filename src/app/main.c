#include <SDL_main.h> // which renames main on Windows
#include <stdio.h>

#include "app/app.h"
#include "core/memory.h"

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
    bool succeeded = run(&launch, &error);
    if (succeeded && launch.validate) {
        memory_print_profile(stderr);
        succeeded = memory_validate_all_freed(&error);
    }
    if (!succeeded) {
        fprintf(stderr, "cobaltwake: %s\n", error.message);
    }
    return succeeded ? EXIT_DONE : EXIT_FAILED;
}
