// The files that a command has been told to write. Before it writes any of them, it checks them
// against all that it reads, so that no slip on the command line destroys a file. Paths are
// compared as by file_is_same. Devices and pipes hold nothing to lose, and always pass.
#pragma once

#include "core/file.h"

enum {
    OUTPUTS_LIMIT = 32
};

typedef struct Output {
    const char *use; // for messages, such as "--events"
    const char *path;
} Output;

// Zero is none. The text is borrowed.
typedef struct Outputs {
    Output items[OUTPUTS_LIMIT];
    size_t count;
} Outputs;

// A NULL path, as of an option that was not given, adds nothing.
void outputs_add(Outputs *outputs, const char *use, const char *path);

// Fails if two of them are one file, or if one is the player's settings or progress.
bool outputs_check(const Outputs *outputs, Error *error);

// Fails if one of them is the file at `path`, which may be NULL. `noun` says what that is, as in
// "the scenario file".
bool outputs_check_input(const Outputs *outputs, const char *noun, const char *path, Error *error);

// The same for each file in a folder.
bool outputs_check_folder(const Outputs *outputs, const char *noun, const char *folder,
                          Error *error);
