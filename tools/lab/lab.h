// What the lab's commands share: loading the data that they need, and reporting.
#pragma once

#include "content/content.h"
#include "content/json_writer.h"
#include "core/options.h"

// clang-format off
#define DATA_OPTION(folders) \
    {"--data", "DIR", "lay this folder over the data; may repeat", .list = (folders)}
#define JSON_OPTION(wanted) {"--json", NULL, "print one JSON object", .flag = (wanted)}
// clang-format on

// A file that a command needs, by name or path.
typedef struct Need {
    SourceKind kind;
    const char *argument;
    char name[NAME_SIZE]; // filled by lab_load
} Need;

// Loads the data and prints the messages, from `least` up, about what is needed. NULL if any of
// that is missing or broken: the lab never measures a stand-in from a lower layer.
Content *lab_load(const TextList *data_folders, Need *needs, size_t count, Severity least);

// The second half of that, for needs whose names are known.
bool lab_check_needs(const Content *content, const Need *needs, size_t count, Severity least);

// Each prints the message and returns its status.
ExitStatus lab_fail(const Error *error);
ExitStatus lab_misuse(const char *command, const Error *error);

// Prints the text and frees it.
void lab_print_json(JsonWriter *writer);

// A class that lab_load has vouched for.
const ShipClass *lab_class(const Content *content, const char *name);
