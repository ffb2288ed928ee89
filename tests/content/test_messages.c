// The errors and warnings for files that are JSON, but not sound.
#include <string.h>

#include "content/json/read_context.h"
#include "core/assert.h"
#include "core/random.h"
#include "match/match.h"
#include "tests/content/fixture.h"

#define SHIP(keys) SOURCE_SHIP, "{" keys ", " JUST_A_HULL "}"
#define PART(keys) SOURCE_SHIP, "{'parts': [" HULL_PART ", {'id': 'a', " keys "}]}"
#define CUBE(keys) PART("'size': [1, 1, 1], " keys)
#define ENTRY(keys) SOURCE_SCENARIO, "{'ships': [{'class': 'sample', " keys "}]}"
#define check(file, wanted) data_fixture_check_message(file, wanted, __FILE__, __LINE__)

static void all_of_a_files_faults_come_at_once_in_order(void **state)
{
    (void)state;
    Content *content =
        data_fixture_load(SOURCE_SHIP, "{ 'rol': 'fighter',\n"
                                       "  'parts': [\n"
                                       "    { 'id': 'a', 'size': [1, 0, 1] },\n"
                                       "    { 'id': 'a', 'size': [1, 1, 1] },\n"
                                       "    { 'id': 'é', 'size': [1, 1, 1], 'mass': -5 } ],\n"
                                       "  'cost': 1, 'cost': 2 }");
    static const char *const expected[] = {
        "ships/test.json:1:3: error: rol: unknown key; did you mean \"role\"?",
        "ships/test.json:3:30: error: parts[0].size[1]: must be at least 0.05, found 0",
        ("ships/test.json:4:13: error: parts[1].id: duplicate id: \"a\" is already the part "
         "on line 3"),
        "ships/test.json:5:45: error: parts[2].mass: must be above 0, found -5",
        "ships/test.json:6:14: error: cost: duplicate key; it is already set on line 6",
    };
    assert_int_equal(content->diagnostics.count, COUNT_OF(expected));
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_string_equal(content->diagnostics.items[i].text, expected[i]);
    }
    content_destroy(content);
}

static void values_of_the_wrong_kind_say_how_to_write_them(void **state)
{
    (void)state;
    check(SHIP("'cost': '5'"), "cost: must be a number, found '5'; write numbers without quotes");
    check(SHIP("'cost': '1,5'"), "with a decimal point and no comma");
    check(SHIP("'cost': null"), "leave the key out");
    check(SHIP("'extends': null"), "extends: must be a name, found null");
    check(SHIP("'cost': 1e999"), "must be finite");
    check(SHIP("'name': 5"), "must be text, found 5; put it in double quotes");
    check(SHIP("'name': '\\u001b'"), "control character U+001B");
    check(SHIP("'paint': [0,5, 1, 1]"), "a list of 3 numbers, found a list of 4; a decimal comma");
    check(SHIP("'flight': 90"), "flight: must be an object");
    check(SHIP("'decoys': {'count': 2.5}"), "decoys.count: must be a whole number, found 2.5");
    check(SHIP("'format': 2"), "format: must be at most 1");
    check(CUBE("'mirror': 'true'"), "must be true or false, found 'true'; write it without");
    assert_message(SOURCE_SHIP, "[]", "1:1: error: must be an object in { }, found a list of 0");
}

static void mistaken_keys_and_names_get_a_suggestion(void **state)
{
    (void)state;
    check(SHIP("'flight': {'Top-Speed': 1}"), "did you mean 'top_speed'? (letter case");
    check(SHIP("'flight': {'speed': 1}"), "did you mean 'top_speed'?");
    check(SHIP("'shields': {'zzz': 1}"), "unknown key; expected one of: capacity, recharge");
    check(SHIP("'role': 'fihgter'"), "unknown value 'fihgter'; did you mean 'fighter'?");
    check(SHIP("'tactics': 'sampel'"), "no tactics called 'sampel'; did you mean 'sample'?");
    check(CUBE("'system': 'gun', 'weapon': 'sample_blot'"), "did you mean 'sample_bolt'?");
    check(CUBE("'system': 'gnu', 'weapon': 'sample_bolt'"), "system: unknown value 'gnu'");
    check(ENTRY("'pilot': 'Player'"), "no pilot called 'Player'; did you mean 'player'?");
    check(ENTRY("'pilot': 'smaple'"), "did you mean 'sample'?");
    check(ENTRY("'damage': {'noes': 0}"), "damage.noes: the ship 'sample' has no such part; did");
    assert_message(SOURCE_SHIP, "{'Parts': []}", "did you mean 'parts'?");
    assert_message(SOURCE_SHIP, "{'extends': 'sampel', 'pulse': null}", "did you mean 'sample'?");
    assert_message(SOURCE_SHIP, "{'extends': 'sample', 'parts': [{'id': 'tub', 'remove': true}]}",
                   "no part 'tub' to remove; did you mean 'tube'?");
}

static void ships_that_cannot_be_built_are_errors(void **state)
{
    (void)state;
    assert_message(SOURCE_SHIP, "{}", "the key 'parts' is missing");
    assert_message(SOURCE_SHIP, "{'parts': []}", "must have at least 1 item");
    assert_message(SOURCE_SHIP, "{'parts': [{'id': 'a', 'system': 'engine', 'size': [1, 1, 1]}]}",
                   "at least one part whose system is 'hull'");
    check(PART("'mass': 1"), "parts[1]: the key 'size' is missing");
    check(PART("'shape': 'hull', 'points': [[0,0,0], [1,0,0], [0,1,0], [1,1,0]]"), "no volume");
    check(PART("'shape': 'hull', 'points': [[0,0,0], [1,0,0], [0,1,0], [0,0,0.001]]"), "0.05");
    check(CUBE("'weapon': 'sample_bolt'"), "the system 'hull' cannot carry a weapon");
    check(CUBE("'system': 'gun', 'weapon': 'sample_missile'"), "a gun takes a bolt");
    check(CUBE("'system': 'launcher', 'weapon': 'sample_bolt'"), "a launcher takes a missile");
    check(CUBE("'turret': {'elevation': [9, 1]}"), "the lower of the two numbers");
    check(CUBE("'remove': true"), "nothing to remove");
    assert_message(SOURCE_SHIP,
                   "{'extends': 'sample', 'parts': [{'id': 'gun_left', 'size': [1,1,1]}]}",
                   "duplicate id");
    assert_message(SOURCE_SHIP,
                   "{'extends': 'sample', 'parts': [{'id': 'tube', 'remove': true, 'x': 1}]}",
                   "parts[0].x: unknown key");
}

static void other_formats_are_checked_across_keys(void **state)
{
    (void)state;
    check(ENTRY("'orientation': [0, 0, 0, 0]"), "zero length");
    check(ENTRY("'id': 'a', 'count': 2}, {'id': 'a.2', 'class': 'sample'"),
          "ships[1].id: duplicate id: 'a.2'");
    check(ENTRY("'damage': {'hull': 0.5, 'hull': 1}"), "duplicate key");
    assert_message(SOURCE_TACTICS, "{'extends': 'sample', 'weights': {'fearless': {'chase': 0}}}",
                   "the band 'fearless' needs a weight above 0");
    assert_message(SOURCE_DIFFICULTY, "{}", "not that of a difficulty");
}

static void an_inherited_value_that_no_longer_fits_is_blamed_on_the_heir(void **state)
{
    (void)state;
    const char *text = "{'extends': 'sample', 'parts': [{'id': 'gun', 'system': 'launcher'}]}";
    assert_message(SOURCE_SHIP, text, "ships/test.json:1:13: error: parts[7].weapon: a launcher");
    assert_message(SOURCE_SHIP, text, "mod/ships/sample.json:43:47)");
}

static void likely_mistakes_are_warnings_and_the_ship_still_loads(void **state)
{
    (void)state;
    check(CUBE("'position': [3, 0, 0], 'mirror': true"),
          "warning: parts[1]: the part 'a_right' floats");
    check(CUBE("'system': 'gun', 'weapon': 'sample_bolt', 'position': [0, 0, 5.5]"),
          "warning: parts[1]: the gun 'a' is blocked by 'hull'");
    check(CUBE("'system': 'gun'"), "warning: parts[1]: this gun has no 'weapon'");
    check(CUBE("'sides': 5"), "warning: parts[1].sides: has no effect on the shape 'box'");
    check(SHIP("'pulse': {}"), "warning: pulse: the pulse draws on the shields");
    check(ENTRY("'script': []"), "warning: ships[0].script: has no effect");
    assert_message(SOURCE_SHIP,
                   "{'extends': 'sample', 'parts': [{'id': 'engine', 'remove': true}]}",
                   "warning: parts: this ship flies but has no engine part");
    assert_message(SOURCE_SHIP,
                   "{'extends': 'sample', 'parts': [{'id': 'reactor', 'remove': true}]}",
                   "no reactor part");
}

static void values_at_the_limits_load_and_those_beyond_name_them(void **state)
{
    (void)state;
    Content *content = data_fixture_load(
        SOURCE_SHIP,
        "{'parts': [{'id': 'a', 'size': [5000, 0.05, 5000], 'mass': 1e13, "
        "'hit_points': 1e9, 'mirror': true, 'repeat': {'count': 128, 'revolve': 1}}]}");
    data_fixture_expect_silence(content);
    assert_int_equal(data_fixture_class(content, "test")->part_count, 256);
    content_destroy(content);
    check(CUBE("'repeat': {'count': 256, 'revolve': 1}"), "257 parts, more than the limit of 256");
    check(CUBE("'mass': 2e13"), "must be at most 1e13, found 20000000000000 (the limits are");
    check(CUBE("'mass': 1e-300"), "must be at least 0.000001");
    check(ENTRY("'count': 50000}, {'id': 'b', 'class': 'sample'"), "limit of 50000");
}

static void a_flood_of_faults_is_cut_short(void **state)
{
    (void)state;
    Bytes text = {0};
    bytes_print(&text, "{");
    for (int i = 0; i < 5 * READ_CONTEXT_MAX_MESSAGES; i++) {
        bytes_print(&text, "'key%d': 0,", i);
    }
    bytes_print(&text, "}");
    Content *content = data_fixture_load(SOURCE_WEAPON, (const char *)text.data);
    assert_int_equal(content->diagnostics.count, READ_CONTEXT_MAX_MESSAGES + 1);
    assert_contains(content->diagnostics.items[READ_CONTEXT_MAX_MESSAGES].text,
                    "stopped at the limit");
    content_destroy(content);
    bytes_free(&text);
}

// Puts a scrap of JSON in the place of whatever follows a colon, a bracket or a comma.
static void mutate(Random *random, Bytes *text)
{
    static const char *const scraps[] = {
        "0",       "-1",   "1e9",      "0.05",       "5000",
        "1e-6",    "null", "true",     "[]",         "{}",
        "[[]]",    "\"\"", "\"hull\"", "\"sample\"", "\"sample_light\"",
        "\"gun\"", "\"",   "/*",       "\\"};
    char *old = (char *)text->data;
    size_t start = random_below(random, (uint32_t)text->size);
    start += strcspn(old + start, ":[,");
    start += old[start] != '\0';
    size_t end = start + strcspn(old + start, ",]}");
    Bytes changed = {0};
    bytes_print(&changed, "%.*s%s%s", (int)start, old,
                scraps[random_below(random, COUNT_OF(scraps))], old + end);
    bytes_free(text);
    *text = changed;
}

static void a_damaged_file_is_either_reported_or_fit_to_fly(void **state)
{
    (void)state;
    Bundle samples = {0};
    bundle_add_folder(&samples, RELEASED_MOD);
    Random random = random_seeded(2, 0);
    int flown = 0;
    for (int round = 0; round < 1200; round++) {
        Bundle bundle = bundle_copy(&samples);
        Bytes *text = &bundle.sources[random_below(&random, (uint32_t)bundle.count)].bytes;
        bytes_print(text, " ");
        mutate(&random, text);
        Content *content = content_load(&bundle, LOAD_AS_GIVEN);
        Error error;
        const Scenario *scenario = content_find_scenario(content, "sample", &error);
        assert_true(scenario || content->diagnostics.error_count > 0);
        MatchSetup setup = {.definitions = content->definitions, .scenario = scenario};
        bool is_small = scenario && scenario->ships[0].count + scenario->ships[2].count < 100;
        Match *match = is_small ? match_create(&setup, &error) : NULL;
        for (int tick = 0; match && tick < 3; tick++) {
            match_step(match, &(Frame){0});
            assert_succeeds(match_validate(match, &error), &error);
        }
        flown += match != NULL;
        match_destroy(match);
        content_destroy(content);
    }
    assert_in_range(flown, 100, 1100);
    bundle_free(&samples);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_of_a_files_faults_come_at_once_in_order),
        cmocka_unit_test(values_of_the_wrong_kind_say_how_to_write_them),
        cmocka_unit_test(mistaken_keys_and_names_get_a_suggestion),
        cmocka_unit_test(ships_that_cannot_be_built_are_errors),
        cmocka_unit_test(other_formats_are_checked_across_keys),
        cmocka_unit_test(an_inherited_value_that_no_longer_fits_is_blamed_on_the_heir),
        cmocka_unit_test(likely_mistakes_are_warnings_and_the_ship_still_loads),
        cmocka_unit_test(values_at_the_limits_load_and_those_beyond_name_them),
        cmocka_unit_test(a_flood_of_faults_is_cut_short),
        cmocka_unit_test(a_damaged_file_is_either_reported_or_fit_to_fly),
    };
    return RUN_TESTS(tests);
}
