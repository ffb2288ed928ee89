// Checks that the names in a mission mean something: ships, parts, steps and all that a condition
// speaks of. Each reports at the object's key, and accepts an empty name.
#pragma once

#include "content/json/read_context.h"
#include "match/scenario.h"

void mission_names_check_ships(ReadContext *reading, const Scenario *scenario,
                               const JsonValue *object, const char *key, const char *name);
void mission_names_check_step(ReadContext *reading, const Scenario *scenario,
                              const JsonValue *object, const char *key, const char *id);
void mission_names_check_objective(ReadContext *reading, const Scenario *scenario,
                                   const JsonValue *object, const char *key, const char *id);
void mission_names_check_condition(ReadContext *reading, const Scenario *scenario,
                                   const JsonValue *object, const char *key, const char *text);
void mission_names_check_assignments(ReadContext *reading, const Scenario *scenario,
                                     const JsonValue *object, const char *key, const char *text);

// Every ship of that name must have the part.
void mission_names_check_part(ReadContext *reading, const Scenario *scenario, const JsonValue *at,
                              const char *ships, const char *part);
