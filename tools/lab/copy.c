#include "content/workshop.h"
#include "core/assert.h"
#include "tools/lab/commands.h"
#include "tools/lab/lab.h"

ExitStatus command_copy(int count, char *const *words)
{
    TextList data = {0};
    TextList operands = {0};
    const Option options[] = {DATA_OPTION(&data)};
    const CommandLine line = {
        "cobaltwake-lab copy",
        "SHIP [NEW_NAME] [OPTIONS]",
        "Saves an editable copy of a ship in your mod folder, and prints its path.",
        options,
        COUNT_OF(options),
        &operands,
        1,
        2};
    ExitStatus status;
    if (!options_parse(&line, count, words, &status)) {
        return status;
    }
    Need ship = {.kind = SOURCE_SHIP, .argument = operands.items[0]};
    Content *content = lab_load(&data, &ship, 1, SEVERITY_ERROR);
    if (!content) {
        return EXIT_FAILED;
    }
    char name[NAME_SIZE];
    char path[PATH_SIZE];
    Error error;
    bool copied = workshop_copy_ship(content, ship.name, operands.items[1], name, path, &error);
    content_destroy(content);
    if (!copied) {
        return lab_fail(&error);
    }
    puts(path);
    return EXIT_DONE;
}
