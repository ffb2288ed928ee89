// What the lab's commands share: loading the data that they need, and reporting.
#pragma once

#include "content/content.h"
#include "content/json/json_writer.h"
#include "tools/lab/command.h"

// A file that a command needs, by name or path.
typedef struct Need {
    SourceKind kind;
    const char *argument;
    char name[NAME_SIZE]; // filled by lab_load
} Need;

// Loads the data and prints the messages about what is needed and what was passed over. NULL if
// anything that is needed is missing or broken: the lab never measures a substitute from a lower
// layer. NULL too if one of the outputs would destroy a file, so load before writing.
Content *lab_load(const Invocation *invocation, Need *needs, size_t count);

// Adds the messages about the files and all that they need. False if there is an error among them.
bool lab_check_needs(const Content *content, const Need *needs, size_t count,
                     Diagnostics *diagnostics);

// Prints the message and returns its status.
ExitStatus lab_fail(const Error *error);

// Prints the text and frees it.
void lab_print_json(JsonWriter *writer);

// A class that lab_load has vouched for.
const ShipClass *lab_class(const Content *content, const char *name);
