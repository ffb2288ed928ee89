// Warnings about a mission that loads, but cannot go as its author meant: keys that do nothing,
// objectives that cannot be met, and triggers that cannot fire.
#pragma once

#include "content/json/read_context.h"
#include "match/scenario.h"

// The scenario has no errors.
void mission_warnings_add(ReadContext *reading, const JsonValue *object, const Scenario *scenario);
