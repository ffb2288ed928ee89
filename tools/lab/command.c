#include "tools/lab/command.h"

#include <stdio.h>

#include "core/memory.h"
#include "core/text.h"

bool command_parse(Invocation *invocation, const Option *own_options, size_t own_count)
{
    const LabCommand *command = invocation->command;
    Option *options = MEMORY_NEW(MEMORY_TOOLS, Option, own_count + 2);
    size_t count = 0;
    for (; count < own_count; count++) {
        options[count] = own_options[count];
    }
    if (command->offers_json) {
        options[count++] =
            (Option){"--json", NULL, "print one JSON object", .flag = &invocation->json};
    }
    const char *data_help = command->ignores_data
                                ? "has no effect on this command"
                                : "load this folder as a mod; may be given more than once";
    options[count++] = (Option){"--data", "DIR", data_help, .list = &invocation->data};

    char program[NAME_SIZE];
    text_format(program, sizeof program, "cobaltwake-lab %s", command->name);
    const CommandLine line = {
        .program = program,
        .synopsis = command->synopsis,
        .summary = command->summary,
        .options = options,
        .option_count = count,
        .operands = &invocation->operands,
        .fewest_operands = command->fewest_operands,
        .most_operands = command->most_operands,
    };
    bool proceeds =
        options_parse(&line, invocation->word_count, invocation->words, &invocation->status);
    for (size_t i = 0; i < count; i++) {
        if (options[i].is_output) {
            outputs_add(&invocation->outputs, options[i].name, *options[i].text);
        }
    }
    memory_free(options);
    return proceeds;
}

ExitStatus command_misuse(const Invocation *invocation, const char *format, ...)
{
    char message[ERROR_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(message, sizeof message, format, arguments);
    va_end(arguments);
    fprintf(stderr, "cobaltwake-lab %s: %s (see --help)\n", invocation->command->name, message);
    return EXIT_USAGE;
}
