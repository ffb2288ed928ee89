// Weapons that cannot fire, keys that do nothing and placeholders that stay as they are written.
#include "match/match.h"
#include "tests/content/fixture.h"

#define CUBE "'size': [2, 2, 2]"
#define TOWER(turret)                                                                            \
    "{'parts': [{'id': 'deck', 'size': [40, 6, 40]}, {'id': 'a', 'system': 'turret', 'weapon': " \
    "'sample_bolt', " CUBE ", " turret "}]}"
#define ARMED(keys, part) \
    "{" keys "'parts': [" HULL_PART ", {'id': 'a', 'position': [0, 0, -6], " CUBE ", " part "}]}"
#define LAUNCHER "'system': 'launcher', 'weapon': 'sample_missile'"
#define SAMPLE(keys) "{'extends': 'sample', " keys "}"
#define BARE(keys) "{" keys ", " JUST_A_HULL "}"
#define ENTRY(keys) "{'ships': [{'class': 'sample', " keys "}]}"
#define SAYING(text) "{'triggers': [{'say': '" text "'}]}"

typedef struct Mistake {
    SourceKind kind;
    const char *text;
    const char *warning; // NULL for a file that only looks like one
} Mistake;

static void check_all(const Mistake *mistakes, size_t count)
{
    for (const Mistake *mistake = mistakes; mistake < mistakes + count; mistake++) {
        if (mistake->warning) {
            assert_message(mistake->kind, mistake->text, mistake->warning);
        }
        Content *content = data_fixture_load(mistake->kind, mistake->text);
        assert_int_equal(content->diagnostics.error_count, 0);
        if (!mistake->warning) {
            data_fixture_expect_silence(content);
        }
        content_destroy(content);
    }
}

// Whether a tower of that design fires in ten seconds, with enemies above and below it.
static bool fires(const char *design)
{
    Bundle bundle = {0};
    bundle_add_folder(&bundle, RELEASED_MOD);
    data_fixture_add(&bundle, SOURCE_SHIP, "tower", design);
    data_fixture_add(&bundle, SOURCE_SHIP, "buoy", "{" JUST_A_HULL "}");
    data_fixture_add(
        &bundle, SOURCE_SCENARIO, "range",
        "{'ships': [{'class': 'tower', 'team': 'blue', 'pilot': 'script'},"
        "{'id': 'above', 'class': 'buoy', 'team': 'red', 'position': [90, 300, -300]},"
        "{'id': 'below', 'class': 'buoy', 'team': 'red', 'position': [-90, -300, -300]}]}");
    Content *content = content_load(&bundle, LOAD_AS_GIVEN);
    Error error;
    MatchSetup setup = {.definitions = content->definitions,
                        .scenario = content_find_scenario(content, "range", &error)};
    Match *match = match_create(&setup, &error);
    assert_succeeds(match != NULL, &error);
    while (match_tick(match) < 10 * TICKS_PER_SECOND && match_world(match)->bolt_count == 0) {
        match_step(match, &(Frame){0});
    }
    bool fired = match_world(match)->bolt_count > 0;
    match_destroy(match);
    content_destroy(content);
    return fired;
}

static void a_turret_gets_a_warning_if_and_only_if_it_stays_silent_in_battle(void **state)
{
    (void)state;
    static const Mistake towers[] = {
        {SOURCE_SHIP, TOWER("'position': [0, 4, 0]"), NULL},
        {SOURCE_SHIP, TOWER("'position': [0, -4, 0], 'rotation': [0, 0, 180]"), NULL},
        {SOURCE_SHIP, TOWER("'position': [0, -4, 0], 'turret': {'elevation': [-90, 5]}"), NULL},
        {SOURCE_SHIP, TOWER("'position': [21, 0, 0]"), NULL},
        {SOURCE_SHIP, TOWER("'position': [0, 2.5, 0]"), "never fires: its centre is inside 'deck'"},
        {SOURCE_SHIP, TOWER("'position': [0, 4, 0], 'rotation': [0, 0, 180]"),
         "faces into its own ship"},
        {SOURCE_SHIP, TOWER("'position': [9, -4, 0], 'mirror': true"), "'a_right' faces into"},
        {SOURCE_SHIP, TOWER("'position': [0, 4, 0], 'turret': {'elevation': [-90, -20]}"),
         "blocks 100% of its field"},
        {SOURCE_SHIP, TOWER("'position': [0, 4, 0], 'turret': {'arc': 0}"), "its arc leaves"},
        {SOURCE_SHIP, TOWER("'position': [0, 4, 0], 'turret': {'elevation': [9, 9]}"),
         "its elevation leaves"},
    };
    check_all(towers, COUNT_OF(towers));
    for (size_t i = 0; i < COUNT_OF(towers); i++) {
        assert_int_equal(fires(towers[i].text), towers[i].warning == NULL);
    }
}

static void other_weapons_that_cannot_fire_get_one(void **state)
{
    (void)state;
    static const Mistake mistakes[] = {
        {SOURCE_SHIP, ARMED("", LAUNCHER), NULL},
        {SOURCE_SHIP, ARMED("", LAUNCHER ", 'ammo': 0"), "the launcher 'a' never fires"},
        {SOURCE_SHIP, ARMED("'sensors': {'lock_range': 0}, ", LAUNCHER), "never locks on"},
        {SOURCE_SHIP,
         ARMED("'gun_store': {'capacity': 4}, ", "'system': 'gun', 'weapon': 'sample_bolt'"),
         "the gun 'a' never fires"},
        {SOURCE_SHIP,
         ARMED("'gun_store': {'capacity': 4}, ", "'system': 'turret', 'weapon': 'sample_bolt'"),
         "the turret 'a' never fires"},
        {SOURCE_SCENARIO, ENTRY("'team': 'red'"), "no 'pilot', so its turrets never fire"},
        {SOURCE_SCENARIO, ENTRY("'team': 'red', 'pilot': 'none'"), NULL},
    };
    check_all(mistakes, COUNT_OF(mistakes));
}

static void keys_that_do_nothing_get_one(void **state)
{
    (void)state;
    static const Mistake mistakes[] = {
        {SOURCE_SHIP, SAMPLE("'flight': {'boost': 1}"), NULL},
        {SOURCE_SHIP, SAMPLE("'flight': {'boost': 1, 'boost_time': 9}"),
         "boost_time: has no effect"},
        {SOURCE_SHIP, SAMPLE("'flight': {'top_speed': 9, 'acceleration': 0}"),
         "top_speed: has no effect"},
        {SOURCE_SHIP, BARE("'shields': {'capacity': 0, 'recharge': 5}"), "recharge: has no effect"},
        {SOURCE_SHIP, BARE("'repair': {'rate': 0, 'focus': 2}"), "focus: has no effect"},
        {SOURCE_SHIP, BARE("'decoys': {'cooldown': 2}"), "cooldown: has no effect"},
        {SOURCE_SHIP, BARE("'supply': {'interval': 2}"), "interval: has no effect"},
        {SOURCE_SHIP, BARE("'gun_store': {'capacity': 9}"), "gun_store: has no effect"},
        {SOURCE_SHIP, BARE("'limp': 0.5"), "limp: has no effect"},
        {SOURCE_SHIP, BARE("'role': 'scenery', 'tactics': 'sample'"), "tactics: has no effect"},
        {SOURCE_SHIP, ARMED("", "'repeat': {'count': 3}"), "the copies all lie in one place"},
        {SOURCE_WEAPON, "{'kind': 'torpedo', 'gimbal': 5}", "gimbal: has no effect"},
        {SOURCE_WEAPON, "{'damage': 0, 'shield_factor': 5}", "shield_factor: has no effect"},
        {SOURCE_SCENARIO, ENTRY("'morale': 0.5"), "morale: has no effect"},
        {SOURCE_SCENARIO,
         "{'ships': [{'class': 'sample_light', 'pilot': 'script', 'script': [{'pulse': false}, "
         "{'at': 1, 'pulse': true}]}]}",
         "script[1].pulse: has no effect"},
    };
    check_all(mistakes, COUNT_OF(mistakes));
}

static void placeholders_that_would_be_shown_as_written_get_one(void **state)
{
    (void)state;
    static const Mistake mistakes[] = {
        {SOURCE_SCENARIO, SAYING("Hold {fire}, then {boost}."), NULL},
        {SOURCE_SCENARIO, SAYING("Press {fier}."),
         "{fier} is not an action, so it is shown as it is written; did you mean 'fire'?"},
        {SOURCE_SCENARIO, SAYING("Press {Target Next}."), "did you mean 'target_next'?"},
        {SOURCE_SCENARIO, SAYING("Press {fire to shoot."), "{fire has no closing brace"},
        {SOURCE_SCENARIO, "{'chapter': {'briefing': '{pulse} {player}'}}",
         "briefing: {player} is not"},
        {SOURCE_SCENARIO, "{'objectives': [{'kind': 'survive', 'seconds': 9, 'text': '{x}'}]}",
         "text: {x} is not"},
        {SOURCE_SCENARIO, "{'description': 'Use {fire}.'}", "{fire} is shown as it is written"},
        {SOURCE_SHIP, BARE("'description': 'Use {pulse}.'"), "{pulse} is shown as it is written"},
        {SOURCE_WEAPON, "{'$schema': '${folder}/weapon.schema.json'}", NULL},
    };
    check_all(mistakes, COUNT_OF(mistakes));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_turret_gets_a_warning_if_and_only_if_it_stays_silent_in_battle),
        cmocka_unit_test(other_weapons_that_cannot_fire_get_one),
        cmocka_unit_test(keys_that_do_nothing_get_one),
        cmocka_unit_test(placeholders_that_would_be_shown_as_written_get_one),
    };
    return RUN_TESTS(tests);
}
