// A file that is written bit by bit, such as a log or a recording. It grows under its own name, so
// it can be followed as it does and outlives a crash. Until it is finished, any earlier file of
// that name waits beside it as NAME.earlier.
#pragma once

#include "core/file.h"

typedef struct OutputFile {
    FILE *stream; // NULL unless it is open
    char path[PATH_SIZE];
    char earlier[PATH_SIZE]; // or empty
} OutputFile;

bool output_file_open(OutputFile *file, const char *path, Error *error);

// Closes it and deletes the earlier file. If any write has failed it fails, as below.
bool output_file_finish(OutputFile *file, Error *error);

// Closes it after a failure. An earlier file goes back in its place; anything that was written then
// becomes NAME.partial, and the end of `failure` says so.
void output_file_abandon(OutputFile *file, Error *failure);
