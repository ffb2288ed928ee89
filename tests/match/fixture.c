#include "tests/match/fixture.h"

#include "tests/support/test.h"

Match *fixture_match(Scenario *scenario, MatchRules rules)
{
    MatchSetup setup = {golden_definitions(), scenario, 1, rules};
    Error error;
    Match *match = match_create(&setup, &error);
    assert_succeeds(match != NULL, &error);
    definitions_release(setup.definitions);
    scenario_free(scenario);
    return match;
}

ScenarioShip *fixture_add(Scenario *scenario, const char *id, const char *team, const char *pilot)
{
    ScenarioShip *entry = scenario_add_ship(scenario, id, "fighter", team, pilot);
    entry->position = dvec3(3000.0 * (scenario->ship_count - 1), 0, 0);
    return entry;
}

void fixture_run(Match *match, uint32_t ticks)
{
    const Frame frame = {0};
    for (uint32_t i = 0; i < ticks; i++) {
        match_step(match, &frame);
        Error error;
        assert_succeeds(match_validate(match, &error), &error);
    }
}

void fixture_command(Match *match, Command command)
{
    match_step(match, &(Frame){.commands = {command}, .command_count = 1});
}
