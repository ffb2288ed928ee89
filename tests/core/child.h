// Runs code in a child process, for behaviour that prints or that ends the program.
#pragma once

#include <stdbool.h>

typedef struct ChildResult {
    int status; // of a child that exited
    bool aborted;
    char output[4096];
    char messages[4096]; // standard error
} ChildResult;

// The child exits with what `run` returns. It needs POSIX.
ChildResult child_run(int (*run)(const void *argument), const void *argument);
