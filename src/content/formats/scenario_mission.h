// The objectives and triggers of a scenario file.
#pragma once

#include "content/json/property.h"
#include "match/scenario.h"

extern const Property PART_ID_ITEM;
extern const Property VARIABLE_ITEM;
extern const Property OBJECTIVE_ITEM;
extern const Property TRIGGER_ITEM;

// Checks every name that the mission uses, once the whole file has been read without fault.
void scenario_mission_check(ReadContext *reading, const JsonValue *object,
                            const Scenario *scenario);

// `map` is the scenario's "variables", and may be NULL.
void scenario_mission_read_variables(ReadContext *reading, const JsonValue *map,
                                     Scenario *scenario);
