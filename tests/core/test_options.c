#include <string.h>

#include "core/assert.h"
#include "core/options.h"
#include "tests/core/child.h"
#include "tests/support/test.h"

#define WORDS(...) ((char *const[]){__VA_ARGS__, NULL})

typedef struct Parsed {
    bool proceeds;
    ExitStatus status;
    bool json;
    const char *name;
    int64_t seed;
    double range;
    TextList data;
    TextList ships;
} Parsed;

static Parsed parse(char *const *words)
{
    Parsed parsed = {.seed = 1, .range = 500};
    const Option options[] = {
        {"--json", NULL, "print JSON", .flag = &parsed.json},
        {"--name", "NAME", "a call sign", .text = &parsed.name},
        {"--seed", "N", "the first seed", .integer = &parsed.seed, .minimum = -5, .maximum = 99},
        {"--range", "METRES", "how far", .number = &parsed.range, .minimum = 1, .maximum = 1e4},
        {"--data", "DIR", "more data", .list = &parsed.data},
    };
    CommandLine line = {
        "lab duel", "SHIP [SHIP]", "Fights a duel.", options, COUNT_OF(options), &parsed.ships, 1,
        2};
    int count = 0;
    while (words[count]) {
        count++;
    }
    parsed.proceeds = options_parse(&line, count, words, &parsed.status);
    return parsed;
}

static int exit_as_a_program_would(const void *words)
{
    Parsed parsed = parse(words);
    return parsed.proceeds ? 100 : (int)parsed.status;
}

static void check_refused(char *const *words, const char *reason)
{
    ChildResult result = child_run(exit_as_a_program_would, words);
    assert_int_equal(result.status, EXIT_USAGE);
    assert_contains(result.messages, reason);
    assert_string_equal(result.output, "");
    assert_string_equal(strchr(result.messages, '\n'), "\n");
}

static void each_kind_of_value_is_read_in_both_spellings(void **state)
{
    (void)state;
    Parsed parsed = parse(WORDS("--json", "scout", "--name=a=b", "--seed", "-5", "--range=2.5e3",
                                "--data", "one", "--data=two", "raider"));
    assert_true(parsed.proceeds && parsed.json);
    assert_string_equal(parsed.name, "a=b");
    assert_int_equal(parsed.seed, -5);
    assert_near(parsed.range, 2500, 0);
    assert_int_equal(parsed.data.count, 2);
    assert_string_equal(parsed.data.items[1], "two");
    assert_int_equal(parsed.ships.count, 2);
    assert_string_equal(parsed.ships.items[1], "raider");
}

static void options_that_are_left_out_keep_their_values(void **state)
{
    (void)state;
    Parsed parsed = parse(WORDS("scout"));
    assert_true(parsed.proceeds && !parsed.json);
    assert_int_equal(parsed.seed, 1);
    assert_near(parsed.range, 500, 0);
}

static void two_dashes_end_the_options(void **state)
{
    (void)state;
    Parsed parsed = parse(WORDS("--", "--help"));
    assert_true(parsed.proceeds);
    assert_string_equal(parsed.ships.items[0], "--help");
}

static void misuse_gets_one_line_that_names_it(void **state)
{
    (void)state;
    check_refused(WORDS("scout", "--see=1"), "lab duel: unknown option --see");
    check_refused(WORDS("scout", "--seed"), "--seed needs a value");
    check_refused(WORDS("scout", "--json=yes"), "--json takes no value");
    check_refused(WORDS("--json"), "expected SHIP [SHIP]");
    check_refused(WORDS("a", "b", "c"), "unexpected argument \"c\"");
}

static void bad_numbers_are_refused_with_the_range(void **state)
{
    (void)state;
    char *const seeds[] = {"100", "-6", "1.5", "7x", "", "99999999999999999999999"};
    for (size_t i = 0; i < COUNT_OF(seeds); i++) {
        check_refused(WORDS("scout", "--seed", seeds[i]), "a whole number from -5 to 99");
    }
    char *const ranges[] = {"nan", "inf", "0.5", "1e999"};
    for (size_t i = 0; i < COUNT_OF(ranges); i++) {
        check_refused(WORDS("scout", "--range", ranges[i]), "a number from 1 to 10000");
    }
}

static void choice_is_found_by_name_or_refused_with_the_names(void **state)
{
    (void)state;
    const char *const names[] = {"low", "high"};
    int choice = -1;
    Error error;
    assert_true(options_choose("--quality", NULL, names, 2, &choice, &error) && choice == -1);
    assert_true(options_choose("--quality", "high", names, 2, &choice, &error) && choice == 1);
    assert_false(options_choose("--quality", "best", names, 2, &choice, &error));
    assert_string_equal(error.message, "--quality must be one of low, high, found \"best\"");
    assert_int_equal(choice, 1);
}

static void help_and_version_print_and_succeed(void **state)
{
    (void)state;
    ChildResult help = child_run(exit_as_a_program_would, WORDS("--help"));
    assert_int_equal(help.status, EXIT_DONE);
    assert_contains(help.output, "Usage: lab duel SHIP [SHIP]");
    assert_contains(help.output, "--range METRES");
    assert_contains(help.output, "how far");

    ChildResult version = child_run(exit_as_a_program_would, WORDS("--version"));
    assert_int_equal(version.status, EXIT_DONE);
    assert_memory_equal(version.output, "lab ", 4);
    assert_contains(version.output, options_version());
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_value_is_read_in_both_spellings),
        cmocka_unit_test(options_that_are_left_out_keep_their_values),
        cmocka_unit_test(two_dashes_end_the_options),
        cmocka_unit_test(misuse_gets_one_line_that_names_it),
        cmocka_unit_test(bad_numbers_are_refused_with_the_range),
        cmocka_unit_test(choice_is_found_by_name_or_refused_with_the_names),
        cmocka_unit_test(help_and_version_print_and_succeed),
    };
    return RUN_TESTS(tests);
}
