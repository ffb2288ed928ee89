// JSON as people save it, the errors for what is not JSON, and writing it back.
#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "content/json/json_writer.h"
#include "core/assert.h"
#include "core/random.h"
#include "tests/content/fixture.h"

#define CLEAN "{\"name\": \"Zoë 星 🚀 // kept /* too */\", \"mass\": 1000, \"size\": [1.5, -2]}"

static JsonDocument *parse(const void *bytes, size_t size)
{
    Diagnostics diagnostics = {0};
    JsonDocument *document = json_parse("f.json", bytes, size, &diagnostics);
    if (!document) {
        fail_msg("%s", diagnostics_first_error(&diagnostics));
    }
    return document;
}

static void check_same_as_clean(const void *bytes, size_t size)
{
    JsonDocument *document = parse(bytes, size);
    const JsonValue *root = json_root(document);
    assert_int_equal(root->count, 3);
    assert_string_equal(json_member_text(root, "name"), "Zoë 星 🚀 // kept /* too */");
    assert_near(json_member(root, "mass")->number, 1000, 0);
    assert_int_equal(json_member(root, "size")->count, 2);
    assert_near(json_member(root, "size")->items[0].number, 1.5, 0);
    assert_near(json_member(root, "size")->items[1].number, -2, 0);
    json_free(document);
}

static void check_refused(const void *bytes, size_t size, const char *wanted)
{
    Diagnostics diagnostics = {0};
    assert_null(json_parse("f.json", bytes, size, &diagnostics));
    assert_int_equal(diagnostics.count, 1);
    assert_contains(diagnostics.items[0].text, wanted);
    diagnostics_free(&diagnostics);
}

static void editors_habits_change_nothing(void **state)
{
    (void)state;
    static const char *const texts[] = {
        CLEAN,
        "\xEF\xBB\xBF" CLEAN,
        "// a \"comment\" in caf\xE9 Latin-1\r" CLEAN " /* and another */ // with no newline",
        "{\r\n\t\"size\": [15e-1, -2.0,],\r\n\t\"mass\":\xC2\xA0"
        "1E+3/* , */,\r\n"
        "\t\"name\": \"Zo\\u00eb \\u661F \\ud83d\\ude80 \\/\\/ kept /* too */\", // last\r\n}\r\n",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        check_same_as_clean(texts[i], strlen(texts[i]));
    }
}

static void write_unit(Bytes *bytes, uint32_t unit, size_t width, bool big_endian)
{
    for (size_t i = 0; i < width; i++) {
        bytes_write_u8(bytes, (uint8_t)(unit >> (8 * (big_endian ? width - 1 - i : i))));
    }
}

static void wide_encodings_read_alike_but_need_a_byte_order_mark(void **state)
{
    (void)state;
    for (unsigned form = 0; form < 8; form++) {
        size_t width = form & 1U ? 4 : 2;
        bool big_endian = form & 2U;
        Bytes bytes = {0};
        const char *cursor = form & 4U ? "\xEF\xBB\xBF" CLEAN : CLEAN;
        for (uint32_t letter = text_next(&cursor); letter != 0; letter = text_next(&cursor)) {
            if (width == 2 && letter > 0xFFFF) {
                write_unit(&bytes, 0xD7C0 + (letter >> 10U), width, big_endian);
                letter = 0xDC00 + (letter & 0x3FFU);
            }
            write_unit(&bytes, letter, width, big_endian);
        }
        if (form & 4U) {
            check_same_as_clean(bytes.data, bytes.size);
            check_refused(bytes.data, bytes.size - 1, "cannot be read as UTF-");
        } else {
            check_refused(bytes.data, bytes.size, "no byte order mark; save it as UTF-8");
        }
        bytes_free(&bytes);
    }
    // Half of a surrogate pair, in the second column of the second line.
    check_refused("\xFF\xFE[\0\n\0\"\0\0\xD8\"\0]\0", 14, "f.json:2:2: error: the bytes here");
}

static void syntax_errors_name_the_place_and_the_cause(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"", "f.json:1:1: error: the file is empty"},
        {"{\"a\": 1\n \"b\": 2}", "f.json:1:8: error: a comma is missing"},
        {"{\"a\": {\"mass\": 1,5}}", "1:17: error: a.mass: a number may not hold a comma"},
        {"{\"mass\": 1 000}", "mass: a number may not hold spaces"},
        {"{\r\n\r\n “a”: 1}",
         "3:2: error: expected a key in double quotes, found “a”; that is a curly"},
        {"{\"a\": \"b”}", "curly quotes do not end a string"},
        {"{'a': 1}", "not single ones"},
        {"```json\n{}\n```", "remove the ``` lines"},
        {"{a: 1}", "keys and text go in double quotes"},
        {"{\"a\" = 1}", "1:6: error: expected a colon after the key, found ="},
        {"{\"é\": [0, True]}", "1:11: error: é[1]: expected a value, found True; the words"},
        {"[NaN]", "must be finite"},
        {"[-Infinity]", "must be finite"},
        {"[10kg]", "found 10kg; write numbers like"},
        {"[01]", "leading zero"},
        {"[.5]", "write numbers like"},
        {"[1.]", "write numbers like"},
        {"[−5]", "typographic dash"},
        {"[1,,2]", "1:4: error: [1]: expected a value, found ,"},
        {"{,}", "expected a key"},
        {"# note\n{}", "comments start with //"},
        {"{} /* open", "1:4: error: this /* comment has no closing"},
        {"{\"a\": [1}", "the ] that closes line 1, column 7, found }"},
        {"{\"a\": 1}}\n, \"b\": 2}", "1:9: error: text after the end"},
        {"[\"caf\xE9\"]", "1:6: error: [0]: the byte 0xE9 is not UTF-8"},
        {"[\"C:\\mods\"]", "write a backslash as"},
        {"[\"\\u12\"]", "four hexadecimal digits"},
        {"[\"a\\u0000b\"]", "\\u0000 is not a character"},
        {"[\"\\ud83d!\"]", "\\ud83d is not a character"},
        {"[\xE2\x80\x8B"
         "1]",
         "invisible character U+200B"},
        {"[\"\x1B[2J\"]", "control character U+001B"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        check_refused(cases[i][0], strlen(cases[i][0]), cases[i][1]);
    }
    check_refused("{}\0{}", 5, "text after the end");
}

static void a_file_cut_short_at_any_byte_is_an_error_with_a_position(void **state)
{
    (void)state;
    Bytes text = {0};
    Bytes ship = data_fixture_read(RELEASED_MOD "/ships/sample.json");
    bytes_print(&text, "\xEF\xBB\xBF/* é */ [%s, \"\\ud83d\\ude80 星\", -1.5e+3, null // end\n]",
                (const char *)ship.data);
    json_free(parse(text.data, text.size));
    for (size_t size = 0; size < text.size; size++) {
        Diagnostics diagnostics = {0};
        assert_null(json_parse("f.json", text.data, size, &diagnostics));
        assert_int_equal(diagnostics.error_count, 1);
        assert_true(diagnostics.items[0].position.line > 0);
        diagnostics_free(&diagnostics);
    }
    bytes_free(&ship);
    bytes_free(&text);
}

static void limits_are_met_and_then_named(void **state)
{
    (void)state;
    Bytes text = {0};
    memset(bytes_extend(&text, JSON_MAX_BYTES + 1), ' ', JSON_MAX_BYTES + 1);
    memset(text.data, '[', JSON_MAX_DEPTH);
    memset(text.data + JSON_MAX_DEPTH, ']', JSON_MAX_DEPTH);
    json_free(parse(text.data, JSON_MAX_BYTES));
    check_refused(text.data, JSON_MAX_BYTES + 1, "limit of 16 MB");
    memset(text.data, '[', 100000);
    check_refused(text.data, 100000, "1:65: error: nested deeper than the limit of 64");
    memset(text.data, '1', 64);
    json_free(parse(text.data, 63));
    check_refused(text.data, 64, "limit of 63 characters");
    bytes_free(&text);
}

static void check_numbers_come_back_exactly(void)
{
    Random random = random_seeded(1, 0);
    double numbers[500] = {0.1, 1.0 / 3, 1e21, -4.9e-324, 1.7976931348623157e308};
    for (size_t i = 5; i < COUNT_OF(numbers); i++) {
        double digits = random_range(&random, -1, 1);
        numbers[i] = ldexp(digits, (int)random_below(&random, 200) - 100);
    }
    JsonWriter writer = {0};
    json_write_numbers(&writer, NULL, numbers, COUNT_OF(numbers));
    assert_contains((const char *)writer.text.data, "[0.1, 0.3333333333333333, 1e+21, ");
    JsonDocument *document = parse(writer.text.data, writer.text.size);
    assert_int_equal(json_root(document)->count, COUNT_OF(numbers));
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        assert_true(json_root(document)->items[i].number == numbers[i]);
    }
    json_free(document);
    bytes_free(&writer.text);
}

static void numbers_come_back_exactly_even_in_a_decimal_comma_locale(void **state)
{
    (void)state;
    check_numbers_come_back_exactly();
    setenv("LOCPATH", BUILD_FOLDER "/locales", 1);
    assert_non_null(setlocale(LC_NUMERIC, ON_WINDOWS ? "German" : "de_DE"));
    assert_string_equal(localeconv()->decimal_point, ",");
    check_numbers_come_back_exactly();
    check_same_as_clean(CLEAN, strlen(CLEAN));
    setlocale(LC_NUMERIC, "C");
}

static void any_text_is_written_as_valid_json(void **state)
{
    (void)state;
    JsonWriter writer = {0};
    json_begin_object(&writer, NULL, LAYOUT_ONE_LINE);
    json_write_text(&writer, "a\"", "\\ \n \x01 é \xFF");
    json_write_number(&writer, "never", (double)INFINITY);
    json_end(&writer);
    assert_string_equal(writer.text.data,
                        "{ \"a\\\"\": \"\\\\ \\u000a \\u0001 é \\ufffd\", \"never\": null }\n");
    bytes_free(&writer.text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(editors_habits_change_nothing),
        cmocka_unit_test(wide_encodings_read_alike_but_need_a_byte_order_mark),
        cmocka_unit_test(syntax_errors_name_the_place_and_the_cause),
        cmocka_unit_test(a_file_cut_short_at_any_byte_is_an_error_with_a_position),
        cmocka_unit_test(limits_are_met_and_then_named),
        cmocka_unit_test(numbers_come_back_exactly_even_in_a_decimal_comma_locale),
        cmocka_unit_test(any_text_is_written_as_valid_json),
    };
    return RUN_TESTS(tests);
}
