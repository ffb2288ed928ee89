// No mission hangs, and each ends with the right verdict.
#include "tests/match/mission_fixture.h"

static Match *start(Scenario *scenario)
{
    return fixture_match(scenario, (MatchRules){0});
}

static void destroy_hulks(Match *match)
{
    retire(match, "hulk.1", SHIP_DESTROYED);
    retire(match, "hulk.2", SHIP_DESTROYED);
}

static void expect_end(Match *match, Outcome outcome, uint16_t winner)
{
    assert_int_equal(match_outcome(match), outcome);
    assert_int_equal(match_winner(match), winner);
    match_destroy(match);
}

static uint32_t status_of(const Match *match, uint32_t objective)
{
    return mission_objective(match, objective)->status;
}

static void ships_that_are_called_off_do_not_hold_up_an_objective_or_a_trigger(void **state)
{
    (void)state;
    Scenario scenario = mission_scenario();
    fixture_add(&scenario, "relief", "red", PILOT_NONE);
    fixture_add(&scenario, "boss", "green", PILOT_NONE);
    add_objective(&scenario,
                  (Objective){.id = "quick", .kind = OBJECTIVE_DESTROY, .ships = "hulk"});
    add_objective(&scenario, (Objective){.kind = OBJECTIVE_DESTROY, .ships = "red"});
    add_objective(&scenario, (Objective){.kind = OBJECTIVE_DESTROY, .ships = "boss"});
    add_trigger(&scenario, (Trigger){.time = 30, .unless = "quick", .arrive = "relief"});
    add_trigger(&scenario, (Trigger){.ships = "red", .left = 0, .arrive = "boss"});
    Match *match = start(&scenario);
    destroy_hulks(match);
    idle(match, 4);
    assert_int_equal(status_of(match, 1), OBJECTIVE_MET);
    retire(match, "boss", SHIP_DESTROYED);
    idle(match, 1);
    expect_end(match, OUTCOME_WON, BLUE);
}

static void
a_chain_of_triggers_that_can_no_longer_fire_does_not_keep_a_team_in_the_fight(void **state)
{
    (void)state;
    static const Trigger needs_the_hulks[] = {
        {.id = "first", .ships = "hulk", .left = -1, .place = {.radius = 10}},
        {.id = "first", .ships = "hulk", .left = -1, .hull = 0.5},
        {.id = "first", .ships = "lead", .left = -1, .place = {.near = "hulk", .radius = 10}},
    };
    for (size_t i = 0; i < COUNT_OF(needs_the_hulks); i++) {
        Scenario scenario = mission_scenario();
        fixture_add(&scenario, "relief", "red", PILOT_NONE);
        add_trigger(&scenario, (Trigger){.after = "first", .arrive = "relief"});
        add_trigger(&scenario, needs_the_hulks[i]);
        Match *match = start(&scenario);
        retire(match, "hulk.1", SHIP_ESCAPED);
        idle(match, 2);
        assert_int_equal(match_outcome(match), OUTCOME_OPEN);
        retire(match, "hulk.2", SHIP_ESCAPED);
        idle(match, 1);
        expect_end(match, OUTCOME_WON, BLUE);
    }
}

static void ships_that_a_second_trigger_can_still_bring_are_waited_for(void **state)
{
    (void)state;
    Scenario scenario = mission_scenario();
    fixture_add(&scenario, "relief", "red", PILOT_NONE);
    add_trigger(&scenario, (Trigger){.id = "early", .time = 1, .arrive = "relief"});
    add_trigger(&scenario,
                (Trigger){.ships = "hulk", .left = -1, .place = {.radius = 1}, .arrive = "relief"});
    Match *match = start(&scenario);
    destroy_hulks(match);
    idle(match, 2 * SECOND);
    assert_int_equal(count_flying(match, "relief"), 1);
    expect_end(match, OUTCOME_OPEN, TEAM_NEUTRAL);
}

static void a_step_does_not_wait_for_ships_that_come_only_after_it(void **state)
{
    (void)state;
    Scenario scenario = mission_scenario();
    fixture_add(&scenario, "second", "red", PILOT_NONE);
    fixture_add(&scenario, "third", "red", PILOT_NONE);
    add_objective(&scenario, (Objective){.id = "clear", .kind = OBJECTIVE_ROUT, .ships = "red"});
    add_objective(&scenario, (Objective){.kind = OBJECTIVE_ROUT, .ships = "red", .after = "clear"});
    add_trigger(&scenario,
                (Trigger){.ships = "red", .left = 0, .after = "clear", .arrive = "third"});
    add_trigger(&scenario, (Trigger){.ships = "red", .left = 0, .arrive = "second"});
    Match *match = start(&scenario);
    destroy_hulks(match);
    idle(match, 3);
    assert_int_equal(count_flying(match, "second"), 1);
    assert_int_equal(count_flying(match, "third"), 0);
    retire(match, "second", SHIP_DESTROYED);
    idle(match, 3);
    assert_int_equal(count_flying(match, "third"), 1);
    assert_int_equal(match_outcome(match), OUTCOME_OPEN);
    retire(match, "third", SHIP_DESTROYED);
    idle(match, 1);
    expect_end(match, OUTCOME_WON, BLUE);
}

static void a_main_objective_opens_when_the_bonus_before_it_fails_and_a_bonus_does_not(void **state)
{
    (void)state;
    Scenario scenario = mission_scenario();
    add_objective(
        &scenario,
        (Objective){
            .id = "extra", .kind = OBJECTIVE_ROUT, .ships = "red", .within = 1, .bonus = true});
    add_objective(
        &scenario,
        (Objective){.kind = OBJECTIVE_SURVIVE, .seconds = 0.5, .after = "extra", .bonus = true});
    add_objective(&scenario,
                  (Objective){.kind = OBJECTIVE_SURVIVE, .seconds = 1, .after = "extra"});
    Match *match = start(&scenario);
    idle(match, 2 * SECOND);
    assert_int_equal(status_of(match, 1), OBJECTIVE_HIDDEN);
    expect_end(match, OUTCOME_WON, BLUE);
}

static void an_objective_on_a_branch_that_is_called_off_is_not_asked_for(void **state)
{
    (void)state;
    Scenario scenario = mission_scenario();
    add_objective(&scenario,
                  (Objective){.id = "quick", .kind = OBJECTIVE_DESTROY, .ships = "hulk"});
    add_objective(&scenario,
                  (Objective){.kind = OBJECTIVE_SURVIVE, .seconds = 100, .after = "alarm"});
    add_trigger(&scenario, (Trigger){.id = "alarm", .time = 30, .unless = "quick"});
    Match *match = start(&scenario);
    destroy_hulks(match);
    idle(match, 3);
    assert_int_equal(status_of(match, 1), OBJECTIVE_HIDDEN);
    expect_end(match, OUTCOME_WON, BLUE);
}

static void an_objective_fails_as_soon_as_it_cannot_be_met_even_while_hidden(void **state)
{
    (void)state;
    static const Objective doomed[] = {
        {.kind = OBJECTIVE_REACH, .ships = PLAYERS_NAME, .place = {.near = "hulk.1", .radius = 9}},
        {.kind = OBJECTIVE_SURVIVE, .ships = "hulk.1", .seconds = 50},
        {.kind = OBJECTIVE_PERFORM, .ships = "hulk.1", .deed = DEED_BOOST},
        {.kind = OBJECTIVE_ESCORT, .ships = "hulk", .place = {.radius = 9}, .after = "wait"},
        {.kind = OBJECTIVE_PROTECT, .ships = "hulk", .after = "wait"},
    };
    for (size_t i = 0; i < COUNT_OF(doomed); i++) {
        Scenario scenario = mission_scenario();
        add_objective(&scenario, doomed[i]);
        add_objective(&scenario,
                      (Objective){.id = "wait", .kind = OBJECTIVE_SURVIVE, .seconds = 99});
        Match *match = start(&scenario);
        idle(match, 2);
        assert_int_equal(match_outcome(match), OUTCOME_OPEN);
        retire(match, "hulk.1", SHIP_DESTROYED);
        idle(match, 1);
        assert_int_equal(status_of(match, 0), OBJECTIVE_FAILED);
        expect_end(match, OUTCOME_WON, RED);
    }
}

static void a_failed_mission_goes_to_the_one_other_team_that_is_flying_or_else_is_lost(void **state)
{
    (void)state;
    enum {
        GREEN = 3
    };
    for (uint32_t gone = 0; gone < 3; gone++) {
        Scenario scenario = mission_scenario();
        fixture_add(&scenario, "pirate", "green", PILOT_NONE);
        add_objective(&scenario, (Objective){.kind = OBJECTIVE_SURVIVE, .seconds = 99});
        Match *match = start(&scenario);
        if (gone > 0) {
            destroy_hulks(match);
        }
        if (gone > 1) {
            retire(match, "pirate", SHIP_ESCAPED);
        }
        retire(match, "lead", SHIP_DESTROYED);
        idle(match, 1);
        expect_end(match, gone == 1 ? OUTCOME_WON : OUTCOME_LOST, gone == 1 ? GREEN : TEAM_NEUTRAL);
    }
}

static void a_team_that_never_came_wins_nothing(void **state)
{
    (void)state;
    Scenario scenario = mission_scenario();
    add_trigger(&scenario, (Trigger){.time = 30, .arrive = "hulk"});
    Match *match = start(&scenario);
    retire(match, "lead", SHIP_DESTROYED);
    idle(match, 1);
    expect_end(match, OUTCOME_DRAWN, TEAM_NEUTRAL);
}

static void no_loss_is_counted_down_when_there_is_no_ship_to_take_over(void **state)
{
    (void)state;
    Scenario scenario = mission_scenario();
    fixture_add(&scenario, "beacon", "blue", PILOT_NONE);
    add_objective(&scenario, (Objective){.kind = OBJECTIVE_ROUT, .ships = "red"});
    Match *match = start(&scenario);
    retire(match, "lead", SHIP_ESCAPED);
    idle(match, 1);
    expect_end(match, OUTCOME_WON, RED);
}

static void surviving_to_the_time_limit_is_a_win_however_the_time_is_divided(void **state)
{
    (void)state;
    Scenario scenario = mission_scenario();
    scenario.time_limit = 3;
    add_objective(&scenario,
                  (Objective){.kind = OBJECTIVE_SURVIVE, .seconds = 1, .after = "pause"});
    add_objective(&scenario, (Objective){.id = "first", .kind = OBJECTIVE_SURVIVE, .seconds = 1});
    add_trigger(&scenario, (Trigger){.id = "pause", .after = "first", .delay = 1});
    Match *match = start(&scenario);
    idle(match, 3 * SECOND);
    expect_end(match, OUTCOME_WON, BLUE);
}

static void kills_and_escapes_add_up_over_waves(void **state)
{
    (void)state;
    for (ShipStatus fate = SHIP_DESTROYED; fate <= SHIP_ESCAPED; fate++) {
        Scenario scenario = mission_scenario();
        scenario.ships[1].waves = (Waves){.first = 1, .count = 1};
        add_objective(&scenario,
                      (Objective){.kind = fate == SHIP_ESCAPED ? OBJECTIVE_ROUT : OBJECTIVE_DESTROY,
                                  .ships = "hulk",
                                  .count = 5});
        add_trigger(
            &scenario,
            (Trigger){.ships = "hulk", .left = 0, .delay = 1, .repeat = true, .arrive = "hulk"});
        Match *match = start(&scenario);
        for (uint32_t wave = 0; wave < 5; wave++) {
            idle(match, SECOND + 2);
            assert_int_equal(mission_objective(match, 0)->progress, wave);
            assert_int_equal(mission_objective(match, 0)->needed, 5);
            retire(match, "hulk.1", fate);
            idle(match, 1);
        }
        expect_end(match, OUTCOME_WON, BLUE);
    }
}

static void ships_that_have_passed_through_a_place_stay_counted(void **state)
{
    (void)state;
    Scenario scenario = mission_scenario();
    ScenarioShip *convoy = fixture_add(&scenario, "convoy", "blue", PILOT_NONE);
    convoy->count = 2;
    convoy->velocity = dvec3(0, 0, -300);
    ScenarioShip *straggler = fixture_add(&scenario, "straggler", "blue", PILOT_NONE);
    straggler->position = dvec3(6000, 0, 900);
    straggler->velocity = dvec3(0, 0, -300);
    text_copy(scenario.ships[2].group, NAME_SIZE, "all");
    text_copy(straggler->group, NAME_SIZE, "all");
    add_objective(&scenario, (Objective){.kind = OBJECTIVE_ESCORT,
                                         .ships = "all",
                                         .place = {.position = {6000, 0, -300}, .radius = 150}});
    Match *match = start(&scenario);
    idle(match, 2 * SECOND);
    retire(match, "convoy.1", SHIP_DESTROYED);
    idle(match, 2 * SECOND);
    expect_end(match, OUTCOME_WON, BLUE);
}

static void
an_objective_is_hidden_until_its_ships_come_unless_nothing_else_would_bring_them(void **state)
{
    (void)state;
    for (uint32_t timed = 0; timed < 2; timed++) {
        Scenario scenario = mission_scenario();
        add_objective(&scenario, (Objective){.kind = OBJECTIVE_ROUT, .ships = "hulk"});
        add_trigger(&scenario, timed ? (Trigger){.time = 1, .arrive = "hulk"}
                                     : (Trigger){.ships = "lead",
                                                 .left = -1,
                                                 .place = {.position = {0, 900, 0}, .radius = 9},
                                                 .arrive = "hulk"});
        Match *match = start(&scenario);
        idle(match, SECOND);
        assert_int_equal(status_of(match, 0), timed ? OBJECTIVE_HIDDEN : OBJECTIVE_OPEN);
        idle(match, 1);
        assert_int_equal(status_of(match, 0), OBJECTIVE_OPEN);
        match_destroy(match);
    }
}

static void
the_line_that_waits_for_the_last_objective_is_spoken_and_an_earlier_one_is_not(void **state)
{
    (void)state;
    Scenario scenario = mission_scenario();
    add_objective(&scenario, (Objective){.id = "hold", .kind = OBJECTIVE_SURVIVE, .seconds = 1});
    add_trigger(&scenario, (Trigger){.after = "praise", .say = "Come home."});
    add_trigger(&scenario, (Trigger){.id = "praise", .after = "hold", .delay = 3, .say = "Done."});
    add_trigger(&scenario, (Trigger){.delay = 9, .say = "Hold on."});
    Match *match = start(&scenario);
    idle(match, SECOND);
    assert_int_equal(mission_trigger_firings(match, 0), 1);
    assert_int_equal(mission_trigger_firings(match, 1), 1);
    assert_int_equal(mission_trigger_firings(match, 2), 0);
    expect_end(match, OUTCOME_WON, BLUE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ships_that_are_called_off_do_not_hold_up_an_objective_or_a_trigger),
        cmocka_unit_test(
            a_chain_of_triggers_that_can_no_longer_fire_does_not_keep_a_team_in_the_fight),
        cmocka_unit_test(ships_that_a_second_trigger_can_still_bring_are_waited_for),
        cmocka_unit_test(a_step_does_not_wait_for_ships_that_come_only_after_it),
        cmocka_unit_test(
            a_main_objective_opens_when_the_bonus_before_it_fails_and_a_bonus_does_not),
        cmocka_unit_test(an_objective_on_a_branch_that_is_called_off_is_not_asked_for),
        cmocka_unit_test(an_objective_fails_as_soon_as_it_cannot_be_met_even_while_hidden),
        cmocka_unit_test(
            a_failed_mission_goes_to_the_one_other_team_that_is_flying_or_else_is_lost),
        cmocka_unit_test(a_team_that_never_came_wins_nothing),
        cmocka_unit_test(no_loss_is_counted_down_when_there_is_no_ship_to_take_over),
        cmocka_unit_test(surviving_to_the_time_limit_is_a_win_however_the_time_is_divided),
        cmocka_unit_test(kills_and_escapes_add_up_over_waves),
        cmocka_unit_test(ships_that_have_passed_through_a_place_stay_counted),
        cmocka_unit_test(
            an_objective_is_hidden_until_its_ships_come_unless_nothing_else_would_bring_them),
        cmocka_unit_test(
            the_line_that_waits_for_the_last_objective_is_spoken_and_an_earlier_one_is_not),
    };
    return RUN_TESTS(tests);
}
