#include "tests/core/child.h"

#include "tests/support/test.h"

#if ON_WINDOWS

ChildResult child_run(int (*run)(const void *argument), const void *argument)
{
    (void)run;
    (void)argument;
    test_needs_posix();
    return (ChildResult){0};
}

#else

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>

static void read_and_close(FILE *file, char *text, size_t size)
{
    rewind(file);
    text[fread(text, 1, size - 1, file)] = '\0';
    fclose(file);
}

ChildResult child_run(int (*run)(const void *argument), const void *argument)
{
    FILE *output = tmpfile();
    FILE *messages = tmpfile();
    assert_true(output && messages);
    fflush(NULL);
    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        dup2(fileno(output), STDOUT_FILENO);
        dup2(fileno(messages), STDERR_FILENO);
        int status = run(argument);
        fflush(NULL);
        _exit(status);
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    ChildResult result = {
        .status = WIFEXITED(status) ? WEXITSTATUS(status) : -1,
        .aborted = WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT,
    };
    read_and_close(output, result.output, sizeof result.output);
    read_and_close(messages, result.messages, sizeof result.messages);
    return result;
}

#endif
