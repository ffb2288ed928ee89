#include "core/memory.h"
#include "tests/match/fixture.h"
#include "tests/support/test.h"

static void assert_no_hulls_overlap(const World *world)
{
    for (const Ship *a = world->ships; a < world->ships + world->ship_count; a++) {
        for (const Ship *b = world->ships; b < a; b++) {
            double reach = world_class_of(world, a)->compound.radius +
                           world_class_of(world, b)->compound.radius;
            assert_true(dvec3_distance(a->body.position, b->body.position) >= reach);
        }
    }
}

static void count_makes_a_numbered_wing_spaced_by_hull_size(void **state)
{
    (void)state;
    Scenario scenario = scenario_default();
    fixture_add(&scenario, "lone", "blue", PILOT_NONE)->position.x = -20000;
    ScenarioShip *line = scenario_add_ship(&scenario, "line", "frigate", "red", "ace");
    line->count = 30;
    line->position = dvec3(1, 2, 3);
    Match *match = fixture_match(&scenario, (MatchRules){0});

    assert_string_equal(match_ship_id(match, 0), "lone");
    assert_string_equal(match_ship_id(match, 1), "line.1");
    assert_string_equal(match_ship_id(match, 30), "line.30");
    assert_string_equal(match_wing_of(match, 30)->name, "line");
    assert_dvec3_near(match_find_ship(match, "line.1")->body.position, dvec3(1, 2, 3), 0);
    assert_no_hulls_overlap(match_world(match));
    match_destroy(match);
}

static void scattered_ships_lie_within_the_radius_and_clear_of_everything(void **state)
{
    (void)state;
    Scenario scenario = scenario_default();
    ScenarioShip *rocks = scenario_add_ship(&scenario, "rock", "rock", "neutral", PILOT_NONE);
    rocks->count = 300;
    rocks->scatter = 320;
    scenario_add_ship(&scenario, "big", "frigate", "blue", PILOT_NONE);
    Match *match = fixture_match(&scenario, (MatchRules){0});

    const World *world = match_world(match);
    assert_no_hulls_overlap(world);
    for (uint32_t i = 0; i < 300; i++) {
        assert_between(dvec3_length(world->ships[i].body.position), 0, 320);
    }
    assert_true(world->ships[0].body.orientation.w != world->ships[1].body.orientation.w);
    match_destroy(match);
}

static void assert_refused(Scenario *scenario, const char *reason)
{
    MatchSetup setup = {.definitions = golden_definitions(), .scenario = scenario};
    Error error;
    assert_null(match_create(&setup, &error));
    assert_contains(error.message, reason);
    definitions_release(setup.definitions);
    scenario_free(scenario);
}

static void faults_in_a_scenario_name_their_entry(void **state)
{
    (void)state;
    Scenario scenario = scenario_default();
    scenario_add_ship(&scenario, "a", "yacht", "blue", PILOT_NONE);
    assert_refused(&scenario, "ship \"a\": there is no class called \"yacht\"");

    fixture_add(&scenario, "b", "blue", "daredevil");
    assert_refused(&scenario, "ship \"b\": there is no pilot called \"daredevil\"");

    ScenarioShip *entry = fixture_add(&scenario, "c", "blue", PILOT_NONE);
    entry->damage = memory_duplicate(MEMORY_MATCH, &(PartDamage){"sail", 0}, 1, sizeof(PartDamage));
    entry->damage_count = 1;
    assert_refused(&scenario, "has no part \"sail\"");

    entry = fixture_add(&scenario, "d", "blue", PILOT_NONE);
    entry->count = 100;
    entry->scatter = 10;
    assert_refused(&scenario, "of its 100 ships fit within a scatter of 10 m");
}

static void ship_with_no_pilot_coasts_as_the_entry_left_it(void **state)
{
    (void)state;
    Scenario scenario = scenario_default();
    ScenarioShip *entry = fixture_add(&scenario, "hulk", "red", PILOT_NONE);
    entry->velocity = dvec3(3, 0, 5);
    entry->spin = dvec3(0, 0, 30);
    entry->shield_centre[1] = -0.5;
    entry->damage =
        memory_duplicate(MEMORY_MATCH, &(PartDamage){"hull", 0.5}, 1, sizeof(PartDamage));
    entry->damage_count = 1;
    Match *match = fixture_match(&scenario, (MatchRules){0});
    fixture_run(match, 120);

    const World *world = match_world(match);
    assert_dvec3_near(world->ships[0].body.position, dvec3(6, 0, 10), 1e-9);
    assert_near(dvec3_length(world->ships[0].body.spin), PI / 6, 0.01);
    assert_near(world->ships[0].shields[SIDE_FRONT], 320 * 1.5 / 4, 1e-9);
    assert_near(world->parts[0].fraction, 0.5, 0);
    assert_false(pilots_report(match_pilots(match), world, 0).seated);
    match_destroy(match);
}

static void script_holds_each_control_from_its_rounded_tick(void **state)
{
    (void)state;
    static const ScriptStep steps[] = {
        {.at = 0.095, .sets = {[SCRIPT_YAW] = true}, .values = {[SCRIPT_YAW] = -1}},
        {.at = 0.05,
         .sets = {[SCRIPT_YAW] = true, [SCRIPT_ASSIST] = true},
         .values = {[SCRIPT_YAW] = 0.5}},
        {.at = 0.1, .sets = {[SCRIPT_YAW] = true}, .values = {[SCRIPT_YAW] = 1}},
    };
    Scenario scenario = scenario_default();
    ScenarioShip *entry = fixture_add(&scenario, "drone", "red", PILOT_SCRIPT);
    entry->script = memory_duplicate(MEMORY_MATCH, steps, COUNT_OF(steps), sizeof(ScriptStep));
    entry->script_count = COUNT_OF(steps);
    Match *match = fixture_match(&scenario, (MatchRules){0});

    static const int16_t yaw_by_tick[] = {0, 0, 0, 500, 500, 500, 1000, 1000};
    for (uint32_t tick = 0; tick < COUNT_OF(yaw_by_tick); tick++) {
        fixture_run(match, 1);
        const ShipInput *input = &match_world(match)->ships[0].input;
        assert_int_equal(input->yaw, yaw_by_tick[tick]);
        assert_int_equal(input_holds(input, BUTTON_ASSIST_OFF), tick >= 3);
    }
    match_destroy(match);
}

static void seat_is_flown_by_an_ai_while_nobody_holds_it(void **state)
{
    (void)state;
    Scenario scenario = scenario_default();
    fixture_add(&scenario, "lead", "blue", PILOT_PLAYER);
    fixture_add(&scenario, "target", "red", PILOT_NONE);
    scenario_add_ship(&scenario, "rock", "rock", "neutral", "ace")->position.y = 5000;
    Match *match = fixture_match(&scenario, (MatchRules){0});
    const World *world = match_world(match);
    for (uint32_t i = 0; i < 120; i++) {
        match_step(match, &(Frame){.piloted = {true}});
    }
    assert_near(dvec3_length(world->ships[0].body.position), 0, 1e-9);
    fixture_run(match, 300);
    assert_true(world->ships[0].body.position.x > 100);
    assert_false(pilots_report(match_pilots(match), world, 2).seated);
    match_destroy(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(count_makes_a_numbered_wing_spaced_by_hull_size),
        cmocka_unit_test(scattered_ships_lie_within_the_radius_and_clear_of_everything),
        cmocka_unit_test(faults_in_a_scenario_name_their_entry),
        cmocka_unit_test(ship_with_no_pilot_coasts_as_the_entry_left_it),
        cmocka_unit_test(script_holds_each_control_from_its_rounded_tick),
        cmocka_unit_test(seat_is_flown_by_an_ai_while_nobody_holds_it),
    };
    return RUN_TESTS(tests);
}
