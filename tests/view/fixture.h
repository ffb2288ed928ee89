// A match on the compiled-in classes, seen from its first seat.
#pragma once

#include "tests/match/fixture.h"
#include "view/capture.h"

typedef struct Watched {
    Match *match;
    View view;
    ShipInput input; // what the first seat flies with
} Watched;

// A scenario with one blue fighter, "me", at rest at the origin and facing -Z.
Scenario watched_scenario(void);

// Adds a fighter with no pilot.
ScenarioShip *watched_add(Scenario *scenario, const char *id, const char *team, DVec3 position);

// Frees the scenario.
Watched watched_start(Scenario *scenario);
void watched_stop(Watched *watched);

// Steps and captures. The events of all the steps gather in the view.
void watched_run(Watched *watched, uint32_t ticks);

ViewShip *watched_ship(Watched *watched, const char *id);
