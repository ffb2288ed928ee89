#include "tests/match/fixture.h"
#include "tests/support/test.h"

static uint32_t count_flying_seats(const Match *match)
{
    uint32_t count = 0;
    for (uint32_t seat = 0; seat < match_seat_count(match); seat++) {
        count += match_ship_of_seat(match, seat)->status == SHIP_FLYING;
    }
    return count;
}

// Takes the seats whose bits are set out of the fight, all in the same tick.
static void surrender(Match *match, uint32_t seats)
{
    Frame frame = {0};
    for (uint32_t seat = 0; seat < MATCH_MAX_SEATS; seat++) {
        frame.piloted[seat] = (seats >> seat & 1U) != 0;
        frame.inputs[seat].buttons = BUTTON_SURRENDER;
    }
    match_step(match, &frame);
}

static Match *three_teams(double time_limit)
{
    Scenario scenario = scenario_default();
    scenario.time_limit = time_limit;
    fixture_add(&scenario, "a", "blue", PILOT_PLAYER);
    fixture_add(&scenario, "b", "red", PILOT_PLAYER);
    fixture_add(&scenario, "c", "green", PILOT_PLAYER);
    fixture_add(&scenario, "bystander", "neutral", PILOT_NONE);
    return fixture_match(&scenario, (MatchRules){0});
}

static void last_team_in_the_fight_wins_for_good(void **state)
{
    (void)state;
    Match *match = three_teams(100);
    surrender(match, 1);
    assert_int_equal(match_outcome(match), OUTCOME_OPEN);
    surrender(match, 4);
    assert_int_equal(match_outcome(match), OUTCOME_WON);
    surrender(match, 2);
    assert_string_equal(match_team_name(match, match_winner(match)), "red");
    assert_int_equal(match_tick(match), 3);
    match_destroy(match);
}

static void teams_that_leave_together_draw(void **state)
{
    (void)state;
    Match *match = three_teams(100);
    surrender(match, 7);
    assert_int_equal(match_outcome(match), OUTCOME_DRAWN);
    assert_int_equal(match_winner(match), TEAM_NEUTRAL);
    match_destroy(match);
}

static void lone_team_never_wins_and_time_ends_it_in_a_draw(void **state)
{
    (void)state;
    Scenario scenario = scenario_default();
    scenario.time_limit = 0.5;
    fixture_add(&scenario, "a", "blue", PILOT_NONE);
    fixture_add(&scenario, "bystander", "neutral", PILOT_NONE);
    Match *match = fixture_match(&scenario, (MatchRules){0});
    fixture_run(match, 29);
    assert_int_equal(match_outcome(match), OUTCOME_OPEN);
    fixture_run(match, 1);
    assert_int_equal(match_outcome(match), OUTCOME_DRAWN);
    match_destroy(match);
}

static Match *hosted(MatchRules rules)
{
    Scenario scenario = golden_scenario();
    return fixture_match(&scenario, rules);
}

static void co_op_seats_are_the_players_then_their_wingmen_then_spares(void **state)
{
    (void)state;
    Match *match = hosted(rules_for_hosting(MODE_CO_OP));
    assert_int_equal(match_seat_count(match), MATCH_MAX_SEATS);
    assert_string_equal(match_ship_id(match, match_seat(match, 1)->slot), "lead.2");
    assert_string_equal(match_ship_id(match, match_seat(match, 2)->slot), "escort.1");
    assert_string_equal(match_ship_id(match, match_seat(match, 7)->slot), "strike.2");
    assert_int_equal(count_flying_seats(match), 8);

    fixture_run(match, 5);
    uint32_t bomber = catalogue_find_class(match_world(match)->catalogue, "bomber");
    fixture_command(match, (Command){COMMAND_JOIN, 15, bomber});
    assert_int_equal(count_flying_seats(match), 9);
    assert_int_equal(match_ship_of_seat(match, 15)->class_index, bomber);
    assert_string_equal(match_team_name(match, match_ship_of_seat(match, 15)->team), "blue");
    fixture_run(match, 5);
    match_destroy(match);
}

static void commands_that_make_no_sense_do_nothing(void **state)
{
    (void)state;
    Match *match = hosted(rules_for_hosting(MODE_CO_OP));
    Match *twin = match_clone(match);
    uint32_t frigate = catalogue_find_class(match_world(match)->catalogue, "frigate");
    const Command commands[] = {
        {COMMAND_JOIN, MATCH_MAX_SEATS, 0},
        {COMMAND_CHOOSE_SHIP, 0, frigate},
        {COMMAND_CHOOSE_SHIP, 0, 4000},
        {COMMAND_DEFINITIONS, 0, 9},
    };
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        fixture_command(match, commands[i]);
    }
    fixture_run(twin, COUNT_OF(commands));
    assert_int_equal(match_hash(match), match_hash(twin));
    match_destroy(twin);
    match_destroy(match);
}

static void seat_respawns_after_five_seconds_with_three_of_protection(void **state)
{
    (void)state;
    Match *match = hosted(rules_for_hosting(MODE_TEAM_BATTLE));
    assert_null(match_find_ship(match, "raider.1"));
    assert_non_null(match_find_ship(match, "reaver"));
    surrender(match, 1);
    fixture_run(match, 5 * TICKS_PER_SECOND);
    assert_int_not_equal(match_ship_of_seat(match, 0)->status, SHIP_FLYING);
    uint32_t arrival = match_tick(match);
    fixture_run(match, 1);
    assert_int_equal(match_ship_of_seat(match, 0)->status, SHIP_FLYING);
    assert_int_equal(match_ship_of_seat(match, 0)->vulnerable_tick, arrival + 3 * TICKS_PER_SECOND);
    match_destroy(match);
}

static void round_goes_to_the_first_team_with_enough_kills(void **state)
{
    (void)state;
    for (GameMode mode = MODE_TEAM_BATTLE; mode < MODE_COUNT; mode++) {
        MatchRules rules = rules_for_hosting(mode);
        rules.kill_limit = 2;
        Match *match = hosted(rules);
        assert_int_equal(count_flying_seats(match), 8);
        assert_int_equal(match_team_count(match), 1 + (mode == MODE_TEAM_BATTLE ? 2 : 16));
        while (match_outcome(match) == OUTCOME_OPEN) {
            match_step(match, &(Frame){0});
        }
        assert_int_equal(match_outcome(match), OUTCOME_WON);
        assert_true(match_tick(match) < match_tick_limit(match));
        for (uint32_t team = 0; team < match_team_count(match); team++) {
            assert_int_equal(match_team_score(match, (uint16_t)team) >= 2,
                             team == match_winner(match));
        }
        match_destroy(match);
    }
}

static void level_scores_at_the_time_limit_are_a_draw(void **state)
{
    (void)state;
    MatchRules rules = rules_for_hosting(MODE_FREE_FOR_ALL);
    rules.time_limit = 0.1;
    Match *match = hosted(rules);
    fixture_run(match, 6);
    assert_int_equal(match_outcome(match), OUTCOME_DRAWN);
    match_destroy(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(last_team_in_the_fight_wins_for_good),
        cmocka_unit_test(teams_that_leave_together_draw),
        cmocka_unit_test(lone_team_never_wins_and_time_ends_it_in_a_draw),
        cmocka_unit_test(co_op_seats_are_the_players_then_their_wingmen_then_spares),
        cmocka_unit_test(commands_that_make_no_sense_do_nothing),
        cmocka_unit_test(seat_respawns_after_five_seconds_with_three_of_protection),
        cmocka_unit_test(round_goes_to_the_first_team_with_enough_kills),
        cmocka_unit_test(level_scores_at_the_time_limit_are_a_draw),
    };
    return RUN_TESTS(tests);
}
