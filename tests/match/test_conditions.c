// Variables and conditions in a running mission, and what triggers can do with them.
#include "core/memory.h"
#include "tests/match/mission_fixture.h"

static Scenario scenario_with(int32_t value)
{
    Scenario scenario = mission_scenario();
    *MEMORY_APPEND(MEMORY_MATCH, scenario.variables, scenario.variable_count) =
        (Variable){"x", value};
    return scenario;
}

static Match *start(Scenario *scenario)
{
    return fixture_match(scenario, (MatchRules){0});
}

static void add_endless_task(Scenario *scenario)
{
    add_objective(scenario, (Objective){.id = "last", .kind = OBJECTIVE_SURVIVE, .seconds = 999});
}

static const char *first_part_of(System system)
{
    static char id[NAME_SIZE];
    Definitions *definitions = golden_definitions();
    const Catalogue *catalogue = &definitions->catalogue;
    const PartDef *part = catalogue->classes[catalogue_find_class(catalogue, "fighter")].parts;
    while (part->system != system) {
        part++;
    }
    text_copy(id, sizeof id, part->id);
    definitions_release(definitions);
    return id;
}

static void triggers_set_variables_in_order_and_a_snapshot_keeps_them(void **state)
{
    (void)state;
    Scenario scenario = scenario_with(5);
    add_endless_task(&scenario);
    add_trigger(&scenario, (Trigger){.repeat = true, .delay = 1, .set = "x = x + 1, x = x + x"});
    add_trigger(&scenario, (Trigger){.condition = "x > 12 and not last", .checkpoint = true});
    Match *match = start(&scenario);
    Match *restored = match_clone(match);
    idle(match, SECOND + 2);
    assert_int_equal(mission_variable(match, 0), 12);
    assert_int_equal(mission_checkpoints(match), 0);
    idle(match, SECOND + 2);
    assert_int_equal(mission_checkpoints(match), 1);

    Bytes snapshot = {0};
    Error error;
    match_snapshot(match, &snapshot);
    assert_succeeds(match_restore(restored, snapshot.data, snapshot.size, &error), &error);
    assert_int_equal(mission_variable(restored, 0), 26);
    bytes_free(&snapshot);
    match_destroy(restored);
    match_destroy(match);
}

static void conditions_see_the_ships(void **state)
{
    (void)state;
    static const char *const conditions[] = {
        "flying(hulk) == 1 and destroyed(red) == 1 and escaped(red) == 0 and arrived(red) == 2",
        "hull(hulk) == 0 and hull(hulk.2) == 1",
        "system(hulk.2, engine) == 0.5 and system(hulk.2, gun) == 1",
        "distance(players, hulk) > 29000 and distance(players, hulk) < 31000",
        "seen(players) == 0 and beaten_by(hulk, players) == 0 and time > 0.5",
    };
    Scenario scenario = scenario_with(0);
    add_endless_task(&scenario);
    for (size_t i = 0; i < COUNT_OF(conditions); i++) {
        Trigger trigger = {.time = 0.6};
        text_copy(trigger.condition, sizeof trigger.condition, conditions[i]);
        add_trigger(&scenario, trigger);
    }
    Trigger by_part = {0};
    text_format(by_part.condition, sizeof by_part.condition, "part(hulk.2, %s) < 0.6",
                first_part_of(SYSTEM_ENGINE));
    add_trigger(&scenario, by_part);
    Match *match = start(&scenario);
    idle(match, 2);
    assert_int_equal(mission_trigger_firings(match, COUNT_OF(conditions)), 0);
    retire(match, "hulk.1", SHIP_DESTROYED);
    set_system(match, "hulk.2", SYSTEM_ENGINE, 0.5);
    idle(match, SECOND);
    for (uint32_t i = 0; i <= COUNT_OF(conditions); i++) {
        assert_int_equal(mission_trigger_firings(match, i), 1);
    }
    match_destroy(match);
}

static void a_trigger_decides_the_mission_and_says_why(void **state)
{
    (void)state;
    for (int32_t wins = 0; wins < 2; wins++) {
        Scenario scenario = scenario_with(wins);
        add_endless_task(&scenario);
        add_trigger(&scenario, (Trigger){.time = 1, .condition = "x", .win = "They yield."});
        add_trigger(&scenario, (Trigger){.time = 1, .condition = "not x", .lose = "Too late."});
        add_trigger(&scenario, (Trigger){.condition = "won", .set = "x = 9"});
        Match *match = start(&scenario);
        idle(match, SECOND - 1);
        assert_int_equal(match_outcome(match), OUTCOME_OPEN);
        idle(match, 2);
        assert_int_equal(match_winner(match), wins ? BLUE : RED);
        assert_string_equal(mission_verdict(match), wins ? "They yield." : "Too late.");
        assert_int_equal(mission_variable(match, 0), wins ? 9 : 0);
        match_destroy(match);
    }
}

static void a_trigger_can_explain_a_defeat_but_cannot_undo_it(void **state)
{
    (void)state;
    Scenario scenario = scenario_with(0);
    add_objective(&scenario, (Objective){.id = "a", .kind = OBJECTIVE_DESTROY, .ships = "hulk"});
    add_trigger(&scenario, (Trigger){.condition = "failed(a)", .win = "No."});
    add_trigger(&scenario, (Trigger){.condition = "failed(a)", .lose = "One got away."});
    Match *match = start(&scenario);
    retire(match, "hulk.1", SHIP_ESCAPED);
    idle(match, 2);
    assert_int_equal(match_winner(match), RED);
    assert_string_equal(mission_verdict(match), "One got away.");
    match_destroy(match);
}

static void a_cancelled_objective_is_not_required_and_takes_its_followers_with_it(void **state)
{
    (void)state;
    Scenario scenario = scenario_with(0);
    add_endless_task(&scenario);
    add_objective(&scenario, (Objective){.after = "last", .kind = OBJECTIVE_ROUT, .ships = "red"});
    add_objective(&scenario, (Objective){.kind = OBJECTIVE_SURVIVE, .seconds = 2});
    add_trigger(&scenario, (Trigger){.time = 1, .cancel = "last"});
    Match *match = start(&scenario);
    idle(match, 2 * SECOND + 2);
    assert_int_equal(mission_objective(match, 0)->status, OBJECTIVE_HIDDEN);
    assert_int_equal(match_winner(match), BLUE);
    match_destroy(match);
}

static void nothing_waits_for_a_condition_that_can_no_longer_hold(void **state)
{
    (void)state;
    Scenario scenario = scenario_with(0);
    fixture_add(&scenario, "relief", "red", PILOT_NONE);
    add_objective(&scenario, (Objective){.kind = OBJECTIVE_ROUT, .ships = "red"});
    add_objective(&scenario, (Objective){.condition = "x", .kind = OBJECTIVE_SURVIVE});
    add_trigger(&scenario, (Trigger){.condition = "escaped(hulk) > 0", .set = "x = 1"});
    add_trigger(&scenario, (Trigger){.condition = "x == 1", .arrive = "relief"});
    Match *match = start(&scenario);
    retire(match, "hulk.1", SHIP_DESTROYED);
    idle(match, 3);
    assert_false(mission_objective(match, 1)->called_off);
    retire(match, "hulk.2", SHIP_DESTROYED);
    idle(match, 3);
    assert_int_equal(match_winner(match), BLUE);
    match_destroy(match);
}

static void a_goal_that_only_its_own_success_could_bring_about_fails(void **state)
{
    (void)state;
    Scenario scenario = scenario_with(0);
    add_objective(&scenario, (Objective){.id = "a", .kind = OBJECTIVE_ACHIEVE, .goal = "x"});
    add_trigger(&scenario, (Trigger){.after = "a", .set = "x = 1"});
    Match *match = start(&scenario);
    idle(match, 1);
    assert_int_equal(mission_objective(match, 0)->status, OBJECTIVE_FAILED);
    match_destroy(match);
}

static void what_is_prevented_is_met_with_the_mission_unless_it_happens(void **state)
{
    (void)state;
    Scenario scenario = scenario_with(0);
    add_objective(&scenario, (Objective){.kind = OBJECTIVE_ACHIEVE, .goal = "flying(red) == 0"});
    add_objective(&scenario, (Objective){.kind = OBJECTIVE_PREVENT, .fail_if = "x"});
    add_objective(&scenario, (Objective){.kind = OBJECTIVE_PREVENT,
                                         .bonus = true,
                                         .ships = PLAYERS_NAME,
                                         .fail_if = "destroyed(red) > 1"});
    add_trigger(&scenario, (Trigger){.time = 1, .destroy = "hulk"});
    Match *match = start(&scenario);
    idle(match, SECOND + 2);
    assert_int_equal(match_winner(match), BLUE);
    assert_int_equal(mission_objective(match, 1)->status, OBJECTIVE_MET);
    assert_int_equal(mission_objective(match, 2)->status, OBJECTIVE_FAILED);
    match_destroy(match);
}

static void variables_decide_which_ships_and_parts_are_there(void **state)
{
    (void)state;
    for (int32_t x = 0; x < 2; x++) {
        Scenario scenario = scenario_with(x);
        ScenarioShip *friend = fixture_add(&scenario, "friend", "blue", PILOT_NONE);
        text_copy(friend->condition, sizeof friend->condition, "x");
        ScenarioShip *hulks = &scenario.ships[1];
        MissingPart *missing = MEMORY_APPEND(MEMORY_MATCH, hulks->missing, hulks->missing_count);
        *missing = (MissingPart){.condition = "x"};
        text_copy(missing->part, sizeof missing->part, first_part_of(SYSTEM_ENGINE));
        add_endless_task(&scenario);
        add_objective(&scenario, (Objective){.kind = OBJECTIVE_PROTECT, .ships = "friend"});
        add_trigger(&scenario, (Trigger){.ships = "friend", .left = 0, .lose = "She is gone."});
        Match *match = start(&scenario);
        idle(match, 3);
        assert_int_equal(count_flying(match, "friend"), x);
        assert_int_equal(mission_objective(match, 1)->status,
                         x ? OBJECTIVE_OPEN : OBJECTIVE_HIDDEN);
        assert_int_equal(ship_called(match, "hulk.1")->lost_part_count > 0, x);
        assert_int_equal(ship_called(match, "hulk.1")->systems[SYSTEM_ENGINE] < 1, x);
        assert_int_equal(match_outcome(match), OUTCOME_OPEN);
        match_destroy(match);
    }
}

static void named_parts_are_disabled_when_a_trigger_breaks_them_off(void **state)
{
    (void)state;
    Scenario scenario = scenario_with(0);
    const char *part = first_part_of(SYSTEM_GUN);
    add_objective(&scenario,
                  (Objective){.kind = OBJECTIVE_DISABLE,
                              .ships = "hulk.1",
                              .system = SYSTEM_ENGINE,
                              .parts = memory_duplicate(MEMORY_MATCH, part, 1, NAME_SIZE),
                              .part_count = 1});
    add_trigger(
        &scenario,
        (Trigger){.time = 1,
                  .break_off = {"hulk.1", memory_duplicate(MEMORY_MATCH, part, 1, NAME_SIZE), 1}});
    Match *match = start(&scenario);
    idle(match, SECOND - 1);
    assert_int_equal(match_outcome(match), OUTCOME_OPEN);
    idle(match, 2);
    assert_int_equal(match_world(match)->wreck_count, 1);
    assert_int_equal(match_winner(match), BLUE);
    match_destroy(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(triggers_set_variables_in_order_and_a_snapshot_keeps_them),
        cmocka_unit_test(conditions_see_the_ships),
        cmocka_unit_test(a_trigger_decides_the_mission_and_says_why),
        cmocka_unit_test(a_trigger_can_explain_a_defeat_but_cannot_undo_it),
        cmocka_unit_test(a_cancelled_objective_is_not_required_and_takes_its_followers_with_it),
        cmocka_unit_test(nothing_waits_for_a_condition_that_can_no_longer_hold),
        cmocka_unit_test(a_goal_that_only_its_own_success_could_bring_about_fails),
        cmocka_unit_test(what_is_prevented_is_met_with_the_mission_unless_it_happens),
        cmocka_unit_test(variables_decide_which_ships_and_parts_are_there),
        cmocka_unit_test(named_parts_are_disabled_when_a_trigger_breaks_them_off),
    };
    return RUN_TESTS(tests);
}
