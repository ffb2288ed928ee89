// Recasts a scenario for the rules that it is played under, by dropping and adding entries.
#pragma once

#include "match/match.h"

// The result is the caller's to free. Entries that the rules add come last, from *first_added on.
Scenario lineup_make(const MatchSetup *setup, uint32_t *first_added);

// The team of the first seat, or else the first that is not neutral.
const char *lineup_players_team(const Scenario *scenario);

// Whether people on `team` may take over the entry's ships in co-op.
bool lineup_is_wingman(const MatchSetup *setup, const ScenarioShip *entry);
