// Command lines, parsed from a table that also writes the --help text. Values point into argv.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "core/error.h"

typedef enum ExitStatus {
    EXIT_DONE = 0,
    EXIT_FAILED = 1, // bad data or a failed run
    EXIT_USAGE = 2
} ExitStatus;

enum {
    TEXT_LIST_LIMIT = 1024
};

typedef struct TextList {
    const char *items[TEXT_LIST_LIMIT];
    size_t count;
} TextList;

// Exactly one of the five places is set. It keeps its value when the option is not given.
typedef struct Option {
    const char *name;       // with its dashes
    const char *value_name; // as the help shows it
    const char *help;
    bool *flag;
    const char **text;
    TextList *list; // for an option that may repeat
    int64_t *integer;
    double *number;
    bool is_output; // the text is the path of a file to write; see core/outputs.h
    double minimum; // of an integer or a number
    double maximum;
} Option;

typedef struct CommandLine {
    const char *program;  // "cobaltwake-lab run"
    const char *synopsis; // what follows the program in the usage line
    const char *summary;
    const Option *options;
    size_t option_count;
    TextList *operands; // the words that are not options; NULL if there may be none
    size_t fewest_operands;
    size_t most_operands;
} CommandLine;

// Parses the words after the program's name; both "--name value" and "--name=value" work. Returns
// false when the program should exit with *status: after --help, --version or a usage error.
bool options_parse(const CommandLine *line, int count, char *const *words, ExitStatus *status);

// Sets *choice to the position in `names` of an option's value, or fails with a list of them. For
// NULL, an option that was not given, it changes nothing.
bool options_choose(const char *option, const char *value, const char *const *names, size_t count,
                    int *choice, Error *error);

// The release, such as "1.2.0".
const char *options_version(void);
