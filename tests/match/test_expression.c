// The grammar and the arithmetic of conditions.
#include <string.h>

#include "core/random.h"
#include "match/mission/expression.h"
#include "tests/support/test.h"

static const Variable VARIABLES[] = {{"zero", 0}, {"one", 1}, {"order", 7}, {"notch", -2}};

static bool holds(const char *text)
{
    bool result = false;
    Error error;
    assert_succeeds(expression_test(text, VARIABLES, COUNT_OF(VARIABLES), &result, &error), &error);
    return result;
}

static void conditions_read_as_they_do_in_words(void **state)
{
    (void)state;
    static const char *const yes[] = {
        "",
        "one",
        "not zero",
        "one or one and zero",
        "not one == 7",
        "order>=7",
        "notch",
        "notch == -2",
        "order - 3 - 4 == 0",
        "0.25 + 0.5 < 1",
        "not not 5",
        "'one' != 2",
        "not(zero)and(one)",
        "true",
        "1 - -1 == 2",
    };
    static const char *const no[] = {"zero",        "false",     "(one or one) and zero",
                                     "order > 7",   "order < 7", "not one or zero",
                                     "order <= 6.9"};
    for (size_t i = 0; i < COUNT_OF(yes); i++) {
        assert_true(holds(yes[i]));
    }
    for (size_t i = 0; i < COUNT_OF(no); i++) {
        assert_false(holds(no[i]));
    }
}

static void a_mistake_is_named(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"one = 1", "compare with =="},
        {"one && zero", "as words"},
        {"!one", "as words"},
        {"one and", "it ends where"},
        {"(one", "\")\""},
        {"one < 0,5", "not 0,5"},
        {"'one", "never closed"},
        {"two", "no variable"},
        {"1 < 2 < 3", "at \"< 3\""},
        {"one zero", "at \"zero\""},
        {"1234567890123456", "15 digits"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        bool result = true;
        Error error;
        assert_false(expression_test(cases[i][0], VARIABLES, COUNT_OF(VARIABLES), &result, &error));
        assert_non_null(strstr(error.message, cases[i][1]));
    }
}

typedef struct Bounds {
    const Expression *expression;
    Interval values[2];
} Bounds;

static Interval read_bounds(const void *context, uint32_t term)
{
    const Bounds *bounds = context;
    return bounds->values[bounds->expression->terms[term].name[0] - 'a'];
}

static void write_at_random(char *text, Random *random, int depth)
{
    static const char *const leaves[] = {"a", "b", "0", "1", "2"};
    static const char *const joins[] = {"and", "or", "<", "<=", ">", ">=", "==", "!=", "+", "-"};
    if (depth == 0) {
        text_append(text, EXPRESSION_SIZE, "%s", leaves[random_below(random, COUNT_OF(leaves))]);
        return;
    }
    text_append(text, EXPRESSION_SIZE, "(%s", random_chance(random, 0.2) ? "not " : "");
    write_at_random(text, random, depth - 1);
    text_append(text, EXPRESSION_SIZE, " %s ", joins[random_below(random, COUNT_OF(joins))]);
    write_at_random(text, random, depth - 1);
    text_append(text, EXPRESSION_SIZE, ")");
}

// This is what lets a mission give up on a condition and never be wrong to.
static void an_interval_takes_in_every_value_that_its_names_could_give(void **state)
{
    (void)state;
    Random random = random_seeded(1, 0);
    uint32_t ruled_out = 0;
    for (int trial = 0; trial < 2000; trial++) {
        char text[EXPRESSION_SIZE] = "";
        write_at_random(text, &random, 1 + trial % 3);
        Expression expression;
        Error error;
        assert_succeeds(expression_parse(text, &expression, &error), &error);
        Interval whole = expression_evaluate(&expression, 0, read_bounds,
                                             &(Bounds){&expression, {{-1, 1}, {1, 3}}});
        ruled_out += !interval_may_be_true(whole);
        for (int a = -1; a <= 1; a++) {
            for (int b = 1; b <= 3; b++) {
                Interval one = expression_evaluate(&expression, 0, read_bounds,
                                                   &(Bounds){&expression, {{a, a}, {b, b}}});
                assert_true(one.low == one.high && one.low >= whole.low && one.low <= whole.high);
            }
        }
        expression_free(&expression);
    }
    assert_true(ruled_out > 100);
}

static void any_text_is_parsed_or_refused(void **state)
{
    (void)state;
    static const char *const pieces[] = {"(", ")", "-", "not ", "a", "1", ".", ",", "'", "=", "<"};
    Random random = random_seeded(2, 0);
    uint32_t parsed = 0;
    for (int trial = 0; trial < 20000; trial++) {
        char text[EXPRESSION_SIZE] = "";
        for (uint32_t i = random_below(&random, 6); i < 6; i++) {
            text_append(text, sizeof text, "%s", pieces[random_below(&random, COUNT_OF(pieces))]);
        }
        Expression expression;
        Error error = {""};
        bool sound = (trial % 2 ? expression_parse
                                : expression_parse_assignments)(text, &expression, &error);
        assert_true(sound ? expression.count > 0 : expression.count == 0 && *error.message);
        parsed += sound;
        expression_free(&expression);
    }
    assert_true(parsed > 100);

    char deepest[EXPRESSION_SIZE] = "";
    memset(deepest, '-', sizeof deepest - 2);
    deepest[sizeof deepest - 2] = '1';
    assert_true(holds(deepest));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(conditions_read_as_they_do_in_words),
        cmocka_unit_test(a_mistake_is_named),
        cmocka_unit_test(an_interval_takes_in_every_value_that_its_names_could_give),
        cmocka_unit_test(any_text_is_parsed_or_refused),
    };
    return RUN_TESTS(tests);
}
