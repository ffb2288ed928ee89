#include <string.h>

#include "core/assert.h"
#include "core/text.h"
#include "tests/support/test.h"

// Characters of one, two, three and four bytes.
static const char MIXED[] = "a\u00E9\u20AC\U0001F680";

static void long_text_is_cut_between_characters(void **state)
{
    (void)state;
    const size_t kept_by_size[] = {0, 0, 1, 1, 3, 3, 3, 6, 6, 6, 6, 10};
    for (size_t size = 1; size <= sizeof MIXED; size++) {
        char buffer[sizeof MIXED];
        assert_int_equal(text_copy(buffer, size, MIXED), size == sizeof MIXED);
        assert_int_equal(strlen(buffer), kept_by_size[size]);
        assert_memory_equal(buffer, MIXED, kept_by_size[size]);
        text_copy_printable(buffer, size, MIXED);
        assert_int_equal(strlen(buffer), kept_by_size[size]);
    }
}

static void copied_text_is_never_a_format(void **state)
{
    (void)state;
    char buffer[16];
    assert_true(text_copy(buffer, sizeof buffer, "100%s%n"));
    assert_string_equal(buffer, "100%s%n");
    assert_true(text_format(buffer, sizeof buffer, "%s.%d", "raider", 4));
    assert_string_equal(buffer, "raider.4");
}

static void characters_are_read_one_by_one(void **state)
{
    (void)state;
    const uint32_t expected[] = {'a', 0xE9, 0x20AC, 0x1F680, 0, 0};
    const char *cursor = MIXED;
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_int_equal(text_next(&cursor), expected[i]);
    }
    assert_ptr_equal(cursor, MIXED + strlen(MIXED));
}

static void malformed_characters_are_refused(void **state)
{
    (void)state;
    const char *const malformed[] = {
        "\x80",             // a lone continuation
        "\xC0\xAF",         // an overlong slash
        "\xE0\x9F\xBF",     // overlong
        "\xF0\x8F\xBF\xBF", // overlong
        "\xED\xA0\x80",     // a surrogate
        "\xF4\x90\x80\x80", // past the last character
        "\xE2\x82",         // cut short
        "\xE2(\xAC",        // broken in the middle
        "\xFF",
    };
    for (size_t i = 0; i < COUNT_OF(malformed); i++) {
        uint32_t character;
        assert_int_equal(text_decode(malformed[i], strlen(malformed[i]), &character), 0);
        const char *cursor = malformed[i];
        assert_int_equal(text_next(&cursor), TEXT_REPLACEMENT_CHARACTER);
        assert_ptr_equal(cursor, malformed[i] + 1);
    }
}

static void printable_copy_leaves_out_what_could_steer_a_terminal(void **state)
{
    (void)state;
    const char right_to_left_override[] = {'\xE2', '\x80', '\xAE', '\0'};
    char text[64];
    text_format(text, sizeof text, "\x1B[2JZo\u00EB\r\n%s\xFF\xC2\x9B!\x7F",
                right_to_left_override);
    text_copy_printable(text, sizeof text, text);
    assert_string_equal(text, "[2JZo\u00EB!");
}

static void names_are_found_whole_and_by_case(void **state)
{
    (void)state;
    const char *const names[] = {"gun", "gunner"};
    assert_int_equal(text_find(names, 2, "gunner"), 1);
    assert_int_equal(text_find(names, 2, "Gun"), -1);
    assert_int_equal(text_find(names, 2, "gu"), -1);
}

static void only_the_case_of_plain_letters_is_overlooked(void **state)
{
    (void)state;
    assert_true(text_equal_but_for_case("Scout.JSON", "scout.json"));
    assert_false(text_equal_but_for_case("red", "reds"));
    assert_false(text_equal_but_for_case("reds", "red"));
    assert_false(text_equal_but_for_case("[", "{"));
}

static void appended_text_is_cut_to_the_room_that_is_left(void **state)
{
    (void)state;
    char buffer[7] = "ab";
    assert_true(text_append(buffer, sizeof buffer, "%d", 12));
    assert_false(text_append(buffer, sizeof buffer, "%s", MIXED));
    assert_string_equal(buffer, "ab12a");
}

static void error_gains_context_at_its_front(void **state)
{
    (void)state;
    Error error;
    assert_false(FAIL(&error, "found %d%%", -5));
    error_add_context(&error, "parts[%d]", 2);
    error_add_context(&error, "scout.json");
    assert_string_equal(error.message, "scout.json: parts[2]: found -5%");

    error_set(&error, "%5000d", 1);
    assert_int_equal(strlen(error.message), ERROR_MESSAGE_SIZE - 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(long_text_is_cut_between_characters),
        cmocka_unit_test(copied_text_is_never_a_format),
        cmocka_unit_test(characters_are_read_one_by_one),
        cmocka_unit_test(malformed_characters_are_refused),
        cmocka_unit_test(printable_copy_leaves_out_what_could_steer_a_terminal),
        cmocka_unit_test(names_are_found_whole_and_by_case),
        cmocka_unit_test(only_the_case_of_plain_letters_is_overlooked),
        cmocka_unit_test(appended_text_is_cut_to_the_room_that_is_left),
        cmocka_unit_test(error_gains_context_at_its_front),
    };
    return RUN_TESTS(tests);
}
