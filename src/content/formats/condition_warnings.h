// Warns of a mission's conditions that can never hold, and of cargo that can never appear.
#pragma once

#include "content/json/read_context.h"
#include "match/mission/mission_index.h"

// `object` is the whole file, which has no errors.
void condition_warnings_add(ReadContext *reading, const JsonValue *object, const Scenario *scenario,
                            const MissionIndex *mission);
