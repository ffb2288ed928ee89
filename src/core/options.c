#include "core/options.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/text.h"

const char *options_version(void)
{
    return COBALT_VERSION;
}

static void print_option(const char *name, const char *value_name, const char *help)
{
    char words[NAME_SIZE];
    text_format(words, sizeof words, "%s %s", name, value_name ? value_name : "");
    printf("  %-24s %s\n", words, help);
}

static void print_help(const CommandLine *line)
{
    printf("Usage: %s %s\n\n%s\n\nOptions:\n", line->program, line->synopsis, line->summary);
    for (size_t i = 0; i < line->option_count; i++) {
        print_option(line->options[i].name, line->options[i].value_name, line->options[i].help);
    }
    print_option("--help", NULL, "show this text");
    print_option("--version", NULL, "show the version");
}

static const Option *find_option(const CommandLine *line, const char *word, size_t length)
{
    for (size_t i = 0; i < line->option_count; i++) {
        const char *name = line->options[i].name;
        if (strlen(name) == length && strncmp(name, word, length) == 0) {
            return &line->options[i];
        }
    }
    return NULL;
}

static bool append(TextList *list, const char *word, Error *error)
{
    if (list->count == TEXT_LIST_LIMIT) {
        return FAIL(error, "more than the limit of %d arguments", TEXT_LIST_LIMIT);
    }
    list->items[list->count++] = word;
    return true;
}

static bool store_number(const Option *option, const char *value, Error *error)
{
    char *end = NULL;
    errno = 0;
    int64_t integer = option->integer ? strtoll(value, &end, 10) : 0;
    double number = option->integer ? (double)integer : strtod(value, &end);
    bool in_range = number >= option->minimum && number <= option->maximum;
    if (end == value || *end != '\0' || errno != 0 || !in_range) {
        return FAIL(error, "%s needs a %s from %.16g to %.16g, found \"%s\"", option->name,
                    option->integer ? "whole number" : "number", option->minimum, option->maximum,
                    value);
    }
    if (option->integer) {
        *option->integer = integer;
    } else {
        *option->number = number;
    }
    return true;
}

// Reads the option at words[*index], and steps over its value if that is a word of its own.
static bool read_option(const CommandLine *line, int count, char *const *words, int *index,
                        Error *error)
{
    const char *word = words[*index];
    size_t name_length = strcspn(word, "=");
    const Option *option = find_option(line, word, name_length);
    if (!option) {
        return FAIL(error, "unknown option %.*s", (int)name_length, word);
    }
    const char *value = word[name_length] == '=' ? word + name_length + 1 : NULL;
    if (option->flag) {
        *option->flag = true;
        return !value || FAIL(error, "%s takes no value", option->name);
    }
    if (!value && *index + 1 == count) {
        return FAIL(error, "%s needs a value: %s", option->name, option->value_name);
    }
    if (!value) {
        value = words[++*index];
    }
    if (option->text) {
        *option->text = value;
        return true;
    }
    return option->list ? append(option->list, value, error) : store_number(option, value, error);
}

static bool read_operand(const CommandLine *line, const char *word, Error *error)
{
    if (!line->operands || line->operands->count == line->most_operands) {
        return FAIL(error, "unexpected argument \"%s\"", word);
    }
    return append(line->operands, word, error);
}

bool options_parse(const CommandLine *line, int count, char *const *words, ExitStatus *status)
{
    *status = EXIT_DONE;
    Error error;
    bool good = true;
    bool options_ended = false;
    for (int i = 0; good && i < count; i++) {
        if (options_ended || words[i][0] != '-') {
            good = read_operand(line, words[i], &error);
        } else if (text_equal(words[i], "--")) {
            options_ended = true;
        } else if (text_equal(words[i], "--help") || text_equal(words[i], "-h")) {
            print_help(line);
            return false;
        } else if (text_equal(words[i], "--version")) {
            printf("%.*s %s\n", (int)strcspn(line->program, " "), line->program, COBALT_VERSION);
            return false;
        } else {
            good = read_option(line, count, words, &i, &error);
        }
    }
    if (good && line->operands && line->operands->count < line->fewest_operands) {
        good = FAIL(&error, "expected %s", line->synopsis);
    }
    if (!good) {
        fprintf(stderr, "%s: %s (see --help)\n", line->program, error.message);
        *status = EXIT_USAGE;
    }
    return good;
}

bool options_choose(const char *option, const char *value, const char *const *names, size_t count,
                    int *choice, Error *error)
{
    int found = value ? text_find(names, count, value) : *choice;
    if (!value || found >= 0) {
        *choice = found;
        return true;
    }
    char list[ERROR_MESSAGE_SIZE] = "";
    for (size_t i = 0; i < count; i++) {
        text_append(list, sizeof list, "%s, ", names[i]);
    }
    return FAIL(error, "%s must be one of %sfound \"%s\"", option, list, value);
}
