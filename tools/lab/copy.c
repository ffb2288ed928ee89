#include "content/workshop.h"
#include "tools/lab/command.h"
#include "tools/lab/lab.h"

static ExitStatus copy_main(Invocation *invocation)
{
    if (!command_parse(invocation, NULL, 0)) {
        return invocation->status;
    }
    Need ship = {.kind = SOURCE_SHIP, .argument = invocation->operands.items[0]};
    Content *content = lab_load(invocation, &ship, 1);
    if (!content) {
        return EXIT_FAILED;
    }
    char name[NAME_SIZE];
    char path[PATH_SIZE];
    Error error;
    bool copied =
        workshop_copy_ship(content, ship.name, invocation->operands.items[1], name, path, &error);
    content_destroy(content);
    if (!copied) {
        return lab_fail(&error);
    }
    puts(path);
    return EXIT_DONE;
}

const LabCommand COPY_COMMAND = {
    .name = "copy",
    .brief = "put an editable copy of a ship in your mod folder",
    .synopsis = "SHIP [NEW_NAME] [OPTIONS]",
    .summary = "Saves an editable copy of a ship in your mod folder, and prints its path.",
    .fewest_operands = 1,
    .most_operands = 2,
    .run = copy_main,
};
