// cobaltwake-lab: checks data files and flies battles with no window.
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "content/json/suggestion.h"
#include "core/assert.h"
#include "tools/lab/command.h"

static const LabCommand *const COMMANDS[] = {
    &CHECK_COMMAND,   &STATS_COMMAND, &COPY_COMMAND,   &RUN_COMMAND,
    &MISSION_COMMAND, &DUEL_COMMAND,  &SWEEP_COMMAND,  &MATRIX_COMMAND,
    &BOT_COMMAND,     &GAMES_COMMAND, &REPLAY_COMMAND, &FORMATS_COMMAND,
};

static void print_usage(FILE *stream)
{
    fputs("Usage: cobaltwake-lab COMMAND [OPTIONS]\n\nCommands:\n", stream);
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        fprintf(stream, "  %-8s %s\n", COMMANDS[i]->name, COMMANDS[i]->brief);
    }
    fputs("\nEach takes --help, --version and --data DIR.\n", stream);
}

// Options may come before the command, and of those only --data has a value.
static int find_command_word(int count, char *const *words)
{
    int index = 1;
    while (index < count && words[index][0] == '-') {
        index += text_equal(words[index], "--data") ? 2 : 1;
    }
    return index;
}

static ExitStatus answer_without_command(int count, char *const *words)
{
    for (int i = 1; i < count; i++) {
        if (text_equal(words[i], "--help") || text_equal(words[i], "-h")) {
            print_usage(stdout);
            return EXIT_DONE;
        }
        if (text_equal(words[i], "--version")) {
            printf("cobaltwake-lab %s\n", options_version());
            return EXIT_DONE;
        }
    }
    print_usage(stderr);
    return EXIT_USAGE;
}

static ExitStatus dispatch(int count, char **words)
{
    int index = find_command_word(count, words);
    if (index >= count) {
        return answer_without_command(count, words);
    }
    const char *name = words[index];
    memmove(words + 2, words + 1, (size_t)(index - 1) * sizeof(char *));
    Suggestion suggestion = {.mistake = name};
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (text_equal(name, COMMANDS[i]->name)) {
            Invocation invocation = {
                .command = COMMANDS[i], .words = words + 2, .word_count = count - 2};
            return COMMANDS[i]->run(&invocation);
        }
        suggestion_consider(&suggestion, COMMANDS[i]->name);
    }
    fprintf(stderr, "cobaltwake-lab: unknown command \"%s\"%s\n", name,
            suggestion_text(&suggestion));
    return EXIT_USAGE;
}

int main(int count, char **words)
{
    system_start();
    ExitStatus status = dispatch(count, words);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fprintf(stderr, "cobaltwake-lab: cannot write the results: %s\n", strerror(errno));
        return EXIT_FAILED;
    }
    return (int)status;
}
