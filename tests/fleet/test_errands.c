// The objectives that are not plain fighting, with the shipped classes: an AI pilot in the player's
// seat meets each of them by its controls alone, and a ship with no input meets none.
#include "match/mission/mission.h"
#include "tests/fleet/shipped.h"
#include "tools/lab/stand_in.h"

#define ERRAND_TEST(test) cmocka_unit_test_setup_teardown(test, load, free_shipped_data)

enum {
    BLUE = 1
};

static Match *start(void **state, const char *name)
{
    const Content *content = *state;
    Error error;
    const Scenario *scenario = content_find_scenario(content, name, &error);
    assert_succeeds(scenario != NULL, &error);
    Match *match = match_create(
        &(MatchSetup){.definitions = content->definitions, .scenario = scenario, .seed = 1},
        &error);
    assert_succeeds(match != NULL, &error);
    return match;
}

static void fly_for(Match *match, const char *pilot, double seconds)
{
    StandIn stand_in = stand_in_make(match, pilot);
    uint32_t end = match_tick(match) + ticks_from_seconds(seconds);
    while (match_outcome(match) == OUTCOME_OPEN && match_tick(match) < end) {
        Frame frame = stand_in_frame(&stand_in, match);
        match_step(match, &frame);
        Error error;
        assert_succeeds(match_tick(match) % TICKS_PER_SECOND != 0 || match_validate(match, &error),
                        &error);
    }
    stand_in_free(&stand_in);
}

static void a_pilot_meets_each_and_nobody_meets_none(void **state)
{
    static const char *const names[] = {"survey", "spill", "salvage", "lurk", "strip"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        for (int piloted = 0; piloted < 2; piloted++) {
            Match *match = start(state, names[i]);
            fly_for(match, piloted ? "ace" : PILOT_NONE, SCENARIO_DEFAULT_TIME_LIMIT);
            if ((match_winner(match) == BLUE) != piloted) {
                fail_msg("%s is %s", names[i], piloted ? "not won" : "won with no input");
            }
            match_destroy(match);
        }
    }
}

static void a_container_takes_the_place_of_the_part_that_came_off(void **state)
{
    Match *match = start(state, "spill");
    const Ship *box = match_find_ship(match, "box.1");
    Body last = {0};
    while (box->status == SHIP_ABSENT) {
        assert_true(match_tick(match) < 10 * TICKS_PER_SECOND);
        last = match_world(match)->wrecks[0].body;
        match_step(match, &(Frame){.piloted = {true}});
    }
    assert_near(dvec3_distance(box->body.position, last.position), 0, 0.5);
    assert_near(dvec3_distance(box->body.velocity, last.velocity), 0, 1e-9);
    assert_int_equal(match_world(match)->wrecks[0].serial, 0);
    match_destroy(match);
}

static void cargo_that_is_lost_with_its_freighter_is_not_waited_for(void **state)
{
    Match *match = start(state, "spill");
    world_retire((World *)match_world(match), (Ship *)match_find_ship(match, "hauler"),
                 SHIP_ESCAPED, NO_SHIP);
    fly_for(match, PILOT_NONE, 3);
    assert_int_equal(mission_objective(match, 0)->status, OBJECTIVE_FAILED);
    match_destroy(match);
}

static void nobody_fires_on_a_hidden_ship_until_it_fires_itself(void **state)
{
    Match *match = start(state, "lurk");
    fly_for(match, "ace", 17);
    fly_for(match, PILOT_NONE, 15);
    const Ship *lead = match_find_ship(match, "lead");
    assert_true(lead->flags & SHIP_HIDDEN);
    assert_int_equal(lead->hit_tick, 0);
    assert_int_equal(match_find_ship(match, "patrol.1")->input.target, NO_SHIP);
    assert_int_equal(match_outcome(match), OUTCOME_OPEN);
    for (int tick = 0; tick < 3; tick++) {
        match_step(match, &(Frame){.piloted = {true}, .inputs = {{.buttons = BUTTON_FIRE}}});
    }
    assert_string_equal(mission_verdict(match), "They have seen you.");
    match_destroy(match);
}

static int load(void **state)
{
    Bundle bundle = {0};
    bundle_add_folder(&bundle, SOURCE_FOLDER "/data");
    bundle_add_folder(&bundle, SOURCE_FOLDER "/tests/support/errands");
    *state = content_load(&bundle, LOAD_AS_GIVEN);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ERRAND_TEST(a_pilot_meets_each_and_nobody_meets_none),
        ERRAND_TEST(a_container_takes_the_place_of_the_part_that_came_off),
        ERRAND_TEST(cargo_that_is_lost_with_its_freighter_is_not_waited_for),
        ERRAND_TEST(nobody_fires_on_a_hidden_ship_until_it_fires_itself),
    };
    return RUN_TESTS(tests);
}
