// Matches on the compiled-in classes: "fighter", "bomber", "frigate" and "rock".
#pragma once

#include "match/golden.h"

// Frees the scenario, and fails the test if the match cannot be made.
Match *fixture_match(Scenario *scenario, MatchRules rules);

// Adds a fighter, well apart from the other entries.
ScenarioShip *fixture_add(Scenario *scenario, const char *id, const char *team, const char *pilot);

// Steps by empty frames, validating after each.
void fixture_run(Match *match, uint32_t ticks);

void fixture_command(Match *match, Command command);
