#include "tests/ai/trials.h"
#include "tests/support/test.h"

static void losing_the_leader_breaks_a_wing_and_help_rallies_it(void **state)
{
    (void)state;
    Arena arena = arena_open(NULL, 0);
    WingMood whole = trial_loss(&arena, NO_LOSS, false, 2);
    WingMood short_of_one = trial_loss(&arena, 4, false, 2);
    WingMood leaderless = trial_loss(&arena, 0, false, 2);
    WingMood helped = trial_loss(&arena, 0, true, 2);
    assert_true(short_of_one.morale[0] < whole.morale[0] - 0.05);
    assert_true(leaderless.morale[0] < short_of_one.morale[0] - 0.1);
    assert_near(whole.frightened[1], 0, 0);
    assert_between(leaderless.frightened[1], 0.75, 1.001);
    assert_true(helped.morale[1] > leaderless.morale[1] + 0.1);
    assert_near(helped.frightened[1], 0, 0);
    arena_close(&arena);
}

static void table_sets_how_much_a_loss_hurts(void **state)
{
    (void)state;
    static const Overlay callous = {
        SOURCE_TACTICS, "fighter",
        "{'extends': 'fighter', 'morale': {'leader_lost': 0, 'friends_lost': 0}}"};
    Arena arena = arena_open(&callous, 1);
    assert_between(trial_loss(&arena, 0, false, 1).morale[0], 0.66, 0.72);
    arena_close(&arena);
}

static void next_place_takes_over_the_lead(void **state)
{
    (void)state;
    Arena arena = arena_open(NULL, 0);
    arena_add(&arena, "plain", "blue", "regular", DVEC3_ZERO)->count = 3;
    arena_start(&arena, 1);
    arena_run(&arena, 1);
    assert_true(arena_report(&arena, 0).leader);
    arena_kill(&arena, 0);
    arena_run(&arena, 1);
    assert_true(arena_report(&arena, 1).leader);
    assert_false(arena_report(&arena, 2).leader);
    arena_close(&arena);
}

static double morale_facing(Arena *arena, const char *pilot, uint32_t friends, uint32_t enemies)
{
    arena_clear(arena);
    ScenarioShip *wing = arena_add(arena, "turtle", "blue", pilot, dvec3(0, 0, 400));
    wing->count = friends;
    wing->morale = 0.6;
    arena_add(arena, "turtle", "red", "regular", dvec3(0, 0, -400))->count = enemies;
    arena_start(arena, 1);
    arena_run(arena, 15);
    return arena_report(arena, 0).morale;
}

static void morale_follows_the_odds_as_nerve_allows(void **state)
{
    (void)state;
    Arena arena = arena_open(NULL, 0);
    assert_near(morale_facing(&arena, "regular", 1, 1), 0.6, 0.02);
    assert_between(morale_facing(&arena, "regular", 6, 1), 0.66, 1);
    assert_between(morale_facing(&arena, "regular", 1, 6), 0, 0.5);
    assert_true(morale_facing(&arena, "rookie", 1, 6) < morale_facing(&arena, "ace", 1, 6) - 0.08);
    arena_close(&arena);
}

static void fear_spreads_within_a_wing_and_no_further(void **state)
{
    (void)state;
    Arena arena = arena_open(NULL, 0);
    arena_add(&arena, "plain", "blue", "regular", DVEC3_ZERO)->count = 2;
    arena_add(&arena, "plain", "blue", "regular", dvec3(500, 0, 0));
    arena_start(&arena, 1);
    Seating frightened = {.morale = 0.25, .wing = arena_report(&arena, 0).wing};
    pilots_seat((Pilots *)match_pilots(arena.match), match_world(arena.match), 0, &frightened);
    arena_run(&arena, 15);
    assert_true(arena_report(&arena, 1).morale < arena_report(&arena, 2).morale - 0.1);
    assert_true(arena_report(&arena, 0).morale > 0.3);
    arena_close(&arena);
}

static void losing_the_flagship_shakes_the_fleet_at_any_distance(void **state)
{
    (void)state;
    Arena arena = arena_open(NULL, 0);
    arena_add(&arena, "plain", "blue", "regular", dvec3(20000, 0, 0));
    arena_add(&arena, "corvette", "blue", PILOT_NONE, DVEC3_ZERO);
    arena_add(&arena, "carrier", "blue", PILOT_NONE, dvec3(0, 3000, 0));
    arena_start(&arena, 1);
    arena_kill(&arena, 1);
    assert_near(arena_report(&arena, 0).morale, 0.7, 1e-9);
    arena_kill(&arena, 2);
    assert_between(arena_report(&arena, 0).morale, 0, 0.45);
    arena_close(&arena);
}

static void bands_change_late_in_both_directions(void **state)
{
    (void)state;
    Arena arena = arena_open(NULL, 0);
    arena_add(&arena, "turtle", "blue", "regular", dvec3(0, 0, 400))->morale = 0.61;
    arena_add(&arena, "turtle", "red", "regular", dvec3(0, 0, -400))->count = 3;
    arena_start(&arena, 1);
    while (arena_report(&arena, 0).band == BAND_CONFIDENT && arena_seconds(&arena) < 60) {
        arena_step(&arena);
    }
    assert_between(arena_report(&arena, 0).morale, 0.55, 0.58);
    for (uint32_t slot = 1; slot <= 3; slot++) {
        arena_move(&arena, slot, dvec3(0, 40000, 0));
    }
    arena_run(&arena, 40);
    assert_between(arena_report(&arena, 0).morale, 0.6, 0.62);
    assert_int_equal(arena_report(&arena, 0).band, BAND_WARY);
    arena_close(&arena);
}

static void battle_ends_though_the_last_enemy_is_terrified_and_faster(void **state)
{
    (void)state;
    Arena arena = arena_open(NULL, 0);
    assert_between(trial_coward(&arena, "interceptor", 0.05, 5), 1, 60);
    assert_between(trial_coward(&arena, "interceptor", 0.3, 5), 1, 300);

    arena_clear(&arena);
    arena_add(&arena, "turtle", "blue", "regular", dvec3(0, 0, 600));
    arena_add(&arena, "plain", "red", "rookie", dvec3(0, 0, -600))->morale = 0.05;
    arena_start(&arena, 1);
    assert_true(arena_finish(&arena, 60));
    assert_int_equal(arena_ship(&arena, 1)->status, SHIP_ESCAPED);
    arena_close(&arena);
}

static void crippled_coward_surrenders_or_makes_a_last_stand(void **state)
{
    (void)state;
    Arena arena = arena_open(NULL, 0);
    ScenarioShip *coward = arena_add(&arena, "plain", "red", "regular", dvec3(0, 0, 1500));
    coward->morale = 0.05;
    arena_damage(coward, "engine", 0.2);
    arena_add(&arena, "dummy", "blue", PILOT_NONE, DVEC3_ZERO);
    uint32_t surrenders = 0;
    uint32_t last_stands = 0;
    for (uint64_t seed = 1; seed <= 12; seed++) {
        arena_start(&arena, seed);
        arena_run(&arena, 40);
        PilotReport report = arena_report(&arena, 0);
        surrenders += arena_ship(&arena, 0)->status == SHIP_SURRENDERED;
        last_stands += report.resolve == RESOLVE_LAST_STAND && report.pattern == PATTERN_CHASE;
    }
    assert_int_equal(surrenders + last_stands, 12);
    assert_true(surrenders > 0 && last_stands > 0);
    arena_close(&arena);
}

static void stalemate_ends(void **state)
{
    (void)state;
    static const Overlay walled = {
        SOURCE_SHIP, "walled",
        "{'extends': 'plain', 'shields': {'capacity': 1e6, 'recharge': 1e5}}"};
    Arena arena = arena_open(&walled, 1);
    arena_add(&arena, "walled", "blue", "ace", dvec3(0, 0, 500));
    arena_add(&arena, "walled", "red", "regular", dvec3(0, 0, -500));
    arena_start(&arena, 1);
    assert_true(arena_finish(&arena, 360));
    assert_true(arena_seconds(&arena) > 120);
    arena_close(&arena);
}

static void long_approach_wears_nobody_down(void **state)
{
    (void)state;
    Arena arena = arena_open(NULL, 0);
    arena_add(&arena, "carrier", "blue", "regular", dvec3(0, 0, 13000));
    arena_add(&arena, "carrier", "red", PILOT_NONE, DVEC3_ZERO);
    arena_start(&arena, 1);
    arena_run(&arena, 520);
    assert_between(arena_report(&arena, 0).morale, 0.69, 1);
    arena_close(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(losing_the_leader_breaks_a_wing_and_help_rallies_it),
        cmocka_unit_test(table_sets_how_much_a_loss_hurts),
        cmocka_unit_test(next_place_takes_over_the_lead),
        cmocka_unit_test(morale_follows_the_odds_as_nerve_allows),
        cmocka_unit_test(fear_spreads_within_a_wing_and_no_further),
        cmocka_unit_test(losing_the_flagship_shakes_the_fleet_at_any_distance),
        cmocka_unit_test(bands_change_late_in_both_directions),
        cmocka_unit_test(battle_ends_though_the_last_enemy_is_terrified_and_faster),
        cmocka_unit_test(crippled_coward_surrenders_or_makes_a_last_stand),
        cmocka_unit_test(stalemate_ends),
        cmocka_unit_test(long_approach_wears_nobody_down),
    };
    return RUN_TESTS(tests);
}
