#include "tests/ai/trials.h"
#include "tests/support/test.h"

// One in a thousand fair samples passes this, by the approximation of Wilson and Hilferty.
static double chi_squared_limit(uint32_t degrees_of_freedom)
{
    double spread = 2.0 / (9 * degrees_of_freedom);
    return degrees_of_freedom * pow(1 - spread + 3.09 * sqrt(spread), 3);
}

static void choices_match_the_shipped_table(void **state)
{
    (void)state;
    Arena arena = arena_open(NULL, 0);
    TableFit fit = trial_table_fit(&arena, 25);
    assert_true(fit.choices > 600);
    assert_between(fit.chi_squared, 0, chi_squared_limit(fit.degrees_of_freedom));
    arena_close(&arena);
}

static void choices_follow_an_edited_table(void **state)
{
    (void)state;
    static const Overlay edited = {
        SOURCE_TACTICS, "fighter",
        "{'seconds': [0.5, 1], 'weights': {'broken': {'chase': 1, 'escort': 3},"
        " 'shaken': {'broadside': 1, 'evade': 1}, 'wary': {'regroup': 9, 'flee': 1},"
        " 'confident': {'keep_distance': 2, 'attack_run': 1}, 'fearless': {'flee': 1}}}"};
    Arena arena = arena_open(&edited, 1);
    TableFit fit = trial_table_fit(&arena, 6);
    assert_true(fit.choices > 900);
    assert_int_equal(fit.degrees_of_freedom, 4);
    assert_between(fit.chi_squared, 0, chi_squared_limit(fit.degrees_of_freedom));
    arena_close(&arena);
}

static void class_can_name_a_table_of_its_own(void **state)
{
    (void)state;
    static const Overlay overlays[] = {
        {SOURCE_TACTICS, "shy",
         "{'weights': {'broken': {'keep_distance': 1}, 'shaken': {'keep_distance': 1},"
         " 'wary': {'keep_distance': 1}, 'confident': {'keep_distance': 1},"
         " 'fearless': {'keep_distance': 1}}}"},
        {SOURCE_SHIP, "wallflower", "{'extends': 'plain', 'tactics': 'shy'}"},
    };
    Arena arena = arena_open(overlays, COUNT_OF(overlays));
    arena_add(&arena, "wallflower", "blue", "ace", dvec3(0, 0, 2000));
    arena_add(&arena, "plain", "red", PILOT_NONE, DVEC3_ZERO);
    arena_start(&arena, 1);
    arena_run(&arena, 20);
    while (arena_seconds(&arena) < 60) {
        arena_step(&arena);
        assert_int_equal(arena_report(&arena, 0).pattern, PATTERN_KEEP_DISTANCE);
        assert_between(arena_distance(&arena, 0, 1), 900, 1300); // the gun reaches 900 m
    }
    arena_close(&arena);
}

static void morale_decides_between_running_and_attacking(void **state)
{
    (void)state;
    Arena arena = arena_open(NULL, 0);
    Temperament frightened = trial_temperament(&arena, 0.1, 12);
    Temperament uncertain = trial_temperament(&arena, 0.5, 12);
    Temperament eager = trial_temperament(&arena, 0.95, 12);
    assert_between(frightened.running, 0.7, 1);
    assert_true(frightened.range > 2000 && frightened.shots < 5);
    assert_between(uncertain.attacking, 0.35, 0.75);
    assert_between(eager.attacking, 0.95, 1);
    assert_between(uncertain.shots, 0.2 * eager.shots, 0.85 * eager.shots);
    arena_close(&arena);
}

static void freighter_runs_for_its_escort(void **state)
{
    (void)state;
    Arena arena = arena_open(NULL, 0);
    arena_add(&arena, "freighter", "blue", "regular", dvec3(0, 0, 100));
    arena_add(&arena, "frigate", "blue", PILOT_NONE, dvec3(2000, 0, 0));
    arena_add(&arena, "turtle", "red", "regular", dvec3(0, 0, -1500));
    arena_start(&arena, 1);
    arena_run(&arena, 80);
    assert_between(arena_distance(&arena, 0, 1), 200, 900);
    arena_close(&arena);
}

static void pilot_knows_nothing_beyond_its_sensors(void **state)
{
    (void)state;
    static const Overlay myopic = {SOURCE_SHIP, "myopic",
                                   "{'extends': 'plain', 'sensors': {'range': 1000}}"};
    Arena arena = arena_open(&myopic, 1);
    arena_add(&arena, "myopic", "blue", "ace", DVEC3_ZERO);
    arena_add(&arena, "plain", "red", PILOT_NONE, dvec3(0, 0, 1500));
    arena_start(&arena, 1);
    while (arena_seconds(&arena) < 20) {
        arena_step(&arena);
        assert_int_equal(arena_report(&arena, 0).target, NO_SHIP);
    }
    assert_true(arena_distance(&arena, 0, 1) > 2500);

    // In time it is told roughly where to look.
    assert_true(arena_finish(&arena, 150));
    assert_int_equal(arena_ship(&arena, 1)->status, SHIP_DESTROYED);
    arena_close(&arena);
}

static void crowd_finds_its_one_enemy(void **state)
{
    (void)state;
    Arena arena = arena_open(NULL, 0);
    arena_add(&arena, "dummy", "red", PILOT_NONE, DVEC3_ZERO);
    arena_add(&arena, "plain", "blue", "regular", dvec3(0, 0, 3000))->count = 300;
    arena_start(&arena, 1);
    arena_run(&arena, 6);
    for (uint32_t slot = 1; slot <= 300; slot++) {
        assert_int_equal(arena_report(&arena, slot).target, arena_handle(&arena, 0));
    }
    arena_close(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(choices_match_the_shipped_table),
        cmocka_unit_test(choices_follow_an_edited_table),
        cmocka_unit_test(class_can_name_a_table_of_its_own),
        cmocka_unit_test(morale_decides_between_running_and_attacking),
        cmocka_unit_test(freighter_runs_for_its_escort),
        cmocka_unit_test(pilot_knows_nothing_beyond_its_sensors),
        cmocka_unit_test(crowd_finds_its_one_enemy),
    };
    return RUN_TESTS(tests);
}
