// The lab's commands, and the part of the command line that they all have in common.
#pragma once

#include "core/assert.h"
#include "core/error.h"
#include "core/options.h"
#include "core/outputs.h"

typedef struct LabCommand LabCommand;

// One use of a command.
typedef struct Invocation {
    const LabCommand *command;
    char *const *words; // all but the program's and the command's names
    int word_count;

    // Filled by command_parse.
    TextList operands;
    TextList data;
    Outputs outputs;
    bool json;
    ExitStatus status; // to exit with, once a function that takes the invocation has said to stop
} Invocation;

struct LabCommand {
    const char *name;
    const char *brief; // for the list of commands
    const char *synopsis;
    const char *summary;
    size_t fewest_operands;
    size_t most_operands;
    bool offers_json;
    bool ignores_data;
    ExitStatus (*run)(Invocation *invocation);
};

extern const LabCommand CHECK_COMMAND;
extern const LabCommand STATS_COMMAND;
extern const LabCommand COPY_COMMAND;
extern const LabCommand RUN_COMMAND;
extern const LabCommand MISSION_COMMAND;
extern const LabCommand DUEL_COMMAND;
extern const LabCommand SWEEP_COMMAND;
extern const LabCommand MATRIX_COMMAND;
extern const LabCommand BOT_COMMAND;
extern const LabCommand GAMES_COMMAND;
extern const LabCommand REPLAY_COMMAND;
extern const LabCommand FORMATS_COMMAND;

// Reads the operands, --data, --json and the command's own options. False after --help, --version
// or a usage error.
bool command_parse(Invocation *invocation, const Option *own_options, size_t own_count);

// Prints a usage error, and returns its status.
PRINTF_LIKE(2, 3) ExitStatus command_misuse(const Invocation *invocation, const char *format, ...);
