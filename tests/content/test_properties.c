// A table of properties on its own, as the settings use one.
#include <string.h>

#include "content/json/property.h"
#include "tests/support/test.h"

typedef struct Preferences {
    float volume;
    int8_t trim;
    bool inverted;
    char names[3][8];
    uint32_t name_count;
} Preferences;

static const Property NAME = {ITEM(PROPERTY_TEXT, char[8])};
static const Property PREFERENCES[] = {
    {NUMBER("volume", Preferences, volume), .range = {0, 1}, .preset = {0.5}},
    {INTEGER("trim", Preferences, trim), .range = {-100, 100}},
    {FLAG("inverted", Preferences, inverted)},
    {ROW("names", Preferences, names, name_count, NAME)},
};
static const PropertyTable PREFERENCES_TABLE = {TABLE(Preferences, PREFERENCES)};

// Returns the number of errors.
static size_t read_over(Preferences *preferences, const char *text)
{
    Diagnostics diagnostics = {0};
    JsonDocument *document = json_parse("f.json", text, strlen(text), &diagnostics);
    assert_non_null(document);
    ReadContext reading = {.document = document, .diagnostics = &diagnostics};
    properties_read(&reading, &PREFERENCES_TABLE, json_root(document), preferences);
    json_free(document);
    diagnostics_free(&diagnostics);
    return reading.error_count;
}

static void a_record_is_written_and_read_back_by_its_table(void **state)
{
    (void)state;
    JsonWriter writer = {0};
    properties_write(&writer, NULL, &PREFERENCES_TABLE,
                     &(Preferences){0.1F, -7, true, {"a", "b"}, 2});
    const char *text = (const char *)writer.text.data;
    assert_contains(text, "\"volume\": 0.1,\n  \"trim\": -7,");
    Preferences read = {0};
    assert_int_equal(read_over(&read, text), 0);
    assert_true(read.volume == 0.1F && read.trim == -7 && read.inverted && read.name_count == 2);
    assert_string_equal(read.names[1], "b");
    bytes_free(&writer.text);
}

static void a_key_that_is_in_error_or_left_out_keeps_its_value(void **state)
{
    (void)state;
    Preferences kept = {0.1F, -7, true, {"a"}, 1};
    const char *text = "{\"volume\": 2, \"trim\": 9, \"names\": [\"w\", \"x\", \"y\", \"z\"]}";
    assert_int_equal(read_over(&kept, text), 2);
    assert_true(kept.volume == 0.1F && kept.trim == 9 && kept.inverted && kept.name_count == 1);
    assert_string_equal(kept.names[0], "a");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_record_is_written_and_read_back_by_its_table),
        cmocka_unit_test(a_key_that_is_in_error_or_left_out_keeps_its_value),
    };
    return RUN_TESTS(tests);
}
