// The warnings for missions that load, but cannot go as their author meant.
#include "tests/content/fixture.h"

#define MISSION(keys)                                                                           \
    "{'time_limit': 60, 'arena': 2000, 'ships': ["                                              \
    "{'id': 'lead', 'class': 'sample', 'team': 'blue', 'pilot': 'player'}, "                    \
    "{'id': 'foe', 'class': 'sample', 'team': 'red', 'pilot': 'none', 'count': 2, 'position': " \
    "[0, 0, -900]}], " keys "}"
#define OBJECTIVES(items) MISSION("'objectives': [" items "]")
#define TRIGGERS(items) MISSION("'triggers': [" items "]")

static void objectives_that_cannot_work_are_warned_of(void **state)
{
    (void)state;
    assert_message(SOURCE_SCENARIO, OBJECTIVES("{'kind': 'destroy', 'ships': 'foe', 'seconds': 9}"),
                   "seconds: has no effect");
    assert_message(SOURCE_SCENARIO, OBJECTIVES("{'kind': 'rout', 'ships': 'foe', 'radius': 9}"),
                   "radius: has no effect");
    assert_message(SOURCE_SCENARIO, OBJECTIVES("{'kind': 'rout', 'ships': 'foe', 'deed': 'roll'}"),
                   "deed: has no effect");
    assert_message(SOURCE_SCENARIO, OBJECTIVES("{'kind': 'reach', 'radius': 9}"),
                   "so the place is the origin");
    assert_message(SOURCE_SCENARIO,
                   OBJECTIVES("{'kind': 'reach', 'position': [0, 0, 2100], 'radius': 9}"),
                   "outside the arena");
    assert_message(SOURCE_SCENARIO, OBJECTIVES("{'kind': 'destroy', 'ships': 'foe', 'count': 3}"),
                   "only 2 can come");
    assert_message(SOURCE_SCENARIO, OBJECTIVES("{'kind': 'survive', 'seconds': 61}"),
                   "past the time limit");
    assert_message(SOURCE_SCENARIO,
                   OBJECTIVES("{'id': 'a', 'kind': 'survive', 'seconds': 40}, "
                              "{'kind': 'survive', 'seconds': 40, 'after': 'a'}"),
                   "objectives[1].seconds: it takes until 80 s");
    assert_message(SOURCE_SCENARIO, OBJECTIVES("{'kind': 'survive', 'seconds': 9, 'within': 5}"),
                   "the deadline of 5 s");
    assert_message(SOURCE_SCENARIO, OBJECTIVES("{'kind': 'protect', 'ships': 'lead', 'within': 5}"),
                   "only when the mission is won");
    assert_message(SOURCE_SCENARIO,
                   OBJECTIVES("{'id': 'a', 'kind': 'protect', 'ships': 'lead'}, "
                              "{'kind': 'rout', 'ships': 'foe', 'after': 'a'}"),
                   "opens with it instead");
    assert_message(
        SOURCE_SCENARIO,
        OBJECTIVES("{'kind': 'protect', 'ships': 'foe.1'}, {'kind': 'destroy', 'ships': 'red'}"),
        "another objective is to destroy");
    assert_message(
        SOURCE_SCENARIO,
        OBJECTIVES("{'kind': 'survive', 'seconds': 0}, {'kind': 'rout', 'ships': 'foe'}"),
        "it never ends");
    assert_message(
        SOURCE_SCENARIO,
        OBJECTIVES("{'kind': 'escort', 'ships': 'foe', 'position': [900, 0, 0], 'radius': 9}"),
        "no pilot or no engine");
}

static void triggers_that_cannot_work_are_warned_of(void **state)
{
    (void)state;
    assert_message(SOURCE_SCENARIO,
                   TRIGGERS("{'ships': 'foe.1', 'left': 0, 'arrive': 'foe.2'}, "
                            "{'ships': 'foe.2', 'left': 0, 'arrive': 'foe.1'}"),
                   "wait for the other");
    assert_message(SOURCE_SCENARIO, TRIGGERS("{'time': 50, 'delay': 20, 'say': 'Late.'}"),
                   "past the time limit");
    assert_message(SOURCE_SCENARIO, TRIGGERS("{'time': 5}"), "does nothing");
    assert_message(SOURCE_SCENARIO, TRIGGERS("{'ships': 'foe', 'say': 'Now.'}"),
                   "ships: has no effect");
    assert_message(SOURCE_SCENARIO,
                   TRIGGERS("{'id': 'a'}, {'after': 'a', 'unless': 'a', 'say': 'Never.'}"),
                   "always called off");
    assert_message(SOURCE_SCENARIO, TRIGGERS("{'orders': [{'ships': 'foe', 'order': 'retreat'}]}"),
                   "has a pilot to obey");
    assert_message(
        SOURCE_SCENARIO,
        TRIGGERS("{'orders': [{'ships': 'lead', 'order': 'attack_target', 'subject': 'blue'}]}"),
        "attack only enemies");
    assert_message(
        SOURCE_SCENARIO,
        TRIGGERS("{'orders': [{'ships': 'lead', 'order': 'form_up', 'subject': 'foe'}]}"),
        "do not guard or follow");
    assert_message(SOURCE_SCENARIO,
                   MISSION("'objectives': [{'id': 'a', 'kind': 'rout', 'ships': 'foe.1'}], "
                           "'triggers': [{'after': 'a', 'arrive': 'foe.2'}]"),
                   "the mission is over by then");
}

static void mistakes_in_conditions_are_named(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {TRIGGERS("{'if': 'savd', 'say': 'Hi.'}"), "is not in \"variables\""},
        {MISSION("'variables': {'saved': 0}, 'triggers': [{'set': 'savd = 1'}]"),
         "did you mean \"saved\""},
        {MISSION("'variables': {'time': 0}, 'triggers': [{'if': 'time', 'say': 'Hi.'}]"),
         "means two things"},
        {MISSION("'variables': {'two words': 0}"), "name is a letter and then"},
        {MISSION("'variables': {'half': 0.5}"), "a whole number"},
        {TRIGGERS("{'if': 'hul(foe) < 1', 'say': 'Hi.'}"), "did you mean \"hull\""},
        {TRIGGERS("{'if': 'hull(fo) < 1', 'say': 'Hi.'}"), "did you mean \"foe\""},
        {TRIGGERS("{'if': 'system(foe)', 'say': 'Hi.'}"), "write it as system(SHIPS, SYSTEM)"},
        {TRIGGERS("{'if': 'system(foe, engines)', 'say': 'Hi.'}"), "did you mean \"engine\""},
        {TRIGGERS("{'if': 'part(foe, keel)', 'say': 'Hi.'}"), "has no part \"keel\""},
        {TRIGGERS("{'if': 'hull(foe) > 50', 'say': 'Hi.'}"), "can never hold"},
        {TRIGGERS("{'if': 'destroyed(foe) == 3', 'say': 'Hi.'}"), "can never hold"},
        {TRIGGERS("{'id': 'a', 'cancel': 'a'}"), "is a trigger, and not an objective"},
        {TRIGGERS("{'win': 'Yes.', 'lose': 'No.'}"), "both win and lose"},
        {OBJECTIVES("{'kind': 'achieve', 'goal': 'won'}"), "never holds here"},
        {OBJECTIVES("{'kind': 'achieve'}"), "\"goal\" is needed"},
        {OBJECTIVES("{'kind': 'scan', 'ships': 'foe'}"), "\"radius\" above 0"},
        {OBJECTIVES("{'kind': 'disable', 'ships': 'foe', 'parts': ['keel']}"), "has no part"},
        {"{'ships': [{'class': 'sample', 'if': 'saved'}]}", "no variable called"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_message(SOURCE_SCENARIO, cases[i][0], cases[i][1]);
    }
}

static void missions_that_work_as_meant_get_no_warning(void **state)
{
    (void)state;
    static const char *const sound[] = {
        OBJECTIVES("{'kind': 'survive', 'seconds': 60}"),
        OBJECTIVES("{'kind': 'reach', 'position': [0, 0, 2100], 'radius': 200}"),
        TRIGGERS("{'id': 'a', 'time': 5}, {'if': 'a or won', 'win': 'Held.'}"),
        TRIGGERS("{'ships': 'red', 'left': 0, 'arrive': 'foe.2'}"),
        MISSION("'objectives': [{'id': 'a', 'kind': 'destroy', 'ships': 'foe', 'count': 50}], "
                "'triggers': [{'ships': 'foe', 'left': 0, 'delay': 1, 'repeat': true, "
                "'arrive': 'foe'}, {'after': 'a', 'say': 'Well done.'}]"),
    };
    for (size_t i = 0; i < COUNT_OF(sound); i++) {
        Content *content = data_fixture_load(SOURCE_SCENARIO, sound[i]);
        data_fixture_expect_silence(content);
        content_destroy(content);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(objectives_that_cannot_work_are_warned_of),
        cmocka_unit_test(triggers_that_cannot_work_are_warned_of),
        cmocka_unit_test(mistakes_in_conditions_are_named),
        cmocka_unit_test(missions_that_work_as_meant_get_no_warning),
    };
    return RUN_TESTS(tests);
}
