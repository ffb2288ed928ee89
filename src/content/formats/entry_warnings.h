// Warnings about one entry of a scenario's ships: no team, and keys that do nothing.
#pragma once

#include "content/json/read_context.h"
#include "match/scenario.h"

// The entry has been read without fault.
void entry_warnings_add(ReadContext *reading, const JsonValue *object, const ScenarioShip *entry);
