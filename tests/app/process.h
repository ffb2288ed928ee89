// Child processes for the tests that run the real program.
#pragma once

#include <stdbool.h>
#include <stdio.h>
#include <sys/types.h>

typedef struct Process {
    pid_t id;     // 0 for none
    FILE *output; // unbuffered
} Process;

// `words` ends with NULL, and the first is looked for on the PATH. `output` reads what it writes to
// the file descriptor `heard`. It is ended if the test dies.
Process process_start(const char *const *words, int heard);

// Reads a line, with its end, and fails the test if none comes for a long time. False at the end.
bool process_read_line(Process *process, char *line, size_t size);

// Waits for it to end, and returns its exit status, or -1 if a signal ended it.
int process_finish(Process *process);

// Asks it to end, first. Accepts one that has finished.
int process_stop(Process *process);
