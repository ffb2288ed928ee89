// Every shipped mission is flown to its end. Who wins is a matter of tuning, which
// `cobaltwake-lab mission` measures.
#include "tests/fleet/shipped.h"
#include "tools/lab/mission_runs.h"
#include "tools/lab/stand_in.h"

enum {
    CAMPAIGN_MISSIONS = 10,
    TICKS_BETWEEN_CHECKS = 10 * TICKS_PER_SECOND
};

static void fly_to_the_end(const Content *content, const Scenario *scenario, const char *pilot)
{
    Error error;
    Match *match = match_create(
        &(MatchSetup){.definitions = content->definitions, .scenario = scenario, .seed = 1},
        &error);
    assert_succeeds(match != NULL, &error);
    StandIn stand_in = stand_in_make(match, pilot);
    uint32_t limit =
        u32_min(match_tick_limit(match), SCENARIO_DEFAULT_TIME_LIMIT * TICKS_PER_SECOND);
    while (match_outcome(match) == OUTCOME_OPEN && match_tick(match) < limit) {
        Frame frame = stand_in_frame(&stand_in, match);
        match_step(match, &frame);
        if (match_tick(match) % TICKS_BETWEEN_CHECKS == 0 || match_outcome(match) != OUTCOME_OPEN) {
            assert_succeeds(match_validate(match, &error), &error);
        }
    }
    if (match_outcome(match) == OUTCOME_OPEN || mission_runs_end_of(match) == MISSION_TIMED_OUT) {
        fail_msg("%s is still undecided after %u s", scenario->name, limit / TICKS_PER_SECOND);
    }
    stand_in_free(&stand_in);
    match_destroy(match);
}

static void every_mission_of_the_campaign_is_decided_before_time_runs_out(void **state)
{
    const Content *content = *state;
    int missions = 0;
    for (uint32_t i = 0; i < content->scenario_count; i++) {
        const Scenario *scenario = &content->scenarios[i];
        if (scenario->chapter.campaign[0] != '\0' &&
            !text_equal(scenario->chapter.campaign, "Training")) {
            fly_to_the_end(content, scenario, "ace");
            missions++;
        }
    }
    assert_true(missions >= CAMPAIGN_MISSIONS);
}

// It has no victory, so its only end is the player's.
static void survival_ends_when_the_waves_have_grown_too_strong(void **state)
{
    Error error;
    const Scenario *survival = content_find_scenario(*state, "survival", &error);
    assert_succeeds(survival != NULL, &error);
    fly_to_the_end(*state, survival, "regular");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FLEET_TEST(every_mission_of_the_campaign_is_decided_before_time_runs_out),
        FLEET_TEST(survival_ends_when_the_waves_have_grown_too_strong),
    };
    return RUN_TESTS(tests);
}
