// Small missions written in code, and ways to make things happen in them.
#pragma once

#include "match/mission/mission.h"
#include "tests/match/fixture.h"
#include "tests/support/test.h"

enum {
    BLUE = 1,
    RED = 2,
    SECOND = TICKS_PER_SECOND
};

// A player's seat at the origin, and two enemy hulks far to its right.
Scenario mission_scenario(void);

void add_objective(Scenario *scenario, Objective objective);

// A `hull` of 0 stands for the file's default, and so does a `left` of 0 with no ships.
void add_trigger(Scenario *scenario, Trigger trigger);

// The tests set up their cases by changing the world directly, which nothing else may do.
Ship *ship_called(const Match *match, const char *id);

void retire(Match *match, const char *id, ShipStatus status);

void set_system(Match *match, const char *id, System system, double fraction);

void fly(Match *match, ShipInput input, uint32_t ticks);

void idle(Match *match, uint32_t ticks);

uint32_t count_flying(const Match *match, const char *entry_id);
