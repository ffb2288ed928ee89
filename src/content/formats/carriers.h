// The checks on the wings that a scenario's ships carry.
#pragma once

#include "content/json/read_context.h"
#include "match/scenario.h"

// `list` is the scenario's `ships`.
void carriers_check(ReadContext *reading, const JsonValue *list, const Scenario *scenario);
