#include "process.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/support/test.h"

enum {
    PATIENCE_MILLISECONDS = 120000,
    NOT_FOUND_STATUS = 127
};

Process process_start(const char *const *words, int heard)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    pid_t id = fork();
    assert_true(id >= 0);
    if (id == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        dup2(ends[1], heard);
        execvp(words[0], (char *const *)words);
        perror(words[0]);
        _exit(NOT_FOUND_STATUS);
    }
    close(ends[1]);
    Process process = {id, fdopen(ends[0], "r")};
    setvbuf(process.output, NULL, _IONBF, 0);
    return process;
}

bool process_read_line(Process *process, char *line, size_t size)
{
    struct pollfd ready = {.fd = fileno(process->output), .events = POLLIN};
    assert_int_equal(poll(&ready, 1, PATIENCE_MILLISECONDS), 1);
    return fgets(line, (int)size, process->output) != NULL;
}

int process_finish(Process *process)
{
    while (fgetc(process->output) != EOF) {
    }
    fclose(process->output);
    int status = 0;
    waitpid(process->id, &status, 0);
    *process = (Process){0};
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

int process_stop(Process *process)
{
    if (process->id == 0) {
        return 0;
    }
    kill(process->id, SIGTERM);
    return process_finish(process);
}
