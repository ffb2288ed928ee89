// Teams as people type their names.
#include "match/match.h"
#include "tests/content/fixture.h"

// Two ships of the first team, and one of the second.
static Content *load_teams(const char *first, const char *second)
{
    char text[8 * NAME_SIZE];
    text_format(text, sizeof text,
                "{'ships': [{'id': 'a', 'class': 'sample', 'pilot': 'none', 'team': '%s'},"
                "{'id': 'b', 'class': 'sample', 'pilot': 'none', 'team': '%s'},"
                "{'id': 'c', 'class': 'sample', 'pilot': 'none', 'team': '%s'}]}",
                first, second, first);
    return data_fixture_load(SOURCE_SCENARIO, text);
}

static const Scenario *scenario_of(const Content *content)
{
    Error error;
    const Scenario *scenario = content_find_scenario(content, "test", &error);
    assert_succeeds(scenario != NULL, &error);
    return scenario;
}

static void case_and_spare_spaces_make_no_other_team(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"blue", "Blue", "blue"},
        {" Blue ", "blue", "Blue"},
        {"red wing", "RED  WING\\u00a0", "red wing"},
        {"Neutral", "NEUTRAL ", "neutral"},
        {"Синие", "синие", "Синие"},
        {"Équipe", "équipe", "Équipe"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Content *content = load_teams(cases[i][0], cases[i][1]);
        data_fixture_expect_silence(content);
        Error error;
        Match *match = match_create(
            &(MatchSetup){.definitions = content->definitions, .scenario = scenario_of(content)},
            &error);
        const Ship *ships = match_world(match)->ships;
        assert_int_equal(ships[0].team, ships[1].team);
        assert_string_equal(match_team_name(match, ships[1].team), cases[i][2]);
        assert_int_equal(ships[1].team == TEAM_NEUTRAL, text_equal(cases[i][2], "neutral"));
        match_destroy(match);
        content_destroy(content);
    }
}

static void a_mission_may_spell_a_team_in_any_way_but_a_wings_id_comes_first(void **state)
{
    (void)state;
    Content *content = data_fixture_load(
        SOURCE_SCENARIO,
        "{'ships': [{'id': 'Red', 'class': 'sample', 'team': 'blue', 'pilot': 'player'},"
        "{'id': 'foe', 'class': 'sample', 'team': 'red', 'pilot': 'sample'},"
        "{'id': 'late', 'class': 'sample', 'team': 'Gold', 'pilot': 'sample'}],"
        "'objectives': [{'kind': 'destroy', 'ships': 'RED '}, {'kind': 'protect', 'ships': 'Red'},"
        "{'kind': 'reach', 'near': 'RED', 'radius': 9}],"
        "'triggers': [{'ships': 'BLUE', 'near': ' red', 'radius': 9, 'arrive': 'gold', 'orders':"
        "[{'ships': 'GOLD', 'order': 'attack_target', 'subject': 'Blue'}]}]}");
    data_fixture_expect_silence(content);
    const Scenario *scenario = scenario_of(content);
    assert_string_equal(scenario->objectives[0].ships, "red");
    assert_string_equal(scenario->objectives[1].ships, "Red");
    assert_string_equal(scenario->triggers[0].arrive, "Gold");
    content_destroy(content);
}

static void a_typing_mistake_gets_a_warning_at_the_rarer_name(void **state)
{
    (void)state;
    static const char *const pairs[][2] = {
        {"blue", "bleu"},       {"blue", "blu"}, {"blue", "bluee"},          {"red", "rad"},
        {"red", "rde"},         {"red", "reds"}, {"blue team", "blue_team"}, {"red1", "rde1"},
        {"neutral", "nuetral"},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        Content *content = load_teams(pairs[i][0], pairs[i][1]);
        char wanted[2 * NAME_SIZE];
        text_format(wanted, sizeof wanted,
                    "warning: ships[1].team: \"%s\" is a team of its own; did you mean \"%s\"?",
                    pairs[i][1], pairs[i][0]);
        assert_int_equal(content->diagnostics.count, 1);
        assert_contains(content->diagnostics.items[0].text, wanted);
        content_destroy(content);
    }
}

static void numbered_and_lettered_teams_get_none(void **state)
{
    (void)state;
    static const char *const pairs[][2] = {
        {"red1", "red2"},     {"red", "red2"},    {"red12", "red21"}, {"team a", "team b"},
        {"team_k", "team_q"}, {"TeamA", "TeamB"}, {"a", "b"},         {"wing ii", "wing iii"},
        {"a side", "b side"}, {"east", "west"},   {"1st", "2nd"},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        Content *content = load_teams(pairs[i][0], pairs[i][1]);
        data_fixture_expect_silence(content);
        assert_string_equal(scenario_of(content)->ships[1].team, pairs[i][1]);
        content_destroy(content);
    }
}

static void a_fighting_ship_or_a_player_needs_a_team(void **state)
{
    (void)state;
    assert_message(SOURCE_SCENARIO, "{'ships': [{'class': 'sample', 'pilot': 'sample'}]}",
                   "has weapons and a pilot but no 'team'");
    assert_message(SOURCE_SCENARIO, "{'ships': [{'class': 'sample', 'pilot': 'player'}]}",
                   "so it is neutral and has no enemies");
    Content *content = data_fixture_load(SOURCE_SCENARIO,
                                         "{'ships': [{'class': 'sample', 'pilot': 'sample', "
                                         "'team': 'neutral'}, {'id': 'hulk', 'class': 'sample'}]}");
    data_fixture_expect_silence(content);
    content_destroy(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(case_and_spare_spaces_make_no_other_team),
        cmocka_unit_test(a_mission_may_spell_a_team_in_any_way_but_a_wings_id_comes_first),
        cmocka_unit_test(a_typing_mistake_gets_a_warning_at_the_rarer_name),
        cmocka_unit_test(numbered_and_lettered_teams_get_none),
        cmocka_unit_test(a_fighting_ship_or_a_player_needs_a_team),
    };
    return RUN_TESTS(tests);
}
