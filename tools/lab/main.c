// cobaltwake-lab: checks data files and flies battles with no window.
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "content/suggestion.h"
#include "core/assert.h"
#include "tools/lab/commands.h"

static const struct {
    const char *name;
    const char *summary;
    ExitStatus (*run)(int count, char *const *words);
} COMMANDS[] = {
    {"check", "report the errors and warnings in data files", command_check},
    {"stats", "show a ship's mass, handling and firepower", command_stats},
    {"copy", "put an editable copy of a ship in your mod folder", command_copy},
    {"run", "fly a scenario and report how it ends", command_run},
    {"duel", "fly many fights between two classes", command_duel},
    {"sweep", "vary one number of a ship and see where the fight tips", command_sweep},
    {"matrix", "play every class against every other", command_matrix},
    {"bot", "join a LAN game with an AI pilot", command_bot},
    {"games", "list the games on the local network", command_games},
    {"replay", "describe a recording, or check that it runs the same again", command_replay},
    {"formats", "write the JSON Schemas and the reference page", command_formats},
};

static void print_usage(FILE *stream)
{
    fputs("Usage: cobaltwake-lab COMMAND [OPTIONS]\n\nCommands:\n", stream);
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        fprintf(stream, "  %-8s %s\n", COMMANDS[i].name, COMMANDS[i].summary);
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
        if (text_equal(name, COMMANDS[i].name)) {
            return COMMANDS[i].run(count - 2, words + 2);
        }
        suggestion_consider(&suggestion, COMMANDS[i].name);
    }
    fprintf(stderr, "cobaltwake-lab: unknown command \"%s\"%s\n", name,
            suggestion_text(&suggestion));
    return EXIT_USAGE;
}

int main(int count, char **words)
{
    ExitStatus status = dispatch(count, words);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fprintf(stderr, "cobaltwake-lab: cannot write the results: %s\n", strerror(errno));
        return EXIT_FAILED;
    }
    return (int)status;
}
