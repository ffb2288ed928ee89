// The shipped campaign is flown over a few seeds, for what must hold whatever the tuning: it needs
// the player, it can be won, and it has no dead time. docs/balance.md has the rates of many runs.
#include "content/excerpt.h"
#include "game/campaign.h"
#include "game/scenario_info.h"
#include "tests/fleet/shipped.h"
#include "tools/lab/mission_runs.h"
#include "tools/lab/stand_in.h"

#define MOST_QUIET_SHARE 0.45
#define LATEST_FIRST_SHOT_SECONDS 30

enum {
    ACE_RUNS = 2,
    MOST_RUNS_TO_WIN = 10, // all of which an even chance loses once in a thousand times
    TICKS_BETWEEN_CHECKS = 10 * TICKS_PER_SECOND
};

static Campaign ember_war(const Content *content)
{
    Campaign campaign = campaign_named(content, "The Ember War");
    assert_true(campaign.count >= 12);
    return campaign;
}

// It runs on *data, which the caller destroys.
static MatchSetup setup_of(const Content *content, const Scenario *scenario, const char *pilot,
                           uint64_t seed, Content **data)
{
    MatchSetup setup = {.definitions = content->definitions, .scenario = scenario, .seed = seed};
    rules_set_difficulty(&setup.rules, DIFFICULTY_NORMAL);
    Excerpt excerpt = excerpt_begin(content, &setup);
    excerpt_add(&excerpt, SOURCE_PILOT, pilot);
    *data = excerpt_finish(&excerpt);
    setup.definitions = (*data)->definitions;
    return setup;
}

static MissionTally fly(const Content *content, const Scenario *scenario, const char *pilot,
                        uint64_t seed, uint32_t count)
{
    Content *data = NULL;
    MissionRuns runs = {setup_of(content, scenario, pilot, seed, &data), pilot, count};
    MissionTally tally;
    Error error;
    assert_succeeds(mission_runs_fly(&runs, 0, &tally, &error), &error);
    content_destroy(data);
    return tally;
}

static void no_mission_is_won_with_no_input(void **state)
{
    Campaign campaign = ember_war(*state);
    for (int i = 0; i < campaign.count; i++) {
        if (fly(*state, campaign.chapters[i], PILOT_NONE, 1, 2).ends[MISSION_WON] > 0) {
            fail_msg("%s wins itself", campaign.chapters[i]->name);
        }
    }
}

static bool guards_friends(const Scenario *scenario, const Objective *objective)
{
    for (uint32_t i = 0; mission_runs_guards(objective) && i < scenario->ship_count; i++) {
        if (scenario_entry_answers_to(&scenario->ships[i], objective->ships) &&
            text_equal(scenario->ships[i].team, scenario_info_own_team(scenario))) {
            return !objective->bonus;
        }
    }
    return false;
}

static void check_pace_and_danger(const Scenario *scenario, const MissionTally *tally)
{
    if (tally->ends[MISSION_TIMED_OUT] > 0 || mission_runs_quiet_share(tally) > MOST_QUIET_SHARE ||
        tally->first_shot_ticks / ACE_RUNS / TICKS_PER_SECOND > LATEST_FIRST_SHOT_SECONDS) {
        fail_msg("%s has dead time", scenario->name);
    }
    for (uint32_t i = 0; i < scenario->objective_count; i++) {
        if (guards_friends(scenario, &scenario->objectives[i]) && tally->guarded[i].attacked == 0) {
            fail_msg("in %s nothing attacks %s", scenario->name, scenario->objectives[i].ships);
        }
    }
}

static void ace_wins_most_runs_and_is_kept_busy_by_real_attacks(void **state)
{
    Campaign campaign = ember_war(*state);
    uint32_t wins = 0;
    for (int i = 0; i < campaign.count; i++) {
        const Scenario *scenario = campaign.chapters[i];
        MissionTally tally = fly(*state, scenario, "ace", 1, ACE_RUNS);
        check_pace_and_danger(scenario, &tally);
        wins += tally.ends[MISSION_WON];
        for (uint64_t seed = ACE_RUNS + 1; tally.ends[MISSION_WON] == 0; seed++) {
            if (seed > MOST_RUNS_TO_WIN) {
                fail_msg("an ace never wins %s", scenario->name);
            }
            tally = fly(*state, scenario, "ace", seed, 1);
        }
    }
    assert_true(2 * wins >= (uint32_t)campaign.count * ACE_RUNS);
}

static void fly_to_the_end(const Content *content, const Scenario *scenario, const char *pilot)
{
    Error error;
    Content *data = NULL;
    MatchSetup setup = setup_of(content, scenario, pilot, 1, &data);
    Match *match = match_create(&setup, &error);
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
    content_destroy(data);
}

static void every_mission_stays_sound_to_its_end(void **state)
{
    Campaign campaign = ember_war(*state);
    for (int i = 0; i < campaign.count; i++) {
        fly_to_the_end(*state, campaign.chapters[i], "ace");
    }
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
        FLEET_TEST(no_mission_is_won_with_no_input),
        FLEET_TEST(ace_wins_most_runs_and_is_kept_busy_by_real_attacks),
        FLEET_TEST(every_mission_stays_sound_to_its_end),
        FLEET_TEST(survival_ends_when_the_waves_have_grown_too_strong),
    };
    return RUN_TESTS(tests);
}
